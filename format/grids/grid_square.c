/*
 * The square grid, and the two that wrap it round. On a cylinder the east edge meets the west edge,
 * and on a torus the north edge meets the south edge too.
 *
 * Seeded mazes depend on the order of the sides, here and in every other grid.
 */
#include "grid.h"

const struct side square_sides[SQUARE_SIDES] = {SIDES_OF_A_SQUARE};

const struct grid grid_square = {
    .id = {"square", "four sides to a cell"},
    .sides = 4,
    .wall_sides = 4,
    .is_plain = true,
    .walls = WALL_NEXT | WALL_DOWN,
    .has_squares = true,
    .row = square_row,
};

static struct grid_row wrapping_row(const struct board *board, int32_t y)
{
    (void)y;
    return (struct grid_row){
        .length = board->width, .wraps = true, .sides = {square_sides, square_sides}};
}

static int32_t torus_row_behind(const struct board *board, int32_t y, const struct side *side)
{
    int32_t height = (int32_t)board->height;
    return (y + side->dy + height) % height;
}

/* With only two cells round, the same two cells would be neighbours on both sides. */
enum { LEAST_ROUND = 3 };

const struct grid grid_cylinder = {
    .id = {"cylinder", "squares; east meets west"},
    .sides = 4,
    .wall_sides = 4,
    .keeps_axes = true,
    .walls = WALL_NEXT | WALL_DOWN,
    .has_squares = true,
    .least_width = LEAST_ROUND,
    .refuses_shapes = true,
    .row = wrapping_row,
};

const struct grid grid_torus = {
    .id = {"torus", "and north meets south"},
    .sides = 4,
    .wall_sides = 4,
    .wraps_down = true,
    .walls = WALL_NEXT | WALL_DOWN,
    .lacks_corners = true,
    .lacks_edge = true,
    .has_squares = true,
    .far_reaching = true,
    .least_width = LEAST_ROUND,
    .least_height = LEAST_ROUND,
    .refuses_shapes = true,
    .row_behind = torus_row_behind,
    .row = wrapping_row,
};
