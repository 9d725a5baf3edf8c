#include "end_tags.h"

#include "src/book/phrase.h"
#include "src/font/font.h"

static const char *const label_settings[DOOR] = {"start-label", "goal-label"};
static const char *const picture_settings[DOOR] = {"start-picture", "goal-picture"};

bool open_named(struct lines *file, const char *path, const struct render_settings *settings,
                struct error *err)
{
    *file = (struct lines){.limit = MIB, .err = err};
    if (settings->note_input && !settings->note_input(settings->inputs, path, err))
        return false;
    bool names_a_dash = strcmp(path, "-") == 0 && !settings->note_input;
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
        fail(survey->err, SETTING("%s") " cannot hold {page}", setting);
    return !survey->err->failed;
}

/* Reads the picture for an end, unless it is the one that the last maze had. */
static bool choose_picture(struct end_tags *tags, enum role role,
                           const struct render_settings *settings, struct source *source)
{
    const char *phrase = settings->pictures[role];
    struct sink last = tags->paths[role];
    struct sink *path = &tags->paths[role];
    *path = (struct sink){0};
    if (!fill_in_phrase(path, phrase, picture_settings[role], &tags->survey) ||
        !phrase_check_as_path(phrase, picture_settings[role], &tags->survey)) {
        source_locate(source);
    } else if (last.bytes.count == 0 || strcmp(last.bytes.items, path->bytes.items) != 0) {
        struct lines file;
        image_free(&tags->images[role]);
        if (open_named(&file, path->bytes.items, settings, source->err))
            image_read(&tags->images[role], &file);
        lines_free(&file);
    }
    sink_free(&last);
    return !source->err->failed;
}

static bool choose_label(struct end_tags *tags, enum role role, const char *phrase,
                         struct layout *layout)
{
    static const char *const names[DOOR] = {SETTING("start-label"), SETTING("goal-label")};
    if (!fill_in_phrase(&tags->labels[role], phrase, label_settings[role], &tags->survey))
        return false;
    layout->style.labels[role] = tags->labels[role].bytes.items;
    return !layout->has_pages ||
           font_check(layout->font, layout->style.labels[role], names[role], tags->survey.err);
}

bool end_tags_choose(struct end_tags *tags, const struct render_settings *settings,
                     struct layout *layout, const struct job *job)
{
    survey_begin(&tags->survey, job->maze, layout->first_maze + job->number - 1, job->source->err);
    for (enum role role = START; role < DOOR; role++) {
        if (settings->labels[role] && !choose_label(tags, role, settings->labels[role], layout))
            return source_locate(job->source);
        if (!settings->pictures[role])
            continue;
        if (!choose_picture(tags, role, settings, job->source))
            return false;
        layout->style.end_images[role] = &tags->images[role];
    }
    maze_clear_marks(job->maze);
    return true;
}

void end_tags_free(struct end_tags *tags)
{
    for (enum role role = START; role < DOOR; role++) {
        sink_free(&tags->labels[role]);
        sink_free(&tags->paths[role]);
        image_free(&tags->images[role]);
    }
    survey_free(&tags->survey);
}
