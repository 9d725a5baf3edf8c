/* The rules of a micromouse contest, as maze-check(1) lists them. */
#ifndef ANALYSIS_CONTEST_RULES_H
#define ANALYSIS_CONTEST_RULES_H

#include "regions.h"

#include <inttypes.h>

/* The format for the x and the y of a cell in a fault. */
#define SPOT "%" PRId32 ",%" PRId32

/*
 * Returns whether the maze obeys every rule. If not, `fault` says which rule it breaks first, and
 * where. `regions` must have been found for this maze.
 */
bool check_contest_rules(const struct maze *maze, const struct regions *regions,
                         struct error *fault);

#endif
