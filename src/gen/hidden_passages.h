/*
 * Adds tunnels or stairs to a maze. An algorithm first carves plain squares, one floor at a time.
 * The functions here then add their own passages, and close enough others to keep the maze perfect.
 */
#ifndef GEN_HIDDEN_PASSAGES_H
#define GEN_HIDDEN_PASSAGES_H

#include "src/maze/rng.h"
#include "src/maze/walk.h"

/*
 * The caller sets the first five members and zeroes the two lists. The lists keep their memory from
 * one maze to the next, and the caller frees their items at the end.
 */
struct hidden_passages {
    struct maze *maze;
    uint32_t percent;      /* how many of the cells should be crossings, or have stairs */
    uint32_t least_stairs; /* from each floor to the next, if they fit */
    struct error *err;
    struct rng rng;
    cell_list sets, list; /* the union-find sets of connected cells, and scratch */
};

/* Each needs a carved maze with no marks, and returns false if memory runs out. */
bool add_tunnels(struct hidden_passages *work);
bool add_stairs(struct hidden_passages *work);

/*
 * The rest is used only by tunnels.c and stairs.c. They work through the maze in runs of this many
 * cell ids, so that the cells in use stay in the cache.
 */
enum { RUN_OF_CELLS = 1 << 14 };
enum {
    MARK_ENTRANCE = 1,    /* a cell at one end of a tunnel or of stairs */
    MARK_JOINED_ENTRANCE, /* the same, once it has an ordinary passage too */
    MARK_CROSSING,        /* a cell that a tunnel runs under */
    MARK_KEPT,            /* a cell that must not become a crossing */
};

/* Puts every cell in a set of its own. Returns false if memory runs out. */
bool start_cell_sets(struct hidden_passages *work);

/* Removes a random item from a list that is not empty, and returns it. */
static inline uint32_t take_any(cell_list *list, struct rng *rng)
{
    uint32_t *place = &list->items[rng_below(rng, (uint32_t)list->count)];
    uint32_t taken = *place;
    *place = list->items[--list->count];
    return taken;
}

/*
 * Opens or closes the ordinary walls to make the maze perfect, and clears the marks. The caller
 * must have joined the sets along each tunnel or stairs, and marked the cells at their ends.
 * `regions` is the number of sets of cells that this left.
 */
void make_perfect_again(struct hidden_passages *work, uint64_t regions);

#endif
