/*
 * The floors grid: several floors of squares, stored one after another in the rows. Stairs join
 * cells that have the same position on neighbouring floors.
 */
#include "grid.h"

#define UP                                                                                       \
    [UPSTAIRS] = {"UP",           0,         0, DOWNSTAIRS, .bit = WALL_UPSTAIRS, .owned = true, \
                  .hidden = true, .climb = 1}
#define DOWN \
    [DOWNSTAIRS] = {"DOWN", 0, 0, UPSTAIRS, .bit = WALL_UPSTAIRS, .hidden = true, .climb = -1}

enum { FIRST, BETWEEN, LAST };

static const struct side sides[][6] = {
    [FIRST] = {SIDES_OF_A_SQUARE, UP},
    [BETWEEN] = {SIDES_OF_A_SQUARE, UP, DOWN},
    [LAST] = {SIDES_OF_A_SQUARE, DOWN},
};

static struct grid_row floors_row(const struct board *board, int32_t y)
{
    int32_t height = floor_height(board);
    int variant = y < height ? FIRST : y < (int32_t)board->height - height ? BETWEEN : LAST;
    return (struct grid_row){.length = board->width, .sides = {sides[variant], sides[variant]}};
}

/* A step north or south off any floor leaves the board, and does not reach the next floor. */
static int32_t floors_row_behind(const struct board *board, int32_t y, const struct side *side)
{
    int32_t height = floor_height(board);
    int32_t on_floor = y % height + side->dy;
    if (on_floor < 0 || on_floor == height)
        return on_floor < 0 ? -1 : (int32_t)board->height;
    return y + side->dy + side->climb * height;
}

static struct spot middle_of_last_floor(const struct board *board)
{
    return (struct spot){(int32_t)board->width / 2,
                         (int32_t)board->height - (floor_height(board) + 1) / 2};
}

const struct grid grid_floors = {
    .id = {"floors", "squares with stairs; see --floors"},
    .sides = 6,
    .wall_sides = 4,
    .base = &grid_square,
    .walls = WALL_NEXT | WALL_DOWN | WALL_UPSTAIRS,
    .has_squares = true,
    .has_floors = true,
    .far_reaching = true,
    .refuses_shapes = true,
    .middle = middle_of_last_floor,
    .row_behind = floors_row_behind,
    .row = floors_row,
};
