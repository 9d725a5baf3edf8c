/* Finds regions a row at a time, on any grid that is not far_reaching. Call it through regions.h.
 */
#ifndef ANALYSIS_REGIONS_BY_ROW_H
#define ANALYSIS_REGIONS_BY_ROW_H

#include "region_results.h"

/* Takes the rows from a maze in memory. It fails only when memory runs out. */
bool regions_by_row(struct regions *regions, const struct maze *maze, struct error *err);

/* Reads the rows of a source's current maze. A failure is recorded in source->err. */
bool regions_by_row_of_source(struct regions *regions, struct source *source);

#endif
