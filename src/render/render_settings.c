/* The table of settings for drawing: the values that each accepts, and the formats it is for. */
#include "render_settings.h"

#include "src/book/page.h"
#include "src/book/phrase.h"
#include "src/job/job.h"

#include <stddef.h>

/* The smallest sizes, in points and in pixels. */
#define LEAST_LENGTH 0.01
#define LEAST_LINE 0.1

enum { MOST_DPI = 10000, MOST_FIRST_NUMBER = 1000000000 };

static void *field_of(const struct setting *setting, void *values)
{
    return (char *)values + setting->offset;
}

static bool set_measure(const struct setting *setting, struct measure *measure, const char *word,
                        double least_pixels, struct error *err)
{
    if (parse_measure(word, measure) && measure->amount <= MAX_CELL &&
        measure->amount >= (measure->in_points ? LEAST_LENGTH : least_pixels))
        return true;
    return fail(err,
                SETTING("%s") " must be a number from %g to %d, or a length such as 8mm up to "
                              "%dpt, not '%.40s'",
                setting->name, least_pixels, MAX_CELL, MAX_CELL, word);
}

static bool set_cell(const struct setting *setting, void *values, const char *word,
                     struct error *err)
{
    return set_measure(setting, field_of(setting, values), word, MIN_CELL, err);
}

static bool set_line(const struct setting *setting, void *values, const char *word,
                     struct error *err)
{
    return set_measure(setting, field_of(setting, values), word, LEAST_LINE, err);
}

static bool set_color(const struct setting *setting, void *values, const char *word,
                      struct error *err)
{
    struct optional_color *field = field_of(setting, values);
    field->given = color_parse(word, setting->name, false, &field->color, err);
    return field->given;
}

static bool set_color_or_none(const struct setting *setting, void *values, const char *word,
                              struct error *err)
{
    struct optional_color *field = field_of(setting, values);
    field->given = color_parse(word, setting->name, true, &field->color, err);
    return field->given;
}

static bool set_length(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    struct optional_length *field = field_of(setting, values);
    field->given = parse_length(word, &field->points);
    return field->given ||
           fail(err,
                SETTING("%s") " must be a length in in, mm, cm or pt, such as 0.5in, not '%.40s'",
                setting->name, word);
}

static bool set_paper(const struct setting *setting, void *values, const char *word,
                      struct error *err)
{
    struct optional_size *field = field_of(setting, values);
    field->given = paper_parse(word, &field->points, err);
    return field->given;
}

static bool set_per_page(const struct setting *setting, void *values, const char *word,
                         struct error *err)
{
    return per_page_parse(word, PUZZLES, field_of(setting, values), err);
}

static bool set_answers_per_page(const struct setting *setting, void *values, const char *word,
                                 struct error *err)
{
    return per_page_parse(word, ANSWERS, field_of(setting, values), err);
}

static bool add_header(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    struct render_settings *settings = values;
    if (settings->header_count == MAX_HEADERS)
        return fail(err, SETTING("header") " can be given at most %d times", MAX_HEADERS);
    settings->headers[settings->header_count++] = word;
    return word_is_text(setting->name, word, err) && phrase_check(word, setting->name, err);
}

static bool set_phrase(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    const char **field = field_of(setting, values);
    *field = word;
    return word_is_text(setting->name, word, err) && phrase_check(word, setting->name, err);
}

static bool set_path_phrase(const struct setting *setting, void *values, const char *word,
                            struct error *err)
{
    struct setting as_path = *setting;
    as_path.type = SETTING_PATH;
    return setting_parse(&as_path, values, word, err) && phrase_check(word, setting->name, err);
}

#define FIELD(name) offsetof(struct render_settings, name)

