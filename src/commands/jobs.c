#include "jobs.h"

#include "companion.h"

#include "format/base/named.h"
#include "src/analysis/route.h"
#include "src/cli/numbered.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

void job_plan_note(struct job_plan *plan, const struct cli_option *option)
{
    plan->first_option = plan->first_option ? plan->first_option : option;
    for (int bit = 0; bit < MAX_FEATURES; bit++)
        if (option->needs >> bit & 1 && !plan->needed_by[bit])
            plan->needed_by[bit] = option;
}

/* The end of a refusal. */
struct advice {
    char text[80];
};

static struct advice name_other_program(const struct job_plan *plan,
                                        const struct file_format *format)
{
    struct advice advice;
    snprintf(advice.text, sizeof advice.text, "; %s is written by %s", format->id.name,
             plan->other_program);
    return advice;
}

void job_plan_set_format(struct job_plan *plan, const struct given *given)
{
    const struct file_format *other =
        plan->other_formats ? names_look_up(plan->other_formats, given->value) : NULL;
    if (other && !names_look_up(plan->formats, given->value)) {
        struct advice advice = name_other_program(plan, other);
        names_refuse(plan->formats, "--format", given->value, advice.text, given->err);
    } else {
        plan->format = given_choice(given);
    }
}

void job_plan_set_output(struct job_plan *plan, const struct given *given)
{
    bool is_stdout = strcmp(given->value, "-") == 0 || strcmp(given->value, "/dev/stdout") == 0;
    plan->path = is_stdout ? NULL : given->value;
    if (!*given->value)
        fail(given->err, "--output needs a file name");
}

static const char *extension_of(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && dot != path && dot[-1] != '/' && !strchr(dot, '/') ? dot + 1 : NULL;
}

const struct file_format *format_for_path(name_table *table, const char *path)
{
    const char *extension = extension_of(path);
    const struct file_format *format = NULL;
    for (size_t i = 0; table && extension && (format = table(i)); i++)
        if (format->extension && strcasecmp(format->extension, extension) == 0)
            break;
    return format;
}

static struct advice advise_on_extension(const struct job_plan *plan, const char *extension)
{
    const struct file_format *format = format_for_path(plan->other_formats, plan->path);
    if (format)
        return name_other_program(plan, format);
    struct suggestion near = suggestion_start(extension, strlen(extension), ".");
    for (size_t i = 0; (format = plan->formats(i)); i++)
        if (format->extension)
            suggestion_offer(&near, format->extension);
    struct advice advice;
    snprintf(advice.text, sizeof advice.text, "%s", near.text);
    return advice;
}

static bool choose_format(struct job_plan *plan, struct error *err)
{
    const char *extension = extension_of(plan->path);
    plan->format = extension ? format_for_path(plan->formats, plan->path) : plan->fallback;
    if (plan->format)
        return true;
    struct name_list known = names_join(plan->formats, NULL, NULL);
    if (!extension)
        return fail(err, "give -f with one of %s", known.text);
    struct advice advice = advise_on_extension(plan, extension);
    return fail(err, "no format is known by .%.40s: give -f with one of %s%s", extension,
                known.text, advice.text);
}

static bool takes_option(const void *row, const void *context)
{
    const struct file_format *format = row;
    const struct cli_option *option = context;
    return (format->features & option->needs) == option->needs;
}

bool job_plan_check(struct job_plan *plan, struct error *err)
{
    if (!plan->format && !choose_format(plan, err))
        return false;
    for (int bit = 0; bit < MAX_FEATURES; bit++) {
        const struct cli_option *option = plan->needed_by[bit];
        if (option && !takes_option(plan->format, option)) {
            struct name_list takers = names_join(plan->formats, takes_option, option);
            return fail(err, "--%s does not apply to %s, only to %s", option->name,
                        plan->format->id.name, takers.text);
        }
    }
    return true;
}

static bool shows_grid(const void *row, const void *grid)
{
    const struct file_format *format = row;
    return !format->shows || format->shows(grid);
}

bool job_plan_accepts(const struct job_plan *plan, struct source *source)
{
    const struct file_format *format = plan->format;
    const struct grid *grid = source->header->board.grid;
    if (shows_grid(format, grid))
        return !format->accepts || format->accepts(source, plan->settings);
    struct name_list able = names_join(plan->formats, shows_grid, grid);
    return SOURCE_FAIL(source, "%s cannot show %s %s maze%s%s", format->id.name, article_for(grid),
                       grid->id.name, *able.text ? ": give -f with one of " : "", able.text);
}

