/* Tells what lies between two neighbouring cells on one floor of any grid of squares. */
#ifndef TEXT_GAPS_OF_FLOOR_H
#define TEXT_GAPS_OF_FLOOR_H

#include "src/maze/walk.h"

/*
 * A rail is the side of a crossing in a weave. A seam is a passage that leaves one edge of a
 * cylinder or torus and continues at the opposite edge.
 */
enum gap { GAP_OPEN, GAP_WALL, GAP_RAIL, GAP_SEAM, GAPS };

/* The rows of one floor. A maze without floors counts as a single floor. */
struct floor {
    const struct maze *maze;
    int32_t top, height; /* in rows */
};

/* Returns the floor that holds row `y`. */
static inline struct floor floor_at(const struct maze *maze, int32_t y)
{
    int32_t height = floor_height(&maze->header.board);
    return (struct floor){maze, y - y % height, height};
}

/* Whether there is a cell at this spot and it belongs to this floor. */
bool floor_has_cell(const struct floor *floor, struct spot spot);

/* Returns what lies on the NORTH or WEST side of a spot, which may be just outside the floor. */
enum gap gap_before(const struct floor *floor, struct spot spot, int side);

#endif
