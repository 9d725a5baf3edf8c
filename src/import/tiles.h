/*
 * Makes importer->maze from importer->tiles. Tiles can be read in two ways: as a lattice, in which
 * they show the walls round cells (see tile_lines.h), or as a tile map, in which each floor tile is
 * a cell.
 *
 * Each call that returns a bool returns false on failure, with the cause in importer->err.
 */
#ifndef IMPORT_TILES_H
#define IMPORT_TILES_H

#include "doubts.h"
#include "gaps.h"
#include "importer.h"
#include "tile_lines.h"

/* importer->row_traits has room for this many rows of tiles. */
enum { TRAIT_ROWS = 3 };

/*
 * Sizes importer->tiles and fills it with wall, and sizes importer->row_traits. Refuses a size that
 * is too large.
 */
bool tiles_make(struct importer *importer, uint64_t width, uint64_t height);

/* Starts importer->maze as a square grid with every wall standing, and with no ends or gaps. */
bool maze_begin(struct importer *importer, uint32_t width, uint32_t height);

/* Reads the tiles as a lattice. The marks and the gaps in the outer wall give the ends. */
bool maze_from_lattice(struct importer *importer);

/*
 * Reads the tiles as a tile map. If `border_has_ends` is set, floor tiles on the border may stand
 * for ends that are not marked.
 */
bool maze_from_floor(struct importer *importer, bool border_has_ends);

bool has_mark_between_cells(const struct bitmap *tiles);

/* Swaps wall and floor if the invert setting is on. Marked tiles stay as they are. */
void tiles_apply_invert(struct importer *importer);

/*
 * Reads the tiles as a lattice if they form one, and otherwise as a tile map. Refuses tiles that
 * look like a damaged drawing. The tiles setting forces a tile map and skips those checks.
 */
bool maze_from_tiles(struct importer *importer, struct spaces spaces);

#endif
