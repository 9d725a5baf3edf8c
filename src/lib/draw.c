/* The library's calls that draw and export mazes, with the same formats as the programs use. */
#include "results.h"

#include "src/export/export.h"
#include "src/job/runner.h"
#include "src/render/render.h"

/* The arguments that all four calls take. */
struct request {
    struct maze *const *mazes;
    size_t count;
    const char *format;
    const char *const *settings;
};

/* Chooses the format and stores the settings. It fails if any argument is not valid. */
static bool fill_plan(struct job_plan *plan, struct request request, struct error *err)
{
    if (err->failed || !require(request.mazes, "list of mazes", err) ||
        !require(request.format, "format", err))
        return false;
    if (request.count == 0)
        return fail(err, "the list of mazes is empty");
    for (size_t i = 0; i < request.count; i++)
        if (!require(request.mazes[i], "maze", err))
            return false;

    plan->format = word_to_choice("format", request.format, plan->formats, err);
    if (!plan->format)
        return false;
    if (plan->format->holds_one_maze && request.count > 1)
        return fail(err, "%s holds one maze, not %zu", plan->format->id.name, request.count);
    for (size_t i = 0; request.settings && request.settings[i]; i++)
        if (!job_plan_set_text(plan, request.settings[i], err))
            return false;
    return true;
}

/*
 * Returns the second file that the output refers to, or null. The library creates no files, so
 * there is one only if the caller has named it.
 */
static const struct companion *named_companion(const struct job_plan *plan,
                                               struct companion *companion)
{
    if (!plan->format->companion)
        return NULL;
    plan->format->companion(companion, plan->settings);
    companion->path = companion->name;
    return companion->write ? NULL : companion;
}

/* A caller gets one line of text, so this adds each warning to the end of it. */
static void join_warnings(struct error *line, const struct warnings *warnings)
{
    for (int kind = 0; kind < WARNING_KINDS; kind++) {
        size_t length = strlen(line->text);
        if (*warnings->texts[kind])
            snprintf(line->text + length, sizeof line->text - length, "%s%s", length ? "; " : "",
                     warnings->texts[kind]);
    }
}

static void write_mazes(const struct job_plan *plan, struct request request, struct sink *out,
                        struct error *warning)
{
    /* The runner is given whole mazes, so it never asks this source for a maze or a row. */
    struct source source = {.err = out->err};
    struct companion companion = {0};
    struct job_runner runner;
    runner_start(&runner, plan, &source);
    runner_begin_file(&runner, out, named_companion(plan, &companion));
    for (size_t i = 0; i < request.count && !out->err->failed; i++) {
        struct maze *maze = request.mazes[i];
        source.header = &maze->header;
        if (runner_accept(&runner) && runner_use_maze(&runner, maze, warning))
            runner_write(&runner);
        maze_clear_marks(maze);
    }
    runner_end_file(&runner);
    join_warnings(warning, &runner.warnings);
    runner_free(&runner);
}

/* Draws or exports into `out`. A failure goes to out->err. */
typedef void request_writer(struct request request, struct sink *out, struct error *warning);

static void draw_mazes(struct request request, struct sink *out, struct error *warning)
{
    struct renderer renderer = {0};
    struct job_plan plan = render_plan(&renderer);
    if (fill_plan(&plan, request, out->err) && render_prepare(&renderer, &plan, out->err))
        write_mazes(&plan, request, out, warning);
    renderer_free(&renderer);
}

static void export_mazes(struct request request, struct sink *out, struct error *warning)
{
    struct export_settings settings = {0};
    struct job_plan plan = export_plan(&settings);
    if (fill_plan(&plan, request, out->err) && export_prepare(&plan, out->err))
        write_mazes(&plan, request, out, warning);
}

static bool write_to_file(request_writer *writer, struct request request, FILE *file,
                          struct maze_error *error)
{
    struct error err = {0};
    struct error warning = {0};
    struct sink out = sink_for_file(file, &err);
    writer(request, &out, &warning);
    finish_file(&out);
    return report(&err, warning.text, error);
}

static char *write_to_memory(request_writer *writer, struct request request, size_t *size,
                             struct maze_error *error)
{
    struct error err = {0};
    struct error warning = {0};
    struct sink out = memory_sink(&err);
    writer(request, &out, &warning);
    char *bytes = finish_memory(&out, size);
    report(&err, warning.text, error);
    return bytes;
}

bool maze_draw(struct maze *const *mazes, size_t count, const char *format,
               const char *const *settings, FILE *file, struct maze_error *error)
{
    return write_to_file(draw_mazes, (struct request){mazes, count, format, settings}, file, error);
}

char *maze_draw_memory(struct maze *const *mazes, size_t count, const char *format,
                       const char *const *settings, size_t *size, struct maze_error *error)
{
    return write_to_memory(draw_mazes, (struct request){mazes, count, format, settings}, size,
                           error);
}

bool maze_export(struct maze *const *mazes, size_t count, const char *format,
                 const char *const *settings, FILE *file, struct maze_error *error)
{
    return write_to_file(export_mazes, (struct request){mazes, count, format, settings}, file,
                         error);
}

char *maze_export_memory(struct maze *const *mazes, size_t count, const char *format,
                         const char *const *settings, size_t *size, struct maze_error *error)
{
    return write_to_memory(export_mazes, (struct request){mazes, count, format, settings}, size,
                           error);
}
