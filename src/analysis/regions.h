/* Finds a maze's regions, which are the groups of cells that passages connect, and its loops. */
#ifndef ANALYSIS_REGIONS_H
#define ANALYSIS_REGIONS_H

#include "src/maze/cells.h"

/* Start from {0}. It can serve one maze after another, and is released with regions_free. */
struct regions {
    uint64_t cells, passages;
    uint64_t loops;         /* how many passages could be closed without splitting a region */
    struct spot loop[2];    /* if there are loops, the two cells of a passage on one */
    struct spot first_cell; /* in reading order */
    struct spot cut_off;    /* if there are several regions, a cell not connected to the first */
    bool solvable;          /* the start is in the same region as a goal */

    /* Working memory. */
    ARRAY(uint32_t) sets;
    ARRAY(uint8_t) bytes;
};

/* Each cell begins as a region, and each passage either joins two regions or closes a loop. */
static inline uint64_t regions_count(const struct regions *regions)
{
    return regions->cells + regions->loops - regions->passages;
}

/* Fills in `regions` for a maze whose ends are placed. It fails only when memory runs out. */
bool regions_of_maze(struct regions *regions, const struct maze *maze, struct error *err);

/*
 * Does the same for the current maze of a source, and reads all its rows. If the grid cannot be
 * taken a row at a time, the maze is loaded into `scratch`. A failure is recorded in source->err.
 */
bool regions_of_source(struct regions *regions, struct source *source, struct maze *scratch);

void regions_free(struct regions *regions);

#endif
