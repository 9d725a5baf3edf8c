/* The geometry of flat-topped hexagons. Odd columns sit half a cell lower than even ones. */
#include "geometry.h"

#define SIDE ONE_OVER_ROOT_3

static struct point hex_extent(const struct board *board)
{
    return (struct point){(1.5 * board->width + 0.5) * SIDE,
                          board->height + (board->width > 1) * 0.5};
}

static struct point hex_centre(const struct board *board, struct spot spot)
{
    (void)board;
    return (struct point){(1.5 * spot.x + 1) * SIDE, spot.y + (spot.x % 2 ? 1 : 0.5)};
}

static struct segment hex_edge(const struct board *board, struct spot spot, int side)
{
    static const struct point corners[] = {{-SIDE / 2, -0.5}, {SIDE / 2, -0.5}, {SIDE, 0},
                                           {SIDE / 2, 0.5},   {-SIDE / 2, 0.5}, {-SIDE, 0}};
    struct point centre = hex_centre(board, spot);
    return line_between(point_add(centre, corners[side], 1),
                        point_add(centre, corners[(side + 1) % 6], 1));
}

/*
 * The stamp of a cell. `top` is the text of its top wall, which is on line `line`, and its right
 * walls are in column `right`. The sides are listed clockwise from the top.
 */
#define HEXAGON(line, top, right)                                                             \
    {                                                                                         \
        {{{(line), 1, top}},     {{(line) + 1, (right), "\\"}}, {{(line) + 2, (right), "/"}}, \
         {{(line) + 2, 1, top}}, {{(line) + 2, 0, "\\"}},       {{(line) + 1, 0, "/"}}},      \
        {                                                                                     \
            (line) + 1, (right) / 2, "."                                                      \
        }                                                                                     \
    }

/* A cell in an odd column has the same stamp, one line further down. */
#define HEXAGONS(top, width) \
    .lines = 2, .columns = (width), .cells = {HEXAGON(0, top, width), HEXAGON(1, top, width)}

static const struct stamps narrowest_stamps = {HEXAGONS("_", 2)};
static const struct stamps narrow_stamps = {HEXAGONS("__", 3), .narrower = &narrowest_stamps};
static const struct stamps stamps = {HEXAGONS("___", 4), .narrower = &narrow_stamps};

const struct geometry geometry_hex = {
    .grid = &grid_hex,
    .inner_radius = 0.5,
    .lane = SIDE / 2,
    .is_flat = true,
    .extent = hex_extent,
    .centre = hex_centre,
    .edge = hex_edge,
    .stamps = &stamps,
};