struct job_runner {
    const struct job_plan *plan;
    struct cli *cli;
    bool numbered;
    struct job job;
    struct error warning;
    struct maze maze;
    struct route route;
    struct sink name; /* of the numbered file */
    struct output output;
    struct companion companion;
    char companion_path[MAX_PATH];
};

static bool find_route(struct job_runner *runner, const struct source *source)
{
    if (!route_find(&runner->route, &runner->maze, source->err))
        return false;
    route_mark(&runner->route, &runner->maze);
    runner->job.route = runner->route.found ? &runner->route : NULL;
    if (!runner->route.found) {
        const char *missing = missing_end(source->header);
        struct error note = {0};
        fail_at(&note, source->file, source->line, "no route to show: the maze has %s",
                missing ? missing : "no way from its start to a goal");
        cli_say(runner->cli, note.text);
        runner->cli->answered_no = true;
    }
    return true;
}

static bool prepare(struct job_runner *runner, struct source *source)
{
    const struct file_format *format = runner->plan->format;
    struct job *job = &runner->job;
    job->number++;
    job->header = source->header;
    if (!job_plan_accepts(runner->plan, source))
        return false;
    if (format->streams && format->streams(job->header) && !runner->plan->finds_route)
        return true;
    job->maze = &runner->maze;
    job->header = &runner->maze.header;
    if (!maze_load(job->maze, source) || (runner->plan->finds_route && !find_route(runner, source)))
        return false;
    /* Look ahead now, so that a refusal comes before any output. */
    if (format->holds_one_maze && !runner->numbered && source->next_maze(source))
        SOURCE_FAIL(
            source,
            "%s holds one maze, and here is a second: give -o maze-%%03d.%s for a file each",
            format->id.name, format->extension);
    return !source->err->failed;
}

static bool place_companion(struct job_runner *runner, const char *path, struct error *err)
{
    const struct job_plan *plan = runner->plan;
    struct companion *companion = &runner->companion;
    if (!plan->format->companion)
        return true;
    plan->format->companion(companion, plan->settings);
    bool ok = companion_place(companion, runner->companion_path, path, plan->settings, err);
    runner->job.companion = companion->path ? companion : NULL;
    return ok;
}

static bool open_file(struct job_runner *runner, struct error *err)
{
    const char *path = runner->plan->path;
    if (runner->numbered) {
        runner->name.bytes.count = 0;
        put_numbered(&runner->name, path, runner->job.number);
        path = runner->name.bytes.items;
    }
    if (err->failed || (path && !read_set_check(&runner->cli->inputs, path, err)) ||
        !place_companion(runner, path, err) || (path && !output_open(&runner->output, path, err)))
        return false;
    runner->job.out = path ? &runner->output.sink : &runner->cli->out;
    runner->job.first_in_file = true;
    if (runner->plan->format->binary && isatty(runner->job.out->fd))
        return fail(err, "%s is binary and would garble the terminal: give -o FILE",
                    runner->plan->format->id.name);
    return true;
}

static void close_file(struct job_runner *runner)
{
    struct job *job = &runner->job;
    if (job->state)
        runner->plan->format->finish(job);
    if (job->out == &runner->output.sink)
        output_close(&runner->output);
    job->out = NULL;
    job->state = NULL;
}

void jobs_run(const struct job_plan *plan, struct source *source, struct cli *cli)
{
    struct job_runner runner = {.plan = plan,
                                .cli = cli,
                                .numbered = plan->path && is_numbered(plan->path),
                                .job = {.source = source, .settings = plan->settings},
                                .name = memory_sink(&cli->err)};
    runner.job.warning = &runner.warning;
    while (source->next_maze(source) && prepare(&runner, source) &&
           (runner.job.out || open_file(&runner, &cli->err))) {
        plan->format->write(&runner.job);
        runner.job.first_in_file = false;
        if (runner.numbered)
            close_file(&runner);
    }
    close_file(&runner);
    if (runner.warning.failed && !cli->err.failed)
        cli_say(cli, runner.warning.text);
    maze_release(&runner.maze);
    route_free(&runner.route);
    sink_free(&runner.name);
}
