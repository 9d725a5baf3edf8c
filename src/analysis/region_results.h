/*
 * What is known about a maze's regions once they have been found. A region is a group of cells that
 * passages connect. regions.h has the functions that find them.
 */
#ifndef ANALYSIS_REGION_RESULTS_H
#define ANALYSIS_REGION_RESULTS_H

#include "src/maze/cells.h"

/* Start from {0}. It can serve one maze after another, and is released with regions_free. */
struct regions {
    uint64_t cells, passages;
    uint64_t loops;         /* how many passages could be closed without splitting a region */
    struct spot loop[2];    /* if there are loops, the two cells of a passage on one */
    struct spot first_cell; /* in reading order */
    struct spot cut_off;    /* if there are several regions, a cell not connected to the first */
    bool solvable;          /* the start is in the same region as a goal */

    /* Working memory, which is kept from one maze to the next. */
    ARRAY(uint8_t) row_copy;
    ARRAY(uint32_t) space;
    struct owned_walls owned[2]; /* one for every other row, since hexagons alternate */
};

/* Each cell begins as a region, and each passage either joins two regions or closes a loop. */
static inline uint64_t regions_count(const struct regions *regions)
{
    return regions->cells + regions->loops - regions->passages;
}

/* Clears the results, and keeps the working memory. */
static inline void regions_reset(struct regions *regions)
{
    regions->cells = regions->passages = regions->loops = 0;
    regions->loop[0] = regions->loop[1] = regions->first_cell = regions->cut_off =
        (struct spot){0, 0};
    regions->solvable = false;
}

/* Counts a passage between two cells that were already connected, and remembers the first one. */
static inline void regions_note_loop(struct regions *regions, struct spot a, struct spot b)
{
    if (regions->loops++ == 0) {
        regions->loop[0] = a;
        regions->loop[1] = b;
    }
}

#endif
