/* Makes the edits to a maze, in the fixed order that maze-edit(1) gives. */
#ifndef EDIT_EDITOR_H
#define EDIT_EDITOR_H

#include "braid.h"
#include "edits.h"

#include "src/analysis/regions.h"

/* Starts as {0}, keeps its memory from one maze to the next, and is released with editor_free. */
struct editor {
    struct maze maze;  /* the result */
    struct maze spare; /* room for an edit that builds a new maze from the last */
    struct outline outline;
    struct regions regions;
    struct braid braid;
    struct ends_choice choice;
    end_list ends;
};

/*
 * Leaves an edited copy of `original` in editor->maze, or refuses edits that this maze cannot take.
 * `rng` is the maze's first random state, from rng_for_maze.
 */
bool editor_run(struct editor *editor, const struct edits *edits, const struct maze *original,
                struct rng rng, struct error *err);

void editor_free(struct editor *editor);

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
