/* Chooses where a maze starts and ends. No choice changes a wall. */
#ifndef EDIT_ENDS_H
#define EDIT_ENDS_H

#include "src/analysis/search.h"
#include "src/maze/outline.h"
#include "src/maze/rng.h"

struct ends_choice {
    const struct outline *outline;
    struct maze *maze; /* finished; only for a rule that needs it */
    bool has_loops, may_be_in_pieces;
    struct rng rng;
    struct search search;
    struct error *err;
    struct end start, goal; /* the result */
    bool found_no_route;    /* a rule that looks for a route had to take the default ends */
};

struct ends_rule {
    struct named id;
    bool (*choose)(struct ends_choice *choice);
    bool varies; /* from maze to maze of a batch */
    bool needs_maze;
};

name_table ends_table;

extern const struct ends_rule *const ends_anywhere;

/* Refuses a rule that the grid cannot follow. */
bool ends_check(const struct ends_rule *rule, const struct grid *grid, struct error *err);

/* The corners, or on a grid that lacks them the centre. */
const struct ends_rule *ends_default(const struct grid *grid);

/*
 * Checks ends that the user gave, and adds the default start or goal if one is missing.
 * An empty list stays empty.
 */
bool ends_complete(end_list *ends, const struct outline *outline, struct error *err);

/* On a map of tiles, an end is a tile and has no opening. */
void close_openings(end_list *ends);

/* Opens an edge cell by its most suitable outer side, and of equals by the first. */
struct end open_outward(const struct outline *outline, enum role role, struct spot spot);

bool choose_longest(struct ends_choice *choice);

/* The cell nearest the middle of the board. `except` may be null. */
struct spot middle_cell(const struct outline *outline, const struct spot *except);

#endif
