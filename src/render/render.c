/* The defaults for drawing, and the settings that do not go together. */
#include "render.h"

#include "src/book/page.h"

#define CSS_PIXELS_AN_INCH 96

static const char usual_answers_title[] = "Answers";

struct job render_job(struct renderer *renderer)
{
    *renderer = (struct renderer){.layout = {.style = style_default(),
                                             .paper = PAPER_A4,
                                             .margin = 15 * POINTS_A_MM,
                                             .per_page[PUZZLES] = 1,
                                             .first_page = 1,
                                             .first_maze = 1,
                                             .title = "",
                                             .answers_title = usual_answers_title,
                                             .footer = "{page}"}};
    return (struct job){.formats = render_table, .table = render_setting_table, .values = renderer};
}

static bool settle_parts(struct renderer *renderer, struct error *err)
{
    struct layout *layout = &renderer->layout;
    layout->has_part[PUZZLES] = !renderer->answers_only;
    layout->has_part[ANSWERS] |= renderer->answers_only;
    if (layout->has_part[ANSWERS])
        return true;
    if (layout->answers_title != usual_answers_title)
        return fail(err, SETTING("answers-title") " needs " SETTING("answers"));
    if (layout->per_page[ANSWERS])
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
    bool ok = open_named(&file, renderer->font_path, renderer, err) &&
              truetype_read(&renderer->font, &file);
    lines_free(&file);
    return ok;
}

static const void *settings_for_format(const struct renderer *renderer, unsigned features)
{
    if (features & HAS_COLUMNS)
        return &renderer->text;
    if (features & HAS_PAGES)
        return &renderer->layout;
    return &renderer->layout.style;
}

bool render_prepare(struct job *job, struct error *err)
{
    unsigned features = job->format->features;
    struct renderer *renderer = job->values;
    struct layout *layout = &renderer->layout;
    struct style *style = &layout->style;
    if (!job_check(job, err) || !settle_parts(renderer, err))
        return false;

    job->settings = settings_for_format(renderer, features);
    job->finds_route = layout->solves || layout->has_part[ANSWERS];
    for (enum role role = START; role < DOOR; role++)
        if (renderer->labels[role] || renderer->pictures[role])
            job->suit_maze = choose_end_tags;
    style_finish(style, units_an_inch(style, features) / POINTS_AN_INCH);
    if (!check_cell_and_line(style, features, err))
        return false;

    layout->has_pages = features & HAS_PAGES;
    if (renderer->landscape && layout->paper.x < layout->paper.y)
        layout->paper = (struct point){layout->paper.y, layout->paper.x};
    return !layout->has_pages ||
           ((!renderer->font_path || read_font(renderer, err)) && layout_check(layout, err));
}

void renderer_free(struct renderer *renderer)
{
    truetype_free(&renderer->font);
    for (enum role role = START; role < DOOR; role++) {
        sink_free(&renderer->label_texts[role]);
        sink_free(&renderer->picture_paths[role]);
        image_free(&renderer->images[role]);
    }
    survey_free(&renderer->survey);
}
