/* The square grid. Seeded mazes depend on the order of the sides, here and in every other grid. */
#include "grid.h"

static const struct side sides[] = {SIDES_OF_A_SQUARE};

static struct grid_row square_row(const struct board *board, int32_t y)
{
    (void)y;
    return (struct grid_row){.length = board->width, .sides = {sides, sides}};
}

const struct grid grid_square = {
    .id = {"square", "four sides to a cell"},
    .sides = 4,
    .wall_sides = 4,
    .is_plain = true,
    .walls = WALL_NEXT | WALL_DOWN,
    .has_squares = true,
    .row = square_row,
};
