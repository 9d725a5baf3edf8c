/* The table of settings for drawing: the values that each accepts, and the formats it is for. */
#include "render.h"

#include "src/book/page.h"
#include "src/book/phrase.h"

#include <stddef.h>

/* The smallest sizes, in points and in pixels. */
#define LEAST_LENGTH 0.01
#define LEAST_LINE 0.1

enum { MOST_DPI = 10000, MOST_FIRST_NUMBER = 1000000000 };

static struct layout *layout_in(struct renderer *renderer)
{
    return &renderer->layout;
}

static struct style *style_in(struct renderer *renderer)
{
    return &renderer->layout.style;
}

static bool set_measure(const struct setting *setting, void *values, const char *word,
                        struct error *err)
{
    struct measure *measure = setting_field(setting, values);
    double least_pixels = measure == &style_in(values)->cell ? MIN_CELL : LEAST_LINE;
    if (parse_measure(word, measure) && measure->amount <= MAX_CELL &&
        measure->amount >= (measure->in_points ? LEAST_LENGTH : least_pixels))
        return true;
    return fail(err,
                SETTING("%s") " must be a number from %g to %d, or a length such as 8mm up to "
                              "%dpt, not '%.40s'",
                setting->name, least_pixels, MAX_CELL, MAX_CELL, word);
}

static bool set_color(const struct setting *setting, void *values, const char *word,
                      struct error *err)
{
    struct style *style = style_in(values);
    struct color *color = setting_field(setting, values);
    for (enum ink ink = 0; ink < INKS; ink++)
        style->ink_given[ink] |= color == &style->inks[ink];
    bool may_be_none = color != &style->inks[INK_WALL] && color != &style->inks[INK_FLOOR];
    return color_parse(word, setting->name, may_be_none, color, err);
}

static bool set_length(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    return parse_length(word, setting_field(setting, values)) ||
           fail(err,
                SETTING("%s") " must be a length in in, mm, cm or pt, such as 0.5in, not '%.40s'",
                setting->name, word);
}

static bool set_gutter(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    layout_in(values)->bound = true;
    return set_length(setting, values, word, err);
}

static bool set_paper(const struct setting *setting, void *values, const char *word,
                      struct error *err)
{
    return paper_parse(word, setting_field(setting, values), err);
}

static bool set_per_page(const struct setting *setting, void *values, const char *word,
                         struct error *err)
{
    uint32_t *count = setting_field(setting, values);
    return per_page_parse(word, count == &layout_in(values)->per_page[ANSWERS] ? ANSWERS : PUZZLES,
                          count, err);
}

static bool add_header(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    struct layout *layout = layout_in(values);
    if (layout->header_count == MAX_HEADERS)
        return fail(err, SETTING("header") " can be given at most %d times", MAX_HEADERS);
    layout->headers[layout->header_count++] = word;
    return word_is_text(setting->name, word, err) && phrase_check(word, setting->name, err);
}

static bool set_path_phrase(const struct setting *setting, void *values, const char *word,
                            struct error *err)
{
    const char **field = setting_field(setting, values);
    *field = word;
    return phrase_check(word, setting->name, err);
}

static bool set_phrase(const struct setting *setting, void *values, const char *word,
                       struct error *err)
{
    return word_is_text(setting->name, word, err) && set_path_phrase(setting, values, word, err);
}

#define FIELD(name) .offset = offsetof(struct renderer, name)
#define STYLE(name) FIELD(layout.style.name)
#define PAGE(name) FIELD(layout.name), .needs = HAS_PAGES

