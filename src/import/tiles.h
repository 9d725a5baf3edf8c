/* Makes a maze from tiles: as walls round cells, or with a cell for each floor tile. */
#ifndef IMPORT_TILES_H
#define IMPORT_TILES_H

#include "doubts.h"
#include "gaps.h"
#include "importer.h"
#include "tile_lines.h"

enum { TRAIT_ROWS = 3 };

/* Makes room for tiles, all wall. */
bool tiles_make(struct importer *importer, uint64_t width, uint64_t height);

/* Begins a maze, walled in and without ends. */
bool maze_begin(struct importer *importer, uint32_t width, uint32_t height);

/* Reads the tiles as walls round cells. */
bool maze_from_lattice(struct importer *importer);

/* Makes a cell of each floor tile. */
bool maze_from_floor(struct importer *importer, bool has_ends);

/* Swaps wall and floor, if --invert asks for that. */
void tiles_apply_invert(struct importer *importer);

/* As a lattice if they are one, and otherwise as floor, unless they look like something else. */
bool maze_from_tiles(struct importer *importer, struct spaces spaces);

#endif
