/*
 * The geometry of alternating octagons and small squares. Their centres are one unit apart, so an
 * octagon and a square together are two units wide.
 */
#include "geometry.h"

#define HALF_OCTAGON 0.7071067811865476
#define HALF_SIDE (1 - HALF_OCTAGON)

static struct point octagon_extent(const struct board *board)
{
    return (struct point){board->width - 1 + 2 * HALF_OCTAGON,
                          board->height - 1 + 2 * HALF_OCTAGON};
}

static struct point octagon_centre(const struct board *board, struct spot spot)
{
    (void)board;
    return (struct point){spot.x + HALF_OCTAGON, spot.y + HALF_OCTAGON};
}

static struct segment octagon_edge(const struct board *board, struct spot spot, int side)
{
    struct point outward = bearing(side / 8.0);
    struct point middle = point_add(octagon_centre(board, spot), outward,
                                    (spot.x + spot.y) % 2 ? HALF_SIDE : HALF_OCTAGON);
    return line_between(point_add(middle, turn_right(outward), -HALF_SIDE),
                        point_add(middle, turn_right(outward), HALF_SIDE));
}

const struct geometry geometry_octagon = {
    .grid = &grid_octagon,
    .inner_radius = HALF_SIDE,
    .lane = HALF_SIDE,
    .step_across = 0.25,
    .is_flat = true,
    .extent = octagon_extent,
    .centre = octagon_centre,
    .edge = octagon_edge,
};
