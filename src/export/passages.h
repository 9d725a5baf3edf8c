/* Writes the passages of a maze as pairs of cells, for the formats that list them. */
#ifndef EXPORT_PASSAGES_H
#define EXPORT_PASSAGES_H

#include "src/maze/walk.h"

/*
 * A pair is written as `before`, X,Y, `between`, X,Y and `after`. `separator` goes between one pair
 * and the next. Each text may be at most 16 bytes long.
 */
struct pair_style {
    const char *before, *between, *after, *separator;
};

/* Writes each passage once, in reading order, starting from the cell that stores its wall. */
void put_passages(struct sink *out, const struct maze *maze, struct pair_style style);

#endif
