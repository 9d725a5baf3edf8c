/*
 * Finds a rectangular maze of squares in a picture. Its walls lie in evenly spaced bands, so the
 * spacing is the widest that leaves every edge between wall and floor inside a band.
 */
#ifndef IMPORT_RULING_H
#define IMPORT_RULING_H

#include "src/import/tiles.h"

/* A pixel that is no wall, but too gray to be sure that it is floor. */
enum { PIXEL_FAINT = 2 };

/*
 * `pixels` are TILE_WALL, TILE_FLOOR or PIXEL_FAINT. If they show such a maze, it is left in
 * importer->tiles as a lattice. False if they do not, and on failure.
 */
bool find_ruled_maze(struct importer *importer, const struct bitmap *pixels);

#endif
