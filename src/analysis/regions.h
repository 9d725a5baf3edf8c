/*
 * Finds a maze's regions, which are its connected groups of cells, and counts its loops.
 *
 * There are two methods. They are about equally fast on square mazes, which either can take, but
 * neither can replace the other. regions_by_row.c needs memory for only two rows, so it can check a
 * maze that is too large to hold, but every passage must lead to the same row or a neighbouring
 * one. regions_by_cell.c follows the passages that reach further, such as tunnels, stairs and those
 * that wrap round a torus, but needs the whole maze and four more bytes for each cell.
 */
#ifndef ANALYSIS_REGIONS_H
#define ANALYSIS_REGIONS_H

#include "region_results.h"

/* Fills in `regions` for a maze whose ends are placed. It fails only when memory runs out. */
bool regions_of_maze(struct regions *regions, const struct maze *maze, struct error *err);

/*
 * Does the same for the current maze of a source, and reads all its rows. If the grid cannot be
 * taken a row at a time, the maze is loaded into `scratch`. A failure is recorded in source->err.
 */
bool regions_of_source(struct regions *regions, struct source *source, struct maze *scratch);

void regions_free(struct regions *regions);

#endif
