/*
 * Makes importer->maze from importer->tiles. Tiles can be read in two ways: as a lattice, in which
 * they show the walls round cells (see tile_lines.h), or as a tile map, in which each floor tile is
 * a cell. These calls only build: the caller decides whether the tiles are to be believed.
 *
 * Each call that returns a bool returns false on failure, with the cause in importer->err.
 */
#ifndef IMPORT_TILES_H
#define IMPORT_TILES_H

#include "importer.h"
#include "tile_lines.h"

/* Sizes importer->tiles and fills it with wall. Refuses a size that is too large. */
bool tiles_make(struct importer *importer, uint64_t width, uint64_t height);

/* Starts importer->maze as a square grid with every wall standing, and with no ends or gaps. */
bool maze_begin(struct importer *importer, uint32_t width, uint32_t height);

/*
 * Decides the ends from the marks in the maze's header and from importer->gaps. A mark in a cell
 * that has a gap takes that gap as its opening. If the remaining gaps are exactly as many as the
 * missing ends, they become those ends, the start first. Otherwise they are added as doors.
 */
bool settle_ends(struct importer *importer);

/* Reads the tiles as a lattice. The marks and the gaps in the outer wall give the ends. */
bool maze_from_lattice(struct importer *importer);

/*
 * Reads the tiles as a tile map. If `border_has_ends` is set, floor tiles on the border may stand
 * for ends that are not marked.
 */
bool maze_from_floor(struct importer *importer, bool border_has_ends);

/* Some formats give a cell's walls as bits. The bit for a side is 1 << side, so north is 1. */
enum { ALL_WALLS = 0xf };

/*
 * Reads the tiles as cells, each a byte of wall bits, and lists the gaps of the outer wall in
 * importer->gaps. It fails if two cells disagree about the wall between them, and reports the place
 * of the later cell.
 */
bool maze_from_wall_bits(struct importer *importer);

/* Swaps wall and floor. Marked tiles stay as they are. */
void invert_tiles(struct bitmap *tiles);

/* Whether a start or a goal stands where a lattice has a wall or a passage between two cells. */
bool has_mark_between_cells(const struct bitmap *tiles);

#endif
