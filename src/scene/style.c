/* The default look of a picture, and the names of colors. */
#include "style.h"

#include "format/base/characters.h"
#include "src/base/names.h"

enum { BLACK, WHITE, GRAY, NAVY, YELLOW };

static const struct named_color {
    struct named id;
    struct color color;
} colors[] = {
    [BLACK] = {{"black", ""}, {0x00, 0x00, 0x00, 0xff}},
    [WHITE] = {{"white", ""}, {0xff, 0xff, 0xff, 0xff}},
    [GRAY] = {{"gray", ""}, {0x80, 0x80, 0x80, 0xff}},
    [NAVY] = {{"navy", ""}, {0x00, 0x00, 0x80, 0xff}},
    [YELLOW] = {{"yellow", ""}, {0xff, 0xff, 0x00, 0xff}},
    {{"red", ""}, {0xff, 0x00, 0x00, 0xff}},
    {{"green", ""}, {0x00, 0x80, 0x00, 0xff}},
    {{"blue", ""}, {0x00, 0x00, 0xff, 0xff}},
    {{"orange", ""}, {0xff, 0xa5, 0x00, 0xff}},
    {{"purple", ""}, {0x80, 0x00, 0x80, 0xff}},
    {{"brown", ""}, {0xa5, 0x2a, 0x2a, 0xff}},
    {{"grey", ""}, {0x80, 0x80, 0x80, 0xff}},
};

static const void *color_table(size_t index)
{
    return index < COUNT_OF(colors) ? &colors[index] : NULL;
}

const void *drawing_style_table(size_t index)
{
    static const struct drawing_style styles[] = {
        {{"walls", "lines between the cells"}, false},
        {{"corridors", "rounded paths with an outline"}, true},
    };
    return index < COUNT_OF(styles) ? &styles[index] : NULL;
}

const void *outline_style_table(size_t index)
{
    static const struct outline_style styles[] = {
        {{"smooth", "curved, with sharp tips"}, true},
        {{"steps", "along the sides of the cells"}, false},
    };
    return index < COUNT_OF(styles) ? &styles[index] : NULL;
}

/* This red is light enough to print as a mid gray, unlike both the walls and the paper. */
static const struct color usual_route = {0xe8, 0x45, 0x3c, 0xff};

struct style style_default(void)
{
    /* On white paper, a tinted floor sets the corridors apart from the gaps between them. */
    const struct color cream = {0xff, 0xee, 0xb8, 0xff};
    return (struct style){.units_a_point = 1,
                          .inks = {colors[BLACK].color, cream, usual_route},
                          .background = colors[WHITE].color,
                          .labels = {"", ""}};
}

static bool is_lost_on(struct color ink, struct color ground)
{
    enum { LEAST_DIFFERENCE = 200 };
    return ground.alpha &&
           abs(ink.red - ground.red) + abs(ink.green - ground.green) + abs(ink.blue - ground.blue) <
               LEAST_DIFFERENCE;
}

/* Walls and signs are drawn on both the background and the floor, and must show on each. */
static struct color usual_wall_color(const struct style *style)
{
    bool on_dark = is_dark_color(style->background);
    if (style->ink_given[INK_FLOOR] && is_dark_color(style->inks[INK_FLOOR]) != on_dark)
        return colors[GRAY].color;
    return colors[on_dark ? WHITE : BLACK].color;
}

static struct color usual_route_color(const struct style *style)
{
    const struct color grounds[] = {style->background, style->inks[INK_FLOOR]};
    for (size_t i = 0; i < 1U + style->ink_given[INK_FLOOR]; i++)
        if (is_lost_on(usual_route, grounds[i]))
            return colors[is_dark_color(grounds[i]) ? YELLOW : NAVY].color;
    return usual_route;
}

void style_finish(struct style *style, double units_a_point)
{
    struct color *inks = style->inks;
    style->units_a_point = units_a_point;
    if (!style->ink_given[INK_WALL])
        inks[INK_WALL] = usual_wall_color(style);
    inks[INK_SIGN] = inks[INK_WALL];
    /* Light walls would not show on the usual floor, so it becomes a tint of a dark background. */
    if (!style->ink_given[INK_FLOOR] && is_dark_color(style->background) &&
        !is_dark_color(inks[INK_WALL]))
        inks[INK_FLOOR] = paint_over(style->background, colors[WHITE].color, 1, 4);
    if (!style->ink_given[INK_ROUTE])
        inks[INK_ROUTE] = usual_route_color(style);
    for (enum ink ink = INK_START; ink <= INK_GOAL; ink++)
        if (!style->ink_given[ink])
            inks[ink] = inks[INK_ROUTE];
    /*
     * A route color of "none" hides only the marks at the ends. A route is drawn only on request,
     * and an answer key without its routes would be useless.
     */
    if (!inks[INK_ROUTE].alpha)
        inks[INK_ROUTE] = usual_route_color(style);
}

static double in_units(const struct style *style, struct measure measure)
{
    return measure.amount * (measure.in_points ? style->units_a_point : 1);
}

double style_cell(const struct style *style)
{
    return style->cell.amount > 0 ? in_units(style, style->cell) : DEFAULT_CELL;
}

double style_line(const struct style *style)
{
    if (style->line.amount > 0)
        return in_units(style, style->line);
    double tenth = style_cell(style) / 10;
    if (style->cell.in_points)
        return tenth;
    /* A whole number of pixels keeps the walls sharp. */
    return fmax(floor(tenth + 0.5), 1);
}

static uint8_t hex_byte(const char *digits)
{
    return (uint8_t)(hex_value(digits[0]) * 16 + hex_value(digits[1]));
}

bool color_parse(const char *text, const char *setting, bool may_be_none, struct color *color,
                 struct error *err)
{
    if (may_be_none && same_word(text, "none")) {
        *color = (struct color){0};
        return true;
    }
    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7]) {
        *color = (struct color){hex_byte(text + 1), hex_byte(text + 3), hex_byte(text + 5), 0xff};
        return true;
    }
    const struct named_color *named = names_look_up(color_table, text);
    if (!named) {
        struct name_list known = names_join(color_table, NULL, NULL);
        struct suggestion near = names_suggest(color_table, text, strlen(text));
        if (may_be_none)
            suggestion_offer(&near, "none");
        return fail(err, SETTING("%s") " must be #rrggbb or one of %s%s, not '%.40s'%s", setting,
                    known.text, may_be_none ? ", none" : "", text, near.text);
    }
    *color = named->color;
    return true;
}
