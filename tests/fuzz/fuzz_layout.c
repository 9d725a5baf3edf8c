/*
 * Fuzzes the settings for drawing and exporting. The whole input is tried as the value of each
 * setting in turn. Then its lines are tried together, each as NAME=VALUE.
 */
#include "exercise.h"

#include "src/export/export.h"
#include "src/render/render.h"

/* Stores each of the texts that lie before `end`, and keeps those that the job accepts. */
static void set_texts(struct job *job, void *backup, size_t values_size, const char *text,
                      const char *end)
{
    for (; text < end; text += strlen(text) + 1) {
        struct error err = {0};
        memcpy(backup, job->values, values_size);
        bool ok = job_set_text(job, text, &err);
        REQUIRE(ok != err.failed);
        if (!ok)
            memcpy(job->values, backup, values_size);
    }
}

/* Prepares the job for every format, each of which must accept it or say why not. */
static void prepare_drawing(struct renderer *renderer, struct job job)
{
    /* The input must not choose a file to open. */
    renderer->font_path = NULL;
    renderer->pictures[START] = renderer->pictures[GOAL] = NULL;
    for (size_t i = 0; (job.format = render_table(i)); i++) {
        struct error err = {0};
        bool ok = render_prepare(&job, &err);
        REQUIRE(ok != err.failed);
        REQUIRE(!ok || (renderer->layout.gutter >= 0 && renderer->layout.margin >= 0));
    }
    renderer_free(renderer);
}

static void prepare_export(struct job job)
{
    const struct header header = {.board.grid = &grid_square};
    for (size_t i = 0; (job.format = export_table(i)); i++) {
        struct error err = {0};
        struct source source = {.err = &err, .header = &header};
        bool ok = export_prepare(&job, &err) && job_accepts(&job, &source);
        REQUIRE(ok != err.failed);
    }
}

static bool try_word(struct job *job, const struct setting *setting, const char *word)
{
    struct error err = {0};
    job_note_setting(job, setting);
    bool ok = setting_parse(setting, job->values, word, &err);
    REQUIRE(ok != err.failed);
    return ok;
}

static void try_as_every_value(const char *word)
{
    for (const struct setting *setting = render_setting_table; setting->name; setting++) {
        struct renderer renderer;
        struct job job = render_job(&renderer);
        if (try_word(&job, setting, word))
            prepare_drawing(&renderer, job);
    }
    for (const struct setting *setting = export_job(NULL).table; setting->name; setting++) {
        struct export_settings settings = {0};
        struct job job = export_job(&settings);
        if (try_word(&job, setting, word))
            prepare_export(job);
    }
}

static void try_together(const char *texts, const char *end)
{
    struct renderer renderer;
    struct job job = render_job(&renderer);
    set_texts(&job, &(struct renderer){0}, sizeof renderer, texts, end);
    prepare_drawing(&renderer, job);

    struct export_settings settings = {0};
    job = export_job(&settings);
    set_texts(&job, &(struct export_settings){0}, sizeof settings, texts, end);
    prepare_export(job);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = allocate(size + 1, 1, &(struct error){0});
    REQUIRE(text);
    memcpy(text, data, size);
    try_as_every_value(text);
    for (size_t i = 0; i < size; i++)
        if (text[i] == '\n')
            text[i] = '\0';
    try_together(text, text + size);
    free(text);
    return 0;
}
