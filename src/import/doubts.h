/*
 * Checks for tiles that are probably a damaged or misread drawing. Any tiles at all make a valid
 * tile map, so damage would go unnoticed without them. Each check returns true if it sees nothing
 * wrong. Otherwise it fails with a message that names the setting which accepts the tiles as they
 * are. tile_lines.h defines a lattice and its posts.
 */
#ifndef IMPORT_DOUBTS_H
#define IMPORT_DOUBTS_H

#include "importer.h"

/*
 * How spaces were used in the text of the tiles. Spaces are easily lost or added at the ends of
 * lines, which could change the map. It is {0} for tiles that were not drawn in characters.
 */
struct spaces {
    bool are_floor;               /* a space is the usual floor tile */
    bool before_some;             /* some lines are indented more than others */
    bool before_all, after_all;   /* every line begins, or ends, with spaces */
    uint32_t short_row, short_at; /* the first short row (from 1, or 0) and its length */
};

/* Refuses two drawings that stand side by side. */
bool check_one_drawing(struct importer *importer);

/*
 * Refuses a lattice that has many gaps in its bottom wall alone, as it would if its last rows were
 * lost.
 */
bool check_not_cut_off(struct importer *importer);

/*
 * Refuses the second half of a drawing that a blank line has cut in two. Call it once for each
 * drawing, because it remembers this one for the next call.
 */
bool check_not_continued(struct importer *importer);

/*
 * For tiles that are not a lattice: refuses them if they look like a damaged or inverted lattice,
 * or if stray spaces could have changed them.
 */
bool check_is_tile_map(struct importer *importer, struct spaces spaces);

#endif
