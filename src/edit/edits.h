/* What the settings of an edit come to, once the defaults are filled in and checked. */
#ifndef EDIT_EDITS_H
#define EDIT_EDITS_H

#include "ends.h"
#include "to_tiles.h"

#include "src/maze/setting.h"

struct edits {
    unsigned turn;                /* as turn.h defines it */
    uint32_t braid, sparse;       /* in percent */
    const struct ends_rule *ends; /* or null */
    struct given_ends given_ends;
    bool mirror, to_tiles;
    struct tile_widths widths;
};

/* The fields of struct maze_edits that can be set by name. */
extern const struct setting edit_settings[];

/* Fills in `edits`, or refuses settings that do not go together. It keeps pointers to their ends.
 */
bool edits_settle(struct edits *edits, const struct maze_edits *settings, struct error *err);

/* Whether the result depends on the seed. */
bool edits_need_random_numbers(const struct edits *edits);

#endif
