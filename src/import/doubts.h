/*
 * Any tiles at all make a map, so damage would never show if we did not look for it. Each of these
 * refuses tiles that have a likelier reading, and names the option that says they are as meant.
 */
#ifndef IMPORT_DOUBTS_H
#define IMPORT_DOUBTS_H

#include "importer.h"

/* How the tiles stood in their text, where spaces that are lost or added could change the map. */
struct spaces {
    bool are_floor;
    bool before_some;
    bool before_all, after_all;   /* every line has some at that end */
    uint32_t short_row, short_at; /* a row that ends too soon, counted from 1, and where */
};

/* Refuses two drawings that stand side by side. */
bool check_one_drawing(struct importer *importer);

/* Refuses a lattice whose bottom alone is full of gaps, as any row of inner walls is. */
bool check_not_cut_off(struct importer *importer);

/* Refuses the second half of a drawing that has a blank line in it. Call it once for each. */
bool check_not_continued(struct importer *importer);

/* For tiles that are no lattice. */
bool check_is_tile_map(struct importer *importer, struct spaces spaces);

#endif
