/* Checks the settings of an edit, and makes the edits in the order that maze-edit(1) gives. */
#ifndef EDIT_EDITOR_H
#define EDIT_EDITOR_H

#include "ends.h"
#include "to_tiles.h"

#include "src/maze/setting.h"

/* What the settings of an edit come to, once the defaults are filled in and checked. */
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

/* Fills in `edits`, or refuses settings that do not go together. It points at their ends. */
bool edits_settle(struct edits *edits, const struct maze_edits *settings, struct error *err);

/* Whether the result depends on the seed. */
bool edits_need_random_numbers(const struct edits *edits);

/*
 * Leaves an edited copy of `original` in `maze`, or refuses edits that this maze cannot take.
 * `rng` is the maze's first random state, from rng_for_maze.
 */
bool edit_maze(struct maze *maze, const struct edits *edits, const struct maze *original,
               struct rng rng, struct error *err);

/* Which random numbers the mazes of a stream get. */
struct edit_batch {
    uint64_t seed;
    uint64_t first;  /* the index of the first maze written; each after it has the next */
    uint64_t copies; /* of each maze that is read; 0 means 1 */
};

/* Edits every maze of a source, and writes the results as maze1 records. */
void edit_stream(const struct edits *edits, struct edit_batch batch, struct source *source,
                 struct sink *out);

#endif
