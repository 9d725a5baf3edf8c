/*
 * The outlines that the shape setting offers. They are worked out in whole numbers, because a seed
 * must give the same maze on every machine.
 */
#ifndef GEN_SHAPES_H
#define GEN_SHAPES_H

#include "src/maze/outline.h"

struct shape {
    struct named id;
    /*
     * Tells whether a point is inside. Both arguments are measured from the middle of the board, in
     * millionths of the way to its edge. Shapes are symmetric, so `across` is never negative.
     */
    bool (*holds)(int64_t across, int64_t down);
    const struct regular_shape *regular; /* optional: its forms on some grids, ending with {0} */
    /* The tips and notches of its right half, in thousandths of the way to the board's edge. */
    const struct spot *tips;
    size_t tip_count;
};

name_table shape_table;

/*
 * Returns by how many clockwise quarter turns an edit has turned a maze of this shape, or -1 if the
 * maze's cells do not make the shape at all.
 */
int shape_turns(const struct shape *shape, const struct maze *maze);

/*
 * Makes the outline of a shape that fills the board. It keeps only the largest piece, since a small
 * board can break the tips off a shape. It fails as outline_begin and outline_finish do.
 */
bool outline_from_shape(struct outline *outline, struct board board, const struct shape *shape,
                        struct error *err);

#endif