const struct setting render_setting_table[] = {
    {"solve", SETTING_FLAG, FIELD(solve), .needs = HAS_ROUTE},

    {"style", SETTING_NAME, FIELD(style), .choices = drawing_style_table, .needs = HAS_STYLE},
    {"outline", SETTING_NAME, FIELD(outline), .choices = outline_style_table, .needs = HAS_STYLE},
    {"cell", SETTING_OTHER, FIELD(cell), .parse = set_cell, .needs = HAS_STYLE},
    {"line", SETTING_OTHER, FIELD(line), .parse = set_line, .needs = HAS_STYLE},
    {"dpi", SETTING_NUMBER, FIELD(dpi), 1, MOST_DPI, .needs = HAS_PIXELS},
    {"start-label", SETTING_OTHER, FIELD(labels[START]), .parse = set_phrase, .needs = HAS_LABELS},
    {"goal-label", SETTING_OTHER, FIELD(labels[GOAL]), .parse = set_phrase, .needs = HAS_LABELS},
    {"start-picture", SETTING_OTHER, FIELD(pictures[START]), .parse = set_path_phrase,
     .needs = HAS_STYLE},
    {"goal-picture", SETTING_OTHER, FIELD(pictures[GOAL]), .parse = set_path_phrase,
     .needs = HAS_STYLE},

    {"background", SETTING_OTHER, FIELD(background), .parse = set_color_or_none,
     .needs = HAS_STYLE},
    {"wall-color", SETTING_OTHER, FIELD(inks[INK_WALL]), .parse = set_color, .needs = HAS_STYLE},
    {"floor-color", SETTING_OTHER, FIELD(inks[INK_FLOOR]), .parse = set_color, .needs = HAS_STYLE},
    {"route-color", SETTING_OTHER, FIELD(inks[INK_ROUTE]), .parse = set_color_or_none,
     .needs = HAS_STYLE},
    {"start-color", SETTING_OTHER, FIELD(inks[INK_START]), .parse = set_color_or_none,
     .needs = HAS_STYLE},
    {"goal-color", SETTING_OTHER, FIELD(inks[INK_GOAL]), .parse = set_color_or_none,
     .needs = HAS_STYLE},

    {"paper", SETTING_OTHER, FIELD(paper), .parse = set_paper, .needs = HAS_PAGES},
    {"landscape", SETTING_FLAG, FIELD(landscape), .needs = HAS_PAGES},
    {"margin", SETTING_OTHER, FIELD(margin), .parse = set_length, .needs = HAS_PAGES},
    {"bleed", SETTING_OTHER, FIELD(bleed), .parse = set_length, .needs = HAS_PAGES},
    {"per-page", SETTING_OTHER, FIELD(per_page), .parse = set_per_page, .needs = HAS_PAGES},
    {"sections", SETTING_FLAG, FIELD(sections), .needs = HAS_PAGES},

    {"font", SETTING_PATH, FIELD(font), .needs = HAS_PAGES},
    {"title", SETTING_OTHER, FIELD(title), .parse = set_phrase, .needs = HAS_PAGES},
    {"header", SETTING_OTHER, FIELD(headers), .parse = add_header, .needs = HAS_PAGES},
    {"caption", SETTING_OTHER, FIELD(caption), .parse = set_phrase, .needs = HAS_PAGES},
    {"footer", SETTING_OTHER, FIELD(footer), .parse = set_phrase, .needs = HAS_PAGES},

    {"answers", SETTING_FLAG, FIELD(answers), .needs = HAS_PAGES},
    {"answers-only", SETTING_FLAG, FIELD(answers_only), .needs = HAS_PAGES},
    {"answers-title", SETTING_TEXT, FIELD(answers_title), .needs = HAS_PAGES},
    {"answers-per-page", SETTING_OTHER, FIELD(answers_per_page), .parse = set_answers_per_page,
     .needs = HAS_PAGES},

    {"gutter", SETTING_OTHER, FIELD(gutter), .parse = set_length, .needs = HAS_PAGES},
    {"single-sided", SETTING_FLAG, FIELD(single_sided), .needs = HAS_PAGES},
    {"first-page", SETTING_NUMBER, FIELD(first_page), 1, MOST_FIRST_NUMBER, .needs = HAS_PAGES},
    {"first-maze", SETTING_NUMBER, FIELD(first_maze), 1, MOST_FIRST_NUMBER, .needs = HAS_PAGES},
    {0},
};
