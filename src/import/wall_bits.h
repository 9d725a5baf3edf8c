/*
 * Reads formats in which each cell lists its four walls, so that every inner wall is given twice.
 */
#ifndef IMPORT_WALL_BITS_H
#define IMPORT_WALL_BITS_H

#include "tiles.h"

/* The bit for a side is 1 << side: 1 for north, 2 for east, 4 for south and 8 for west. */
enum { ALL_WALLS = 0xf };

/*
 * Makes the maze from importer->tiles, in which each byte holds the wall bits of one cell. It lists
 * the gaps of the outer wall in importer->gaps. It fails if two cells disagree about the wall
 * between them, and reports the place of the later cell.
 */
bool maze_from_wall_bits(struct importer *importer);

#endif
