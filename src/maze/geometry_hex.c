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

const struct geometry geometry_hex = {
    .grid = &grid_hex,
    .inner_radius = 0.5,
    .lane = SIDE / 2,
    .step_across = SIDE / 2,
    .is_flat = true,
    .extent = hex_extent,
    .centre = hex_centre,
    .edge = hex_edge,

};
