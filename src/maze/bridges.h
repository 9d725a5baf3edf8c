/* Joins the separate pieces of a shape with as few corridors as possible, and the shortest ones. */
#ifndef MAZE_BRIDGES_H
#define MAZE_BRIDGES_H

#include "walk.h"

/*
 * Takes every marked cell of `map` as part of a piece, and gives `mark` to the cells of the new
 * corridors. Fails if the pieces cannot all be joined, or if memory runs out.
 */
bool bridge_pieces(struct maze *map, int mark, struct error *err);

#endif
