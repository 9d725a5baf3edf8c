/* Fills in the labels and reads the pictures for the ends of each maze in turn. */
#include "render.h"

#include "src/book/phrase.h"
#include "src/font/font.h"

static const char *const label_settings[DOOR] = {SETTING("start-label"), SETTING("goal-label")};
static const char *const picture_settings[DOOR] = {SETTING("start-picture"),
                                                   SETTING("goal-picture")};

bool open_named(struct lines *file, const char *path, const struct renderer *renderer,
                struct error *err)
{
    *file = (struct lines){.limit = MIB, .err = err};
    if (renderer->note_input && !renderer->note_input(renderer->inputs, path, err))
        return false;
    bool names_a_dash = strcmp(path, "-") == 0 && !renderer->note_input;
    return lines_open(file, names_a_dash ? "./-" : path);
}

/* Replaces a text by a phrase with this maze's values. It has no page, so {page} is refused. */
static bool fill_in_phrase(struct sink *text, const char *phrase, const char *setting,
                           struct survey *survey)
{
    sink_free(text);
    *text = memory_sink(survey->err);
    if (!phrase_check_names(phrase, setting, &survey->maze->header, survey->err))
        return false;
    put_phrase(text, phrase, survey, false);
    if (!survey->err->failed && strchr(text->bytes.items, PAGE_PLACEHOLDER) &&
        !strchr(phrase, PAGE_PLACEHOLDER))
        fail(survey->err, "%s cannot hold {page}", setting);
    return !survey->err->failed;
}

/* Reads the picture for an end, unless it is the one that the last maze had. */
static bool choose_picture(struct renderer *renderer, enum role role, struct source *source)
{
    const char *phrase = renderer->pictures[role];
    struct sink last = renderer->picture_paths[role];
    struct sink *path = &renderer->picture_paths[role];
    *path = (struct sink){0};
    if (!fill_in_phrase(path, phrase, picture_settings[role], &renderer->survey) ||
        !phrase_check_as_path(phrase, picture_settings[role], &renderer->survey)) {
        source_locate(source);
    } else if (last.bytes.count == 0 || strcmp(last.bytes.items, path->bytes.items) != 0) {
        struct lines file;
        image_free(&renderer->images[role]);
        if (open_named(&file, path->bytes.items, renderer, source->err))
            image_read(&renderer->images[role], &file);
        lines_free(&file);
    }
    sink_free(&last);
    return !source->err->failed;
}

static bool choose_label(struct renderer *renderer, enum role role)
{
    struct layout *layout = &renderer->layout;
    if (!fill_in_phrase(&renderer->label_texts[role], renderer->labels[role], label_settings[role],
                        &renderer->survey))
        return false;
    layout->style.labels[role] = renderer->label_texts[role].bytes.items;
    return !layout->has_pages || font_check(layout->font, layout->style.labels[role],
                                            label_settings[role], renderer->survey.err);
}

bool choose_end_tags(struct job *job)
{
    struct renderer *renderer = job->values;
    survey_begin(&renderer->survey, job->maze, maze_number(&renderer->layout, job),
                 job->source->err);
    for (enum role role = START; role < DOOR; role++) {
        if (renderer->labels[role] && !choose_label(renderer, role))
            return source_locate(job->source);
        if (!renderer->pictures[role])
            continue;
        if (!choose_picture(renderer, role, job->source))
            return false;
        renderer->layout.style.end_images[role] = &renderer->images[role];
    }
    maze_clear_marks(job->maze);
    return true;
}
