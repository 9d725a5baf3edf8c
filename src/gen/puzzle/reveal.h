/*
 * Draws a route that passes through every cell of a picture, so that shading the solution reveals
 * it. The picture is laid out in "blocks" of two by two cells.
 */
#ifndef PUZZLE_REVEAL_H
#define PUZZLE_REVEAL_H

#include "src/codec/bitmap.h"
#include "src/maze/outline.h"
#include "src/maze/rng.h"
#include "src/maze/walk.h"

enum { BLOCK_SIDE = 2 };

/* Both of these have one place for each block of the picture, without a margin. */
struct hidden_picture {
    struct bitmap ink;
    struct outline blocks; /* the ink, and the bridges that join its pieces */
};

struct reveal {
    const struct hidden_picture *picture; /* which goes in the middle of the maze */
    struct maze *maze;                    /* a full rectangle of squares */
    struct rng rng;
    struct error *err;

    struct end start, goal;
    cell_list route; /* the caller frees it at the end */
};

/*
 * Chooses the ends and the route, and carves the rest of the maze into separate loops that look
 * like the route. Those are for design_puzzle to make into decoys. False only when memory runs out.
 */
bool draw_reveal(struct reveal *reveal);

#endif
