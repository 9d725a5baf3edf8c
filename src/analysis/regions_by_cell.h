/* Finds regions on a far_reaching grid, which needs the whole maze. Call it through regions.h. */
#ifndef ANALYSIS_REGIONS_BY_CELL_H
#define ANALYSIS_REGIONS_BY_CELL_H

#include "region_results.h"

/* All rows must have one length, and all cells of a row the same sides. Only memory can fail. */
bool regions_by_cell(struct regions *regions, const struct maze *maze, struct error *err);

#endif
