/*
 * Breadth-first search from one or more cells, called its origins. The search marks each cell that
 * it reaches with the way back, so its only other memory is a queue.
 */
#ifndef ANALYSIS_SEARCH_H
#define ANALYSIS_SEARCH_H

#include "src/maze/walk.h"

/* Is given the cells that a search reaches, nearest first, one or more in each call. */
typedef void search_visitor(void *context, const uint32_t *cells, size_t count);

/* Start from {0}. It can serve one search after another. Release it with free(queue.items). */
struct search {
    cell_list queue;
    cell_id target;        /* the search stops at this cell; with 0, it reaches all that it can */
    search_visitor *visit; /* optional; it is not given the target */
    void *context;
    bool keeps_cells; /* leave every cell that was reached in the queue, nearest first */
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

/* Makes a whole search from one cell, whose region must have no marks. `visit` may be null. */
bool search_region(struct maze *maze, cell_id origin, search_visitor *visit, void *context,
                   struct error *err);

/* Unmarks just the cells that a search with keeps_cells has reached, even one that failed. */
void search_clear_marks(const struct search *search, struct maze *maze);

/* After a search, returns the cell before one that it reached. The cell must not be an origin. */
static ALWAYS_INLINE cell_id search_step_back(struct walk walk, cell_id cell)
{
    return cell_behind(walk, cell, marked_side(get_mark(walk, cell)));
}

/* After a search, counts the moves from a cell to its origin, or gives 0 if it was not reached. */
size_t search_steps(const struct maze *maze, struct spot spot);

#endif
