/*
 * Finds a rectangular maze of square cells in a picture. Its walls lie in evenly spaced bands, like
 * the lines on ruled paper. The spacing is the widest that puts every edge between wall and floor
 * inside a band.
 */
#ifndef IMPORT_RULING_H
#define IMPORT_RULING_H

#include "src/import/tiles.h"

/* This marks a pixel that is too light to be wall, but too dark to be surely floor. */
enum { PIXEL_FAINT = 2 };

/*
 * Each of `pixels` is TILE_WALL, TILE_FLOOR or PIXEL_FAINT. If they show such a maze, this stores
 * it in importer->tiles as a lattice and returns true. It returns false if they do not, and on
 * failure, which sets importer->err.
 */
bool find_ruled_maze(struct importer *importer, const struct bitmap *pixels);

#endif
