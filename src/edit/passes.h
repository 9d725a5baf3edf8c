/* Three of the edits: braiding, filling in dead ends, and mirroring. */
#ifndef EDIT_PASSES_H
#define EDIT_PASSES_H

#include "src/maze/rng.h"
#include "src/maze/walk.h"

/*
 * Turns `percent` of the dead ends into loops, by opening walls. Returns whether it removed any. If
 * memory runs out, `err` says so.
 */
bool braid_maze(struct maze *maze, uint32_t percent, struct rng rng, struct error *err);

/*
 * Fills in `percent` of the cells from the dead ends, or fewer if that would take an end, a loop or
 * a way between them. The maze must have no marks, and has none afterwards. Only memory can fail.
 */
bool thin_out(struct maze *maze, uint32_t percent, struct rng rng, struct error *err);

/*
 * Fills `to` with both halves, and appends their ends. The reflection of the start becomes the only
 * goal. Without a start, each goal stays and its reflection is a goal too. `from` must have no
 * marks and its ends placed; its marks are used during the call and cleared again.
 */
bool mirror_maze(struct maze *to, struct maze *from, struct error *err);

/* The same place in the other half of a mirrored board. */
static inline struct spot reflected(const struct board *both_halves, struct spot spot)
{
    return (struct spot){(int32_t)both_halves->width - 1 - spot.x, spot.y};
}

#endif
