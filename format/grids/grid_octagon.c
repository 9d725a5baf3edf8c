/* The octagon grid: octagons where x + y is even, and small squares between them. */
#include "grid.h"

enum { N, NE, E, SE, S, SW, W, NW };
enum { WALL_SOUTHWEST = 4, WALL_SOUTHEAST = 8 };

#define UPRIGHT                                            \
    [N] = {"N", 0, -1, S, .bit = WALL_DOWN},               \
    [E] = {"E", 1, 0, W, .bit = WALL_NEXT, .owned = true}, \
    [S] = {"S", 0, 1, N, .bit = WALL_DOWN, .owned = true}, [W] = {"W", -1, 0, E, .bit = WALL_NEXT}

static const struct side square[8] = {UPRIGHT};

static const struct side octagon[8] = {
    UPRIGHT,
    [NE] = {"NE", 1, -1, SW, .bit = WALL_SOUTHWEST},
    [SE] = {"SE", 1, 1, NW, .bit = WALL_SOUTHEAST, .owned = true},
    [SW] = {"SW", -1, 1, NE, .bit = WALL_SOUTHWEST, .owned = true},
    [NW] = {"NW", -1, -1, SE, .bit = WALL_SOUTHEAST},
};

static struct grid_row octagon_row(const struct board *board, int32_t y)
{
    return (struct grid_row){.length = board->width,
                             .sides = {y % 2 ? square : octagon, y % 2 ? octagon : square}};
}

const struct grid grid_octagon = {
    .id = {"octagon", "octagons with small squares between them"},
    .sides = 8,
    .wall_sides = 8,
    .walls = WALL_BITS,
    .checkered = true,
    .row = octagon_row,
};
