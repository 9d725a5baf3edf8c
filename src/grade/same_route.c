/* Compares two routes step by step, whether each is written in moves, with counts or in cells. */
#include "reply.h"

#include <string.h>

/* A route that is being read as runs of equal steps. */
struct route_steps {
    struct answer answer;
    const struct known_board *known;
    bool has_moves;
    struct spot spot;
    const char *name; /* of the side that the current step takes, or "" for a jump to `spot` */
    uint64_t count;   /* how many such steps are left; 0 at the end of the route */
};

static void read_steps(struct route_steps *steps)
{
    const struct board *board = steps->known->board;
    while (steps->count == 0) {
        struct answer_item item = {0};
        if (!is_move_or_cell(answer_next(&steps->answer, &item)))
            return;
        struct spot cell =
            steps->known->row_first ? (struct spot){item.cell.y, item.cell.x} : item.cell;
        if (item.kind == ITEM_MOVE) {
            steps->name = item.move.name ? item.move.name
                                         : board_side(board, steps->spot, item.move.side)->name;
            steps->count = item.count;
        } else if (!steps->has_moves && (steps->name || !same_spot(cell, steps->spot))) {
            int side = board_holds(board, steps->spot) ? board_side_toward(board, steps->spot, cell)
                                                       : NO_SIDE;
            steps->name = side == NO_SIDE ? "" : board_side(board, steps->spot, side)->name;
            steps->spot = cell;
            steps->count = 1;
        }
    }
}

bool are_same_route(const struct known_board *known, struct answer first, struct answer second)
{
    struct route_steps a = {first, known, is_made_of_moves(first), .spot = known->start};
    struct route_steps b = {second, known, is_made_of_moves(second), .spot = known->start};
    for (;;) {
        read_steps(&a);
        read_steps(&b);
        if (a.count == 0 || b.count == 0)
            return a.count == b.count;
        if (strcmp(a.name, b.name) != 0 || (!*a.name && !same_spot(a.spot, b.spot)))
            return false;
        uint64_t shared = a.count < b.count ? a.count : b.count;
        a.count -= shared;
        b.count -= shared;
    }
}
