/* The hex grid: hexagons with flat tops. Odd columns stand half a cell lower, so a row zigzags. */
#include "grid.h"

enum { HEX_N, HEX_NE, HEX_SE, HEX_S, HEX_SW, HEX_NW };
enum { WALL_DOWN_LEFT = 4, WALL_DOWN_RIGHT = 8 };

static const struct side high[] = {
    [HEX_N] = {"N", 0, -1, HEX_S, .bit = WALL_DOWN},
    [HEX_NE] = {"NE", 1, -1, HEX_SW, .bit = WALL_DOWN_LEFT},
    [HEX_SE] = {"SE", 1, 0, HEX_NW, .bit = WALL_NEXT, .owned = true},
    [HEX_S] = {"S", 0, 1, HEX_N, .bit = WALL_DOWN, .owned = true},
    [HEX_SW] = {"SW", -1, 0, HEX_NE, .bit = WALL_NEXT},
    [HEX_NW] = {"NW", -1, -1, HEX_SE, .bit = WALL_DOWN_RIGHT},
};

static const struct side low[] = {
    [HEX_N] = {"N", 0, -1, HEX_S, .bit = WALL_DOWN},
    [HEX_NE] = {"NE", 1, 0, HEX_SW, .bit = WALL_NEXT, .owned = true},
    [HEX_SE] = {"SE", 1, 1, HEX_NW, .bit = WALL_DOWN_RIGHT, .owned = true},
    [HEX_S] = {"S", 0, 1, HEX_N, .bit = WALL_DOWN, .owned = true},
    [HEX_SW] = {"SW", -1, 1, HEX_NE, .bit = WALL_DOWN_LEFT, .owned = true},
    [HEX_NW] = {"NW", -1, 0, HEX_SE, .bit = WALL_NEXT},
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
