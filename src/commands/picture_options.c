/* The options of a picture, on its own or on a page. */
#include "render_command.h"

#define CSS_PIXELS_AN_INCH 96

enum { MOST_DPI = 10000 };

enum {
    OPT_STYLE,
    OPT_CELL,
    OPT_LINE,
    OPT_DPI,
    OPT_START_LABEL,
    OPT_GOAL_LABEL,
    OPT_BACKGROUND,
    OPT_WALL_COLOR,
    OPT_FLOOR_COLOR,
    OPT_ROUTE_COLOR,
    OPT_START_COLOR,
    OPT_GOAL_COLOR,
};

#define STYLE_OPTION(name, value, ...)                          \
    {                                                           \
        name, 0, value, .needs = HAS_STYLE, .help = __VA_ARGS__ \
    }

static const struct cli_option options[] = {
    [OPT_STYLE] = STYLE_OPTION("style", "NAME", "what to draw (default walls; weave, corridors)",
                               .choices = manner_table, .heading = "pictures"),
    [OPT_CELL] = STYLE_OPTION("cell", "SIZE", "a cell's height: pixels, or as 8mm (default 20)"),
    [OPT_LINE] = STYLE_OPTION("line", "WIDTH", "a wall's width, likewise (default a tenth)"),
    [OPT_DPI] = {"dpi", 0, "N", .help = "pixels to the inch of a png (default 300)",
                 .needs = HAS_PIXELS},
    [OPT_START_LABEL] = {"start-label", 0, "TEXT", .help = "words at the start, such as START",
                         .needs = HAS_WORDS},
    [OPT_GOAL_LABEL] = {"goal-label", 0, "TEXT", .help = "words at the goal", .needs = HAS_WORDS},
    [OPT_BACKGROUND] = STYLE_OPTION("background", "COLOR",
                                    "#rrggbb, a name or none (default white)", .heading = "colors"),
    [OPT_WALL_COLOR] =
        STYLE_OPTION("wall-color", "COLOR", "for walls and outlines (default black)"),
    [OPT_FLOOR_COLOR] = STYLE_OPTION("floor-color", "COLOR", "inside corridors (default #ffeeb8)"),
    [OPT_ROUTE_COLOR] =
        STYLE_OPTION("route-color", "COLOR", "for the route and marks; none drops the marks"),
    [OPT_START_COLOR] = STYLE_OPTION("start-color", "COLOR", "for the start's mark and label"),
    [OPT_GOAL_COLOR] = STYLE_OPTION("goal-color", "COLOR", "for the goal's"),
    {0},
};

static void set_measure(const struct given *given, double least_plain, struct measure *measure)
{
    if (!parse_measure(given->value, measure) || measure->amount > MAX_CELL ||
        measure->amount < (measure->in_points ? 0.01 : least_plain))
        fail(given->err,
             "--%s must be a number from %g to %d, or a length such as 8mm up to %dpt, not '%.40s'",
             given->option->name, least_plain, MAX_CELL, MAX_CELL, given->value);
}

static void set_ink(struct style *style, enum ink ink, const struct given *given)
{
    style->ink_given[ink] = color_parse(given->value, given->option->name, ink >= INK_ROUTE,
                                        &style->inks[ink], given->err);
}

static void set_option(void *settings, const struct given *given)
{
    static const enum ink inks[] = {[OPT_WALL_COLOR] = INK_WALL,
                                    [OPT_FLOOR_COLOR] = INK_FLOOR,
                                    [OPT_ROUTE_COLOR] = INK_ROUTE,
                                    [OPT_START_COLOR] = INK_START,
                                    [OPT_GOAL_COLOR] = INK_GOAL};
    struct render_command *command = settings;
    struct style *style = &command->layout.style;
    job_plan_note(&command->plan, given->option);
    switch (given->index) {
    case OPT_STYLE:
        style->manner = given_choice(given);
        break;
    case OPT_CELL:
        set_measure(given, MIN_CELL, &style->cell);
        break;
    case OPT_LINE:
        set_measure(given, 0.1, &style->line);
        break;
    case OPT_DPI:
        given_small_number(given, 1, MOST_DPI, &style->dpi);
        break;
    case OPT_START_LABEL:
    case OPT_GOAL_LABEL:
        given_text(given, &style->labels[given->index == OPT_START_LABEL ? START : GOAL]);
        break;
    case OPT_BACKGROUND:
        color_parse(given->value, given->option->name, true, &style->background, given->err);
        break;
    default:
        set_ink(style, inks[given->index], given);
    }
}

struct option_group picture_options(struct render_command *command)
{
    return (struct option_group){options, set_option, .settings = command};
}

bool picture_check(struct render_command *command, struct error *err)
{
    struct style *style = &command->layout.style;
    unsigned features = command->plan.format->features;
    double units_an_inch = features & HAS_PAGES ? POINTS_AN_INCH : CSS_PIXELS_AN_INCH;
    if (features & HAS_PIXELS)
        units_an_inch = style->dpi ? style->dpi : DEFAULT_DPI;
    if (!style_settle(style, units_an_inch / POINTS_AN_INCH, err))
        return false;
    if (style_cell(style) < (features & HAS_PIXELS ? MIN_CELL : 1))
        return fail(err, "--cell is too small to draw%s",
                    features & HAS_PIXELS ? " at that --dpi" : "");
    /* On a page, a cell that is not given has no size yet. */
    bool comes_later = features & HAS_PAGES && style->line.in_points && style->cell.amount == 0;
    return comes_later || style_line(style) <= style_cell(style) / 2 ||
           fail(err, "--line can be at most half of --cell, or walls would fill the corridors");
}
