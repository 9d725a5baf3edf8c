/*
 * Tunnels and stairs. Any algorithm first carves plain squares, a floor at a time. These then add
 * their own passages, and close as many others as keep the maze perfect.
 */
#ifndef GEN_EXTRAS_H
#define GEN_EXTRAS_H

#include "src/maze/rng.h"
#include "src/maze/walk.h"

/* The caller sets the first three members. The lists keep their memory; free them at the end. */
struct extras {
    struct maze *maze;
    uint32_t percent; /* of the cells */
    struct error *err;
    struct rng rng;
    cell_list sets, list;
};

bool add_tunnels(struct extras *extras);
bool add_stairs(struct extras *extras);

/* What those two share. Work goes by runs of this many cell ids, which stay in the cache. */
enum { RUN_OF_CELLS = 1 << 14 };
enum { MARK_MOUTH = 1, MARK_SERVED_MOUTH, MARK_CROSSING, MARK_KEPT };

bool extras_begin(struct extras *extras);

/* Takes one from the list at random. */
static inline uint32_t take_any(cell_list *list, struct rng *rng)
{
    uint32_t *place = &list->items[rng_below(rng, (uint32_t)list->count)];
    uint32_t taken = *place;
    *place = list->items[--list->count];
    return taken;
}

/*
 * Once the extra passages are in the sets, and their ends are MARK_MOUTH, settles all the others.
 */
void extras_settle(struct extras *extras, uint64_t regions);

#endif
