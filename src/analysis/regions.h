/*
 * Finds a maze's regions and loops in one pass from the top, holding two rows.
 *
 * The cells of the newest row are kept in sets, by whether the rows so far connect them. A passage
 * between two cells of one set closes a loop. A set that sends no passage down is a whole region.
 */
#ifndef ANALYSIS_REGIONS_H
#define ANALYSIS_REGIONS_H

#include "src/maze/cells.h"

/* Starts as {0}, serves one maze after another, and is released with regions_free. */
struct regions {
    /* Results, complete after the last row. */
    uint64_t cells, passages, loops;
    struct spot loop[2];    /* if there are loops, the two cells of a passage on one */
    struct spot first_cell; /* in reading order */
    struct spot cut_off;    /* if there are several regions, a cell outside the first cell's */
    bool solvable;

    const struct header *header;
    bool found_cut_off;
    int32_t y;
    size_t end_cursor;
    uint32_t first_set, start_set; /* where these are in the newest row, if anywhere */
    uint64_t finished;             /* regions that lie wholly above the newest row */
    ARRAY(uint8_t) above;
    ARRAY(uint32_t) space; /* holds the arrays below */
    uint32_t *sets, *above_sets, *heirs, *descents, *rejoined, *partners;
    uint32_t *goal_sets, goal_set_count; /* the sets that reach a goal */
    uint32_t *holds_goal;                /* the same as a flag for each set, clear between rows */
};

/* The header must outlive the pass. */
bool regions_start(struct regions *regions, const struct header *header, struct error *err);

void regions_add_row(struct regions *regions, const uint8_t *cells);

/* The whole pass, over a maze in memory. A far-reaching grid allows only this. */
bool regions_of_maze(struct regions *regions, const struct maze *maze, struct error *err);

/* These two serve that. */
bool regions_of_far_maze(struct regions *regions, const struct maze *maze, struct error *err);
void regions_note_loop(struct regions *regions, struct spot a, struct spot b);

static inline uint64_t regions_count(const struct regions *regions)
{
    return regions->cells + regions->loops - regions->passages;
}

void regions_free(struct regions *regions);

#endif
