/*
 * How a picture of a maze should look: its sizes, colors and labels. A "unit" here is what the
 * picture is measured in, which is a pixel, or in a PDF a point.
 */
#ifndef SCENE_STYLE_H
#define SCENE_STYLE_H

#include "length.h"

#include "format/header.h"
#include "src/canvas/canvas.h"

enum { MIN_CELL = 2, DEFAULT_CELL = 20, MAX_CELL = 1000, DEFAULT_DPI = 300 };

/*
 * An ink is the color of one part of a picture. Each is drawn over those before it. INK_SIGN is for
 * signs such as those of stairs, and has the color of the walls.
 */
enum ink { INK_WALL, INK_FLOOR, INK_ROUTE, INK_SIGN, INK_START, INK_GOAL, INKS };

_Static_assert((int)INKS == MAX_INKS, "a canvas takes a color for each of its inks");

/* One of the two ways to draw a maze: as walls, or as corridors. drawing_style_table lists them. */
struct drawing_style {
    struct named id;
    bool draws_corridors;
};

name_table drawing_style_table;

/* How to draw the edge of a shape: smooth, or in steps. outline_style_table lists them. */
struct outline_style {
    struct named id;
    bool is_smooth;
};

name_table outline_style_table;

/* Start from style_default, change what the user asked for, and then call style_finish. */
struct style {
    const struct drawing_style *kind;    /* null for the one that suits the grid */
    const struct outline_style *outline; /* null for the one that suits the maze */
    struct measure cell, line;           /* an amount of 0 takes the default */
    int dpi;                             /* 0 unless it was given */
    double units_a_point;                /* how many units make one point on paper */
    struct color inks[INKS];             /* A transparent ink is not drawn. */
    bool ink_given[INKS];                /* The user chose this ink. */
    struct color background;
    const char *labels[DOOR]; /* of the start and the goal; empty for none */
    /* The pictures for the start and the goal, or null. */
    const struct image *end_images[ROLES];
};

struct style style_default(void);

/* Sets the scale, and the inks whose defaults depend on other inks. */
void style_finish(struct style *style, double units_a_point);

/* These return the height of a cell and the width of a wall, in units. */
double style_cell(const struct style *style);
double style_line(const struct style *style);

/* Whether the user gave a length or a resolution, so that the picture has a size on paper. */
static inline bool has_true_size(const struct style *style)
{
    return style->cell.in_points || style->line.in_points || style->dpi;
}

static inline bool has_images(const struct style *style)
{
    return style->end_images[START] || style->end_images[GOAL];
}

static inline enum ink ink_of(enum role role)
{
    return role == START ? INK_START : INK_GOAL;
}

/*
 * Reads #rrggbb or the name of a color. If `may_be_none` is set, it also reads "none", which is
 * transparent. Otherwise it fails, with a message that names `setting`.
 */
bool color_parse(const char *text, const char *setting, bool may_be_none, struct color *color,
                 struct error *err);

#endif
