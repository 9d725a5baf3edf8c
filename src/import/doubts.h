/*
 * Refuses tiles that are probably a damaged drawing. Any tiles at all make a valid map, so damage
 * would otherwise go unnoticed. A map must be one whole drawing (see whole_drawing.h), and must
 * keep two more rules, which maze-import(1) also states:
 *
 * - It is not one repair away from a lattice.
 * - Its edge does not depend on spaces, which are easily lost or added at the ends of lines.
 *
 * A flaw in the outer wall breaks no rule if the maze needs it as its entrance or its exit.
 *
 * tile_lines.h defines a lattice and its posts.
 */
#ifndef IMPORT_DOUBTS_H
#define IMPORT_DOUBTS_H

#include "importer.h"

/* How spaces were used in the text of the tiles. It is {0} for tiles that were not characters. */
struct spaces {
    bool are_floor;               /* a space is the usual floor tile */
    bool before_some;             /* some lines are indented more than others */
    bool before_all, after_all;   /* every line begins, or ends, with spaces */
    uint32_t short_row, short_at; /* the first short row (from 1, or 0) and its length */
    bool short_rows_may_be_exits; /* each would be a way out if it were filled with floor */
};

/* Applies both rules. A failure names the setting that accepts the tiles as they are. */
bool check_tile_map(struct importer *importer, struct spaces spaces);

#endif
