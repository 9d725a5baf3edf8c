/* Rotates and flips mazes. A "turn" is any of the eight ways to do that, including none. */
#ifndef EDIT_TURN_H
#define EDIT_TURN_H

#include "src/maze/walk.h"

/* A turn is a set of these bits. Rows and columns change places first, and mirroring follows. */
enum { SWAP_AXES = 1, MIRROR_X = 2, MIRROR_Y = 4, TURNS = 8 };

/* The rotations, clockwise. */
enum {
    QUARTER_TURN = SWAP_AXES | MIRROR_X,
    HALF_TURN = MIRROR_X | MIRROR_Y,
    THREE_QUARTER_TURN = SWAP_AXES | MIRROR_Y
};

/* Whether the board's cells still lie on the same grid after the turn. */
bool board_can_turn(const struct board *board, unsigned turn);

/* Where a place of the board is after the turn. */
struct spot spot_turned(const struct board *board, unsigned turn, struct spot spot);

/* Fills `to` with the turned cells and walls, but no ends. The board must allow the turn. */
bool turn_cells(struct maze *to, const struct maze *from, unsigned turn, struct error *err);

/* Does the same, and also appends the turned ends to the header of `to`. */
bool turn_maze(struct maze *to, const struct maze *from, unsigned turn, struct error *err);

#endif
