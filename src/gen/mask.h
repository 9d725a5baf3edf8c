/* A mask is a picture, as text, PNG or Netpbm, that says which places of a board have cells. */
#ifndef GEN_MASK_H
#define GEN_MASK_H

#include "src/codec/bitmap.h"
#include "src/maze/outline.h"

/*
 * Reads a whole file into pixels that are 1 for a cell and 0 for none. The caller frees them. In a
 * silhouette, the cells are all the pixels that the background does not reach from the edge.
 */
bool mask_read(struct bitmap *mask, struct lines *lines, bool silhouette);

/* Returns the width and the height of a mask without its blank margin. They are 0 if it is blank.
 */
struct spot mask_ink_size(const struct bitmap *mask);

/* Swaps the places that have a cell with those that have none. */
void mask_invert(struct bitmap *mask);

/* Makes an outline with a cell for each pixel. `rule` says what to do with separate pieces. */
bool outline_from_mask(struct outline *outline, const struct grid *grid, const struct bitmap *mask,
                       enum pieces_rule rule, struct error *err);

/*
 * Scales the picture, without its blank margin, to be as large as fits in the board `most`. It
 * keeps its proportions, so it may come out smaller than that. `scaled` starts as {0}, and the
 * caller frees it. *wrong_percent is how many pixels the scaling changed, as a share of those that
 * were set.
 */
bool mask_scale(struct bitmap *scaled, struct board most, const struct bitmap *mask,
                uint64_t *wrong_percent, struct error *err);

#endif
