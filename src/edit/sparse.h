/* Fills a maze in from its dead ends. */
#ifndef EDIT_SPARSE_H
#define EDIT_SPARSE_H

#include "src/maze/rng.h"
#include "src/maze/walk.h"

/*
 * Removes `percent` of the cells, or fewer if that would take an end, a loop or a way between them.
 * The maze must have no marks, and has none afterwards. `list` is working memory, which the caller
 * frees. False only when memory runs out.
 */
bool thin_out(struct maze *maze, uint32_t percent, struct rng rng, cell_list *list,
              struct error *err);

#endif
