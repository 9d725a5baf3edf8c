/* The table of grids, and the functions that work on a board of any grid. */
#include "grid.h"

#include "../base/characters.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const void *grid_table(size_t index)
{
    static const struct grid *const grids[] = {&grid_square,   &grid_hex,     &grid_triangle,
                                               &grid_polar,    &grid_octagon, &grid_weave,
                                               &grid_cylinder, &grid_torus,   &grid_floors};
    return index < COUNT_OF(grids) ? grids[index] : NULL;
}

struct grid_word board_word(const struct board *board)
{
    struct grid_word word;
    char *end = append_text(word.text, board->grid->id.name);
    if (board->floors)
        snprintf(end, sizeof word.text - strlen(word.text), "%" PRIu32, board->floors);
    return word;
}

bool board_set_word(struct board *board, const char *word)
{
    for (size_t i = 0; (board->grid = grid_table(i)); i++) {
        size_t length = strlen(board->grid->id.name);
        uint64_t floors = 0;
        if (strncmp(board->grid->id.name, word, length) != 0)
            continue;
        const char *rest = word + length;
        bool has_count =
            *rest != '0' && parse_number(rest, &floors) && floors >= 2 && floors <= MAX_FLOORS;
        board->floors = (uint32_t)floors;
        return board->grid->has_floors ? has_count : !*rest;
    }
    return false;
}

bool board_check_shape(const struct board *board, struct error *err)
{
    const struct grid *grid = board->grid;
    uint32_t width = grid->width_for ? grid->width_for(board->height) : board->width;
    if (width != board->width)
        return fail(err, "a %s maze of height %" PRIu32 " has width %" PRIu32 ", not %" PRIu32,
                    grid->id.name, board->height, width, board->width);
    if (board->width < grid->least_width || board->height < grid->least_height)
        return fail(err, "a side of a %s that wraps must be 3 or more", grid->id.name);
    if (board->height > MAX_SIDE_LENGTH)
        return fail(err, "all floors together can have at most %d rows", MAX_SIDE_LENGTH);
    if (board->floors && board->height % board->floors)
        return fail(err, "%" PRIu32 " floors cannot share %" PRIu32 " rows", board->floors,
                    board->height);
    return true;
}

bool board_check_size(const struct board *board, struct error *err)
{
    if ((uint64_t)board->width * board->height <= MAX_CELLS)
        return true;
    return fail(err, "%" PRIu32 " by %" PRIu32 " is too large to hold whole: the limit is %d cells",
                board->width, board->height, MAX_CELLS);
}

int board_find_side(const struct board *board, struct spot spot, const char *name)
{
    for (int side = 0; side < board->grid->sides; side++) {
        const char *known = board_side(board, spot, side)->name;
        if (known && same_text(known, name))
            return side;
    }
    return NO_SIDE;
}

struct owned_walls owned_walls_of(const struct grid *grid, struct grid_row row)
{
    struct owned_walls owned = {
        .missing = {grid->walls, grid->walls}, .grid = grid, .sides = {row.sides[0], row.sides[1]}};
    const struct side *side_of_bit[WALL_BITS + 1] = {0};
    for (int parity = 1; parity >= 0; parity--) {
        for (const struct side *side = row.sides[parity]; side < row.sides[parity] + grid->sides;
             side++) {
            if (side->owned) {
                side_of_bit[side->bit] = side;
                owned.missing[parity] &= ~side->bit;
            }
        }
    }
    owned.next = side_of_bit[WALL_NEXT];
    for (unsigned bit = WALL_DOWN; bit <= grid->walls; bit *= 2)
        if (side_of_bit[bit])
            owned.down[owned.down_count++] = side_of_bit[bit];
    return owned;
}
