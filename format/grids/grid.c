/* The table of grids, and the functions that work on a board of any grid. */
#include "grid.h"

#include "../base/array.h"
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
    size_t length = strlen(board->grid->id.name);
    memcpy(word.text, board->grid->id.name, length + 1);
    if (board->floors)
        snprintf(word.text + length, sizeof word.text - length, "%" PRIu32, board->floors);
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

bool board_holds(const struct board *board, struct spot spot)
{
    return (uint32_t)spot.y < board->height && (uint32_t)spot.x < board_row(board, spot.y).length;
}

const struct side *board_side(const struct board *board, struct spot spot, int side)
{
    struct grid_row row = board_row(board, spot.y);
    return row_side(&row, spot.x, side);
}

struct spot board_across(const struct board *board, struct spot spot, int side)
{
    struct grid_row row = board_row(board, spot.y);
    const struct side *rule = row_side(&row, spot.x, side);
    return (struct spot){row_across(&row, spot.x, rule), row_behind(board, spot.y, rule)};
}

int board_find_side(const struct board *board, struct spot spot, const char *name)
{
    for (int side = 0; side < board->grid->sides; side++) {
        const char *known = board_side(board, spot, side)->name;
        if (known && strcmp(known, name) == 0)
            return side;
    }
    return NO_SIDE;
}

int board_side_toward(const struct board *board, struct spot from, struct spot to)
{
    for (int side = 0; side < board->grid->sides; side++)
        if (board_side(board, from, side)->name && same_spot(board_across(board, from, side), to))
            return side;
    return NO_SIDE;
}

const struct side *row_owned_side(const struct grid *grid, const struct grid_row *row, unsigned bit)
{
    for (int parity = 0; parity < 2; parity++)
        for (int side = 0; side < grid->sides; side++)
            if (row->sides[parity][side].owned && row->sides[parity][side].bit == bit)
                return &row->sides[parity][side];
    return NULL;
}
