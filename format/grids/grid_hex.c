/* The hex grid: hexagons with flat tops. Odd columns stand half a cell lower, so a row zigzags. */
#include "grid.h"

enum { N, NE, SE, S, SW, NW };
enum { WALL_DOWN_LEFT = 4, WALL_DOWN_RIGHT = 8 };

static const struct side high[] = {
    [N] = {"N", 0, -1, S, .bit = WALL_DOWN},
    [NE] = {"NE", 1, -1, SW, .bit = WALL_DOWN_LEFT},
    [SE] = {"SE", 1, 0, NW, .bit = WALL_NEXT, .owned = true},
    [S] = {"S", 0, 1, N, .bit = WALL_DOWN, .owned = true},
    [SW] = {"SW", -1, 0, NE, .bit = WALL_NEXT},
    [NW] = {"NW", -1, -1, SE, .bit = WALL_DOWN_RIGHT},
};

static const struct side low[] = {
    [N] = {"N", 0, -1, S, .bit = WALL_DOWN},
    [NE] = {"NE", 1, 0, SW, .bit = WALL_NEXT, .owned = true},
    [SE] = {"SE", 1, 1, NW, .bit = WALL_DOWN_RIGHT, .owned = true},
    [S] = {"S", 0, 1, N, .bit = WALL_DOWN, .owned = true},
    [SW] = {"SW", -1, 1, NE, .bit = WALL_DOWN_LEFT, .owned = true},
    [NW] = {"NW", -1, 0, SE, .bit = WALL_NEXT},
};

static struct grid_row hex_row(const struct board *board, int32_t y)
{
    (void)y;
    return (struct grid_row){.length = board->width, .sides = {high, low}};
}

const struct grid grid_hex = {
    .id = {"hex", "a honeycomb"},
    .sides = 6,
    .wall_sides = 6,
    .walls = WALL_NEXT | WALL_DOWN | WALL_DOWN_LEFT | WALL_DOWN_RIGHT,
    .row = hex_row,
};
