/* Braiding: opens a wall at dead ends, which turns them into loops. */
#ifndef EDIT_BRAID_H
#define EDIT_BRAID_H

#include "src/maze/rng.h"
#include "src/maze/walk.h"

/* Starts as {0}; keep it between mazes to reuse its memory, then free dead_ends.items. */
struct braid {
    struct rng rng;
    cell_list dead_ends;
    bool opened_any; /* whether it removed a dead end of the last maze */
};

/* Removes `percent` of the dead ends by opening walls. False only when memory runs out. */
bool braid_maze(struct braid *braid, struct maze *maze, uint32_t percent, struct error *err);

#endif
