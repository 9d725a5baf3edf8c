/* The triangle grid. A cell points up where x + y is even, and down where it is odd. */
#include "grid.h"

static const struct side up[] = {
    [TRIANGLE_BASE] = {"S", 0, 1, TRIANGLE_BASE, .bit = WALL_DOWN, .owned = true},
    [TRIANGLE_RIGHT] = {"E", 1, 0, TRIANGLE_LEFT, .bit = WALL_NEXT, .owned = true},
    [TRIANGLE_LEFT] = {"W", -1, 0, TRIANGLE_RIGHT, .bit = WALL_NEXT},
};

static const struct side down[] = {
    [TRIANGLE_BASE] = {"N", 0, -1, TRIANGLE_BASE, .bit = WALL_DOWN},
    [TRIANGLE_RIGHT] = {"E", 1, 0, TRIANGLE_LEFT, .bit = WALL_NEXT, .owned = true},
    [TRIANGLE_LEFT] = {"W", -1, 0, TRIANGLE_RIGHT, .bit = WALL_NEXT},
};

static struct grid_row triangle_row(const struct board *board, int32_t y)
{
    bool even = y % 2 == 0;
    return (struct grid_row){.length = board->width, .sides = {even ? up : down, even ? down : up}};
}

const struct grid grid_triangle = {
    .id = {"triangle", "three sides to a cell"},
    .sides = 3,
    .wall_sides = 3,
    .walls = WALL_NEXT | WALL_DOWN,
    .checkered = true,
    .row = triangle_row,
};
