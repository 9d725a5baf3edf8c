/* The square grid. Seeded mazes depend on the order of the sides, here and in every other grid. */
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
