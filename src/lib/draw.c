/* The library's calls that draw and export mazes, with the same formats as the programs use. */
#include "results.h"

#include "src/export/export.h"
#include "src/render/render.h"

/* The arguments that all four calls take. */
struct request {
    struct maze *const *mazes;
    size_t count;
    const char *format;
    const char *const *settings;
};

/* Chooses the format and stores the settings. It fails if any argument is not valid. */
static bool fill_job(struct job *job, struct request request, struct error *err)
{
    if (err->failed || !require(request.mazes, "list of mazes", err) ||
        !require(request.format, "format", err))
        return false;
    if (request.count == 0)
        return fail(err, "the list of mazes is empty");
    for (size_t i = 0; i < request.count; i++)
        if (!require(request.mazes[i], "maze", err))
            return false;

    job->format = word_to_choice("format", request.format, job->formats, err);
    if (!job->format)
        return false;
    if (job->format->holds_one_maze && request.count > 1)
        return fail(err, "%s holds one maze, not %zu", job->format->id.name, request.count);
    for (size_t i = 0; request.settings && request.settings[i]; i++)
        if (!job_set_text(job, request.settings[i], err))
            return false;
    return true;
}

/*
 * Returns the second file that the output refers to, or null. The library creates no files, so
 * there is one only if the caller has named it.
 */
static const struct companion *named_companion(const struct job *job, struct companion *companion)
{
    if (!job->format->companion)
        return NULL;
    job->format->companion(companion, job->settings);
    companion->path = companion->name;
    return companion->write ? NULL : companion;
}

static void write_mazes(struct job *job, struct request request, struct sink *out,
                        struct error *warning)
{
    struct source source = {.err = out->err};
    struct companion companion = {0};
    job->source = &source;
    job->held = request.mazes;
    job->held_count = request.count;
    job->out = out;
    job->companion = named_companion(job, &companion);
    job_run(job);
    /* A caller gets one line of text, so each warning is added to the end of it. */
    *warning = job->no_route;
    for (int kind = 0; kind < WARNING_KINDS; kind++) {
        size_t length = strlen(warning->text);
        if (*job->warnings[kind])
            snprintf(warning->text + length, sizeof warning->text - length, "%s%s",
                     length ? "; " : "", job->warnings[kind]);
    }
}

/* Draws or exports into `out`. A failure goes to out->err. */
typedef void request_writer(struct request request, struct sink *out, struct error *warning);

static void draw_mazes(struct request request, struct sink *out, struct error *warning)
{
    struct renderer renderer;
    struct job job = render_job(&renderer);
    if (fill_job(&job, request, out->err) && render_prepare(&job, out->err))
        write_mazes(&job, request, out, warning);
    renderer_free(&renderer);
}

static void export_mazes(struct request request, struct sink *out, struct error *warning)
{
    struct export_settings settings = {0};
    struct job job = export_job(&settings);
    if (fill_job(&job, request, out->err) && export_prepare(&job, out->err))
        write_mazes(&job, request, out, warning);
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
