/* Turns the user's settings into the style and the layout that the drawing formats read. */
#include "render.h"

#include "src/book/words.h"

#define CSS_PIXELS_AN_INCH 96

struct job_plan render_plan(struct renderer *renderer)
{
    return (struct job_plan){
        .formats = render_table, .table = render_setting_table, .values = &renderer->settings};
}

static const char *text_or(const char *text, const char *usual)
{
    return text ? text : usual;
}

static struct style style_from(const struct render_settings *settings)
{
    struct style style = style_default();
    if (settings->style)
        style.kind = names_look_up(drawing_style_table, settings->style);
    if (settings->outline)
        style.outline = names_look_up(outline_style_table, settings->outline);
    style.cell = settings->cell;
    style.line = settings->line;
    style.dpi = number_or(settings->dpi, 0);
    if (settings->background.given)
        style.background = settings->background.color;
    for (int ink = 0; ink < INKS; ink++) {
        style.ink_given[ink] = settings->inks[ink].given;
        if (settings->inks[ink].given)
            style.inks[ink] = settings->inks[ink].color;
    }
    return style;
}

static struct point paper_from(const struct render_settings *settings)
{
    const struct point a4 = PAPER_A4;
    struct point paper = settings->paper.given ? settings->paper.points : a4;
    return settings->landscape && paper.x < paper.y ? (struct point){paper.y, paper.x} : paper;
}

static struct layout layout_from(const struct render_settings *settings)
{
    struct layout layout = {.style = style_from(settings),
                            .solves = settings->solve,
                            .paper = paper_from(settings),
                            .bleed = settings->bleed.points,
                            .margin =
                                settings->margin.given ? settings->margin.points : 15 * POINTS_A_MM,
                            .gutter = settings->gutter.points,
                            .bound = settings->gutter.given,
                            .single_sided = settings->single_sided,
                            .has_part[PUZZLES] = !settings->answers_only,
                            .has_part[ANSWERS] = settings->answers || settings->answers_only,
                            .per_page[PUZZLES] = settings->per_page ? settings->per_page : 1,
                            .per_page[ANSWERS] = settings->answers_per_page,
                            .sections = settings->sections,
                            .first_page = number_or(settings->first_page, 1),
                            .first_maze = number_or(settings->first_maze, 1),
                            .title = text_or(settings->title, ""),
                            .answers_title = text_or(settings->answers_title, "Answers"),
                            .header_count = settings->header_count,
                            .caption = settings->caption,
                            .footer = text_or(settings->footer, "{page}")};
    memcpy(layout.headers, settings->headers, sizeof layout.headers);
    return layout;
}

static bool check_answers(const struct render_settings *settings, struct error *err)
{
    if (settings->answers || settings->answers_only)
        return true;
    if (settings->answers_title)
        return fail(err, SETTING("answers-title") " needs " SETTING("answers"));
    if (settings->answers_per_page)
        return fail(err, SETTING("answers-per-page") " needs " SETTING("answers"));
    return true;
}

/* A PNG is measured in its own pixels, a PDF in points, and an SVG in the pixels of CSS. */
static double units_an_inch(const struct style *style, unsigned features)
{
    if (features & HAS_PIXELS)
        return style->dpi ? style->dpi : DEFAULT_DPI;
    return features & HAS_PAGES ? POINTS_AN_INCH : CSS_PIXELS_AN_INCH;
}

static bool check_cell_and_line(const struct style *style, unsigned features, struct error *err)
{
    bool has_pixels = features & HAS_PIXELS;
    if (style_cell(style) < (has_pixels ? MIN_CELL : 1))
        return fail(err, SETTING("cell") " is too small to draw%s",
                    has_pixels ? " at that " SETTING("dpi") : "");
    /* On a page, the cells are sized to fit each maze, and such a line is checked then. */
    if ((features & HAS_PAGES) && style->line.in_points && style->cell.amount == 0)
        return true;
    if (style_line(style) > style_cell(style) / 2)
        return fail(err,
                    SETTING("line") " can be at most half "
                                    "of " SETTING("cell") ", or walls would fill the corridors");
    return true;
}

static bool read_font(struct renderer *renderer, struct error *err)
{
    struct lines file;
    renderer->layout.font = &renderer->font;
    bool ok = open_named(&file, renderer->settings.font, &renderer->settings, err) &&
              truetype_read(&renderer->font, &file);
    lines_free(&file);
    return ok;
}

static bool choose_tags(void *values, const struct job *job)
{
    struct renderer *renderer = HOLDER_OF(values, struct renderer, settings);
    return end_tags_choose(&renderer->tags, &renderer->settings, &renderer->layout, job);
}

static bool asks_for_tags(const struct render_settings *settings)
{
    return settings->labels[START] || settings->labels[GOAL] || settings->pictures[START] ||
           settings->pictures[GOAL];
}

static const void *settings_for_format(const struct renderer *renderer, unsigned features)
{
    if (features & HAS_COLUMNS)
        return &renderer->text;
    if (features & HAS_PAGES)
        return &renderer->layout;
    return &renderer->layout.style;
}

bool render_prepare(struct renderer *renderer, struct job_plan *plan, struct error *err)
{
    unsigned features = plan->format->features;
    struct layout *layout = &renderer->layout;
    struct style *style = &layout->style;
    if (!job_plan_check(plan, err) || !check_answers(&renderer->settings, err))
        return false;

    *layout = layout_from(&renderer->settings);
    plan->settings = settings_for_format(renderer, features);
    layout->has_pages = features & HAS_PAGES;
    plan->suit_maze = asks_for_tags(&renderer->settings) ? choose_tags : NULL;
    plan->finds_route = layout->solves || layout->has_part[ANSWERS];
    style_finish(style, units_an_inch(style, features) / POINTS_AN_INCH);
    if (!check_cell_and_line(style, features, err))
        return false;
    if (!layout->has_pages)
        return true;
    if (renderer->settings.font && !read_font(renderer, err))
        return false;
    return layout_check(layout, err);
}

void renderer_free(struct renderer *renderer)
{
    truetype_free(&renderer->font);
    end_tags_free(&renderer->tags);
}