const struct setting render_setting_table[] = {
    {"solve", NULL, "show a shortest route", SETTING_FLAG, FIELD(layout.solves),
     .needs = HAS_ROUTE},
    {"style", "NAME", "what to draw (default walls; weave, corridors)", SETTING_ROW, STYLE(kind),
     .choices = drawing_style_table, .needs = HAS_STYLE, .heading = "pictures"},
    {"outline", "NAME", "a shape's edge (default steps; --shape, smooth)", SETTING_ROW,
     STYLE(outline), .choices = outline_style_table, .needs = HAS_STYLE},
    {"cell", "SIZE", "a cell's height: pixels, or as 8mm (default 20)", SETTING_OTHER, STYLE(cell),
     .parse = set_measure, .needs = HAS_STYLE},
    {"line", "WIDTH", "a wall's width (default a tenth of a cell)", SETTING_OTHER, STYLE(line),
     .parse = set_measure, .needs = HAS_STYLE},
    {"dpi", "N", "pixels to the inch of a png (default 300)", SETTING_NUMBER, STYLE(dpi), 1,
     MOST_DPI, .needs = HAS_PIXELS},
    {"start-label", "TEXT", "words at the start, such as START", SETTING_OTHER,
     FIELD(labels[START]), .parse = set_phrase, .needs = HAS_LABELS},
    {"goal-label", "TEXT", "words at the goal", SETTING_OTHER, FIELD(labels[GOAL]),
     .parse = set_phrase, .needs = HAS_LABELS},
    {"start-picture", "FILE", "a PNG to show at the start", SETTING_OTHER, FIELD(pictures[START]),
     .parse = set_path_phrase, .needs = HAS_STYLE},
    {"goal-picture", "FILE", "a PNG to show at the goal", SETTING_OTHER, FIELD(pictures[GOAL]),
     .parse = set_path_phrase, .needs = HAS_STYLE},
    {"background", "COLOR", "#rrggbb, a name or none (default white)", SETTING_OTHER,
     STYLE(background), .parse = set_color, .needs = HAS_STYLE, .heading = "colors"},
    {"wall-color", "COLOR", "for walls and outlines (default black or white)", SETTING_OTHER,
     STYLE(inks[INK_WALL]), .parse = set_color, .needs = HAS_STYLE},
    {"floor-color", "COLOR", "inside the cells (default none; corridors, cream)", SETTING_OTHER,
     STYLE(inks[INK_FLOOR]), .parse = set_color, .needs = HAS_STYLE},
    {"route-color", "COLOR", "for the route and marks; none drops the marks", SETTING_OTHER,
     STYLE(inks[INK_ROUTE]), .parse = set_color, .needs = HAS_STYLE},
    {"start-color", "COLOR", "for the start's mark and label", SETTING_OTHER,
     STYLE(inks[INK_START]), .parse = set_color, .needs = HAS_STYLE},
    {"goal-color", "COLOR", "for the goal's mark and label", SETTING_OTHER, STYLE(inks[INK_GOAL]),
     .parse = set_color, .needs = HAS_STYLE},
    {"paper", "SIZE", "a3, a4 (default), a5, letter, legal, or as 6x9in", SETTING_OTHER,
     PAGE(paper), .parse = set_paper, .heading = "pages"},
    {"landscape", NULL, "turn the paper so that it is wider than high", SETTING_FLAG,
     FIELD(landscape), .needs = HAS_PAGES},
    {"margin", "LENGTH", "such as 0.5in or 20mm (default 15mm)", SETTING_OTHER, PAGE(margin),
     .parse = set_length},
    {"bleed", "LENGTH", "run the background past the trim, as 0.125in", SETTING_OTHER, PAGE(bleed),
     .parse = set_length},
    {"per-page", "N", "1, 2, 4, 6 or 9 mazes to a page (default 1)", SETTING_OTHER,
     PAGE(per_page[PUZZLES]), .parse = set_per_page},
    {"sections", NULL, "a new page and a heading for each run of one name", SETTING_FLAG,
     PAGE(sections)},
    {"font", "FILE", "set all text in this TrueType font, and embed it", SETTING_PATH,
     FIELD(font_path), .needs = HAS_PAGES, .heading = "words on a page"},
    {"title", "TEXT", "a title on every page", SETTING_OTHER, PAGE(title), .parse = set_phrase},
    {"header", "TEXT", "a line above the mazes; may repeat", SETTING_OTHER, .parse = add_header,
     .needs = HAS_PAGES},
    {"caption", "TEXT", "under each maze, as 'No. {maze}, {steps} steps'", SETTING_OTHER,
     PAGE(caption), .parse = set_phrase},
    {"footer", "TEXT", "at the foot of each page (default '{page}')", SETTING_OTHER, PAGE(footer),
     .parse = set_phrase},
    {"answers", NULL, "add an answer key at the back", SETTING_FLAG, PAGE(has_part[ANSWERS]),
     .heading = "answers"},
    {"answers-only", NULL, "print the key alone", SETTING_FLAG, FIELD(answers_only),
     .needs = HAS_PAGES},
    {"answers-title", "TEXT", "the answer key's title (default 'Answers')", SETTING_TEXT,
     PAGE(answers_title)},
    {"answers-per-page", "N", "1, 2, 4, 6, 9 or 12", SETTING_OTHER, PAGE(per_page[ANSWERS]),
     .parse = set_per_page},
    {"gutter", "LENGTH", "widen the inner margin, and end on an even page", SETTING_OTHER,
     PAGE(gutter), .parse = set_gutter, .heading = "binding"},
    {"single-sided", NULL, "leave the backs blank", SETTING_FLAG, PAGE(single_sided)},
    {"first-page", "N", "the number of the first page (default 1)", SETTING_NUMBER,
     PAGE(first_page), .least = 1, MOST_FIRST_NUMBER},
    {"first-maze", "N", "the number of the first maze (default 1)", SETTING_NUMBER,
     PAGE(first_maze), .least = 1, MOST_FIRST_NUMBER},
    {0},
};
