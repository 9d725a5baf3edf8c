/* Chooses a program's format from its options, and opens and closes the files that it writes. */
#include "jobs.h"

#include "companion.h"

#include "src/cli/numbered.h"
#include "src/job/runner.h"

#include <assert.h>
#include <strings.h>
#include <unistd.h>

/* Words to put at the end of a refusal. */
struct advice {
    char text[80];
};

static struct advice name_other_program(const struct job_command *command,
                                        const struct file_format *format)
{
    struct advice advice;
    snprintf(advice.text, sizeof advice.text, "; %s is written by %s", format->id.name,
             command->other_program);
    return advice;
}

static void set_format(struct job_command *command, const struct given *given)
{
    const struct file_format *other =
        command->other_formats ? names_look_up(command->other_formats, given->value) : NULL;
    if (other && !names_look_up(command->plan.formats, given->value)) {
        struct advice advice = name_other_program(command, other);
        names_refuse(command->plan.formats, "--format", given->value, advice.text, given->err);
    } else {
        command->plan.format = given_choice(given);
    }
}

static void set_output(struct job_command *command, const struct given *given)
{
    bool is_stdout = strcmp(given->value, "-") == 0 || strcmp(given->value, "/dev/stdout") == 0;
    command->path = is_stdout ? NULL : given->value;
    if (!*given->value)
        fail(given->err, "--output needs a file name");
}

/* Settings go through job_plan_set, since the plan must know which of them were given. */
static void set_option(void *context, const struct given *given)
{
    struct job_command *command = context;
    if (!command->first_option)
        command->first_option = given->option;
    if (option_is(given, "format")) {
        set_format(command, given);
    } else if (option_is(given, "output")) {
        set_output(command, given);
    } else {
        const struct setting *setting = setting_find(command->plan.table, given->option->name);
        assert(setting);
        job_plan_set(&command->plan, setting, given->value, given->err);
    }
}

struct option_group job_options(struct job_command *command, const struct cli_option *options)
{
    return (struct option_group){options, set_option, .settings = command};
}

/* Returns what follows the last dot of the file's name, or null. ".png" alone has no extension. */
static const char *extension_of(const char *path)
{
    if (!path)
        return NULL;
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot + 1 : NULL;
}

const struct file_format *format_for_path(name_table *table, const char *path)
{
    const char *extension = extension_of(path);
    if (!table || !extension)
        return NULL;
    const struct file_format *format = NULL;
    for (size_t i = 0; (format = table(i)); i++)
        if (format->extension && strcasecmp(format->extension, extension) == 0)
            return format;
    return NULL;
}

static struct advice advise_on_extension(const struct job_command *command, const char *extension)
{
    const struct file_format *format = format_for_path(command->other_formats, command->path);
    if (format)
        return name_other_program(command, format);
    struct suggestion near = suggestion_start(extension, strlen(extension), ".");
    for (size_t i = 0; (format = command->plan.formats(i)); i++)
        if (format->extension)
            suggestion_offer(&near, format->extension);
    struct advice advice;
    snprintf(advice.text, sizeof advice.text, "%s", near.text);
    return advice;
}

bool job_choose_format(struct job_command *command, struct error *err)
{
    struct job_plan *plan = &command->plan;
    const char *extension = extension_of(command->path);
    if (!plan->format)
        plan->format =
            extension ? format_for_path(plan->formats, command->path) : command->default_format;
    if (plan->format)
        return true;
    struct name_list known = names_join(plan->formats, NULL, NULL);
    if (!extension)
        return fail(err, "give -f with one of %s", known.text);
    struct advice advice = advise_on_extension(command, extension);
    return fail(err, "no format is known by .%.40s: give -f with one of %s%s", extension,
                known.text, advice.text);
}

/* The state of one call of jobs_run. */
struct file_writer {
    const struct job_command *command;
    struct cli *cli;
    struct job_runner runner;
    struct maze maze;
    bool numbered;             /* Each maze gets a file of its own. */
    struct sink numbered_path; /* the name of the current one of those files */
    struct output output;
    struct companion companion;
    char companion_path[MAX_PATH];
};

/* Accepts the source's current maze, and loads it unless the format can take it a row at a time. */
static bool take_maze(struct file_writer *writer, struct source *source)
{
    const struct file_format *format = writer->command->plan.format;
    if (!runner_accept(&writer->runner))
        return false;
    if (runner_can_stream(&writer->runner))
        return true;

    struct error no_route; /* Its long text is left unset, since this runs for every maze. */
    no_route.failed = false;
    if (!maze_load(&writer->maze, source) ||
        !runner_use_maze(&writer->runner, &writer->maze, &no_route))
        return false;
    if (no_route.failed) {
        cli_say(writer->cli, no_route.text);
        writer->cli->answered_no = true;
    }
    /* Look for a second maze now, so that the refusal comes before any output. */
    if (format->holds_one_maze && !writer->numbered && source->next_maze(source))
        SOURCE_FAIL(
            source,
            "%s holds one maze, and here is a second: give -o maze-%%03d.%s for a file each",
            format->id.name, format->extension);
    return !source->err->failed;
}

static bool place_companion(struct file_writer *writer, const char *path, struct error *err)
{
    const struct job_plan *plan = &writer->command->plan;
    if (!plan->format->companion)
        return true;
    plan->format->companion(&writer->companion, plan->settings);
    return companion_place(&writer->companion, writer->companion_path, path, plan->settings, err);
}

static bool open_file(struct file_writer *writer, struct error *err)
{
    const struct file_format *format = writer->command->plan.format;
    const char *path = writer->command->path;
    if (writer->numbered) {
        writer->numbered_path.bytes.count = 0;
        put_numbered(&writer->numbered_path, path, writer->runner.job.number);
        path = writer->numbered_path.bytes.items;
    }
    if (err->failed || (path && !read_set_check(&writer->cli->inputs, path, err)))
        return false;
    if (!place_companion(writer, path, err) || (path && !output_open(&writer->output, path, err)))
        return false;

    struct sink *out = path ? &writer->output.sink : &writer->cli->out;
    writer->cli->output = out;
    runner_begin_file(&writer->runner, out, writer->companion.path ? &writer->companion : NULL);
    if (format->binary && isatty(out->handle))
        return fail(err, "%s is binary and would garble the terminal: give -o FILE",
                    format->id.name);
    return true;
}

static void close_file(struct file_writer *writer)
{
    bool has_own_file = writer->runner.job.out == &writer->output.sink;
    runner_end_file(&writer->runner);
    if (has_own_file)
        output_close(&writer->output);
    writer->cli->output = &writer->cli->out;
}

void jobs_run(const struct job_command *command, struct source *source, struct cli *cli)
{
    struct file_writer writer = {.command = command,
                                 .cli = cli,
                                 .numbered = command->path && is_numbered(command->path),
                                 .numbered_path = memory_sink(&cli->err)};
    struct job_runner *runner = &writer.runner;
    runner_start(runner, &command->plan, source);
    while (source->next_maze(source) && take_maze(&writer, source)) {
        if (!runner->job.out && !open_file(&writer, &cli->err))
            break;
        runner_write(runner);
        if (writer.numbered)
            close_file(&writer);
    }
    close_file(&writer);
    for (int kind = 0; kind < WARNING_KINDS && !cli->err.failed; kind++)
        if (*runner->warnings.texts[kind])
            cli_say(cli, runner->warnings.texts[kind]);
    runner_free(runner);
    maze_release(&writer.maze);
    sink_free(&writer.numbered_path);
}
