/* The reader's checks for a grid whose passages can skip rows, which need the whole maze. */
#include "reader.h"

#include <inttypes.h>

bool wall_leads_nowhere(struct spot spot, unsigned bit, struct error *err)
{
    return fail(err, "cell %" PRId32 ",%" PRId32 " is open toward no cell: its bit %u must be set",
                spot.x, spot.y, bit);
}

static bool holds_cell(const struct board *board, const uint8_t *cells, struct spot spot)
{
    return board_holds(board, spot) &&
           cells[(size_t)spot.y * board->width + (size_t)spot.x] != NO_CELL;
}

static bool check_side(const struct board *board, const uint8_t *cells, int32_t y, int side,
                       struct error *err)
{
    const struct side *rule = board_side(board, (struct spot){0, y}, side);
    const uint8_t *row = cells + (size_t)y * board->width;
    uint32_t behind = (uint32_t)row_behind(board, y, rule);
    int32_t width = (int32_t)board->width;
    /* If the row behind has no missing cells, only the last cells of this row can lead nowhere. */
    bool solid = behind < board->height &&
                 !memchr(cells + (size_t)behind * board->width, NO_CELL, board->width);
    for (struct spot spot = {solid ? MAX(width - rule->dx, 0) : 0, y}; spot.x < width; spot.x++)
        if (!(row[spot.x] & rule->bit) &&
            !holds_cell(board, cells, board_across(board, spot, side)))
            return wall_leads_nowhere(spot, rule->bit, err);
    return true;
}

bool check_whole_maze(const struct header *header, const uint8_t *cells, struct error *err)
{
    const struct board *board = &header->board;
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        for (int side = 0; side < board->grid->sides; side++)
            if (board_side(board, (struct spot){0, y}, side)->owned &&
                !check_side(board, cells, y, side, err))
                return false;
        if (board->grid->check_row && !board->grid->check_row(board, cells, y, err))
            return false;
    }
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        if (!holds_cell(board, cells, end->spot))
            return end_not_a_cell(end, err);
        if (end->side != NO_SIDE &&
            holds_cell(board, cells, board_across(board, end->spot, end->side)))
            return end_opens_inward(board, end, err);
    }
    return true;
}
