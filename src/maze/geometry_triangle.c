/* The geometry of triangles, which point up and down in turn along each row. */
#include "geometry.h"

#define HALF_BASE ONE_OVER_ROOT_3

static bool points_up(struct spot spot)
{
    return (spot.x + spot.y) % 2 == 0;
}

static struct point triangle_extent(const struct board *board)
{
    return (struct point){(board->width + 1) * HALF_BASE, board->height};
}

static struct point triangle_centre(const struct board *board, struct spot spot)
{
    (void)board;
    return (struct point){(spot.x + 1) * HALF_BASE, spot.y + (points_up(spot) ? 2.0 : 1.0) / 3};
}

static struct segment triangle_edge(const struct board *board, struct spot spot, int side)
{
    (void)board;
    bool up = points_up(spot);
    struct point tip = {(spot.x + 1) * HALF_BASE, spot.y + !up};
    struct point left = {spot.x * HALF_BASE, spot.y + up};
    struct point right = {(spot.x + 2) * HALF_BASE, spot.y + up};
    struct point ends[][2] = {[TRIANGLE_BASE] = {right, left},
                              [TRIANGLE_RIGHT] = {tip, right},
                              [TRIANGLE_LEFT] = {left, tip}};
    return line_between(ends[side][!up], ends[side][up]);
}

static bool triangle_follow(const struct board *board, struct spot *spot, int side, int direction)
{
    (void)board;
    int up = points_up(*spot) ? direction : -direction;
    spot->x += side == TRIANGLE_BASE ? -2 * up : up;
    spot->y += side == TRIANGLE_BASE ? 0 : side == TRIANGLE_RIGHT ? direction : -direction;
    return true;
}

const struct geometry geometry_triangle = {
    .grid = &grid_triangle,
    .inner_radius = 1.0 / 3,
    .lane = 0.36,
    .step_across = HALF_BASE,
    .is_flat = true,
    .extent = triangle_extent,
    .centre = triangle_centre,
    .edge = triangle_edge,
    .follow = triangle_follow,

};
