/* Joins a maze of squares to its reflection on the right. */
#ifndef EDIT_MIRROR_H
#define EDIT_MIRROR_H

#include "src/maze/rooms.h"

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
