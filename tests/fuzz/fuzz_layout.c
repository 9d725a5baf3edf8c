/*
 * Fuzzes the settings for drawing and exporting. The whole input is tried as the value of each
 * setting in turn. Then its lines are tried together, each as NAME=VALUE.
 */
#include "exercise.h"

#include "src/export/export.h"
#include "src/render/render.h"

/* Stores each of the texts that lie before `end`, and keeps those that the plan accepts. */
static void set_texts(struct job_plan *plan, void *backup, size_t values_size, const char *text,
                      const char *end)
{
    for (; text < end; text += strlen(text) + 1) {
        struct error err = {0};
        memcpy(backup, plan->values, values_size);
        bool ok = job_plan_set_text(plan, text, &err);
        REQUIRE(ok != err.failed);
        if (!ok)
            memcpy(plan->values, backup, values_size);
    }
}

/* Prepares the plan for every format, each of which must accept it or say why not. */
static void prepare_drawing(struct renderer *renderer, struct job_plan plan)
{
    /* The input must not choose a file to open. */
    renderer->settings.font = NULL;
    renderer->settings.pictures[START] = renderer->settings.pictures[GOAL] = NULL;
    for (size_t i = 0; (plan.format = render_table(i)); i++) {
        struct error err = {0};
        bool ok = render_prepare(renderer, &plan, &err);
        REQUIRE(ok != err.failed);
        REQUIRE(!ok || (renderer->layout.gutter >= 0 && renderer->layout.margin >= 0));
    }
    renderer_free(renderer);
}

static void prepare_export(struct job_plan plan)
{
    const struct header header = {.board.grid = &grid_square};
    for (size_t i = 0; (plan.format = export_table(i)); i++) {
        struct error err = {0};
        struct source source = {.err = &err, .header = &header};
        bool ok = export_prepare(&plan, &err) && job_plan_accepts(&plan, &source);
        REQUIRE(ok != err.failed);
    }
}

static bool try_word(struct job_plan *plan, const struct setting *setting, const char *word)
{
    struct error err = {0};
    bool ok = job_plan_set(plan, setting, word, &err);
    REQUIRE(ok != err.failed);
    return ok;
}

static void try_as_every_value(const char *word)
{
    for (const struct setting *setting = render_setting_table; setting->name; setting++) {
        struct renderer renderer = {0};
        struct job_plan plan = render_plan(&renderer);
        if (try_word(&plan, setting, word))
            prepare_drawing(&renderer, plan);
    }
    for (const struct setting *setting = export_plan(NULL).table; setting->name; setting++) {
        struct export_settings settings = {0};
        struct job_plan plan = export_plan(&settings);
        if (try_word(&plan, setting, word))
            prepare_export(plan);
    }
}

static void try_together(const char *texts, const char *end)
{
    struct renderer renderer = {0};
    struct job_plan plan = render_plan(&renderer);
    set_texts(&plan, &(struct render_settings){0}, sizeof renderer.settings, texts, end);
    prepare_drawing(&renderer, plan);

    struct export_settings settings = {0};
    plan = export_plan(&settings);
    set_texts(&plan, &(struct export_settings){0}, sizeof settings, texts, end);
    prepare_export(plan);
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
