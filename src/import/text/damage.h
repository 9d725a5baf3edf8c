/*
 * Refuses tiles that are probably a damaged drawing. Any tiles at all make a valid map, so damage
 * would otherwise go unnoticed. maze-import(1) states the same three rules:
 *
 * - A drawing is single and whole: neither two drawings nor a part of one.
 * - A map is not one repair away from a lattice, which tile_lines.h defines.
 * - A map's edge does not depend on spaces, which are easily lost or added at the ends of lines.
 *
 * A flaw in the outer wall breaks no rule if the maze needs it as its entrance or its exit.
 */
#ifndef IMPORT_DAMAGE_H
#define IMPORT_DAMAGE_H

#include "src/import/importer.h"

/* How spaces were used in the text of the tiles. It is {0} for tiles that were not characters. */
struct spaces {
    bool are_floor;               /* a space is the usual floor tile */
    bool before_some;             /* some lines are indented more than others */
    bool before_all, after_all;   /* every line begins, or ends, with spaces */
    uint32_t short_row, short_at; /* the first short row (from 1, or 0) and its length */
    bool short_rows_may_be_exits; /* each would be a way out if it were filled with floor */
};

/* Applies the first rule. `as_lattice` says how the tiles are to be read. */
bool check_whole_drawing(struct importer *importer, bool as_lattice);

/* Applies the other two rules. */
bool check_map(struct importer *importer, struct spaces spaces);

/* Whether an outer wall of this size could have this many gaps as its doors. */
bool are_few_gaps(const struct bitmap *tiles, uint32_t gaps);

#endif
