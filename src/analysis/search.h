/*
 * Breadth-first search from one or more cells, called its origins. The search marks each cell that
 * it reaches with the way back, so its only other memory is a queue.
 */
#ifndef ANALYSIS_SEARCH_H
#define ANALYSIS_SEARCH_H

#include "src/maze/walk.h"

/* Start from {0}. It can serve one search after another. Release it with free(queue.items). */
struct search {
    cell_list queue;
    cell_id target; /* the search stops at this cell; with 0, it reaches all that it can */
    void (*visit)(void *context, cell_id cell); /* optional: called for each cell, nearest first */
    void *context;
};

/*
 * Adds an origin, and marks it MARK_END. The maze must have no marks before the first origin is
 * added. This fails only when memory runs out.
 */
bool search_from(struct search *search, struct maze *maze, cell_id cell, struct error *err);

/*
 * Runs the search, and marks each cell that it reaches with the side that leads back toward the
 * nearest origin. This fails only when memory runs out.
 */
bool search_run(struct search *search, struct maze *maze, struct error *err);

/*
 * After a search, counts the moves from a cell back to its origin. It is 0 for a cell not reached.
 */
size_t search_steps(const struct maze *maze, struct spot spot);

#endif
