/*
 * Selects mazes from a stream, in four steps. It keeps those that meet every condition, drops
 * repeats and excluded mazes, sorts the rest, and takes as many as are wanted.
 */
#ifndef PICK_PICK_H
#define PICK_PICK_H

#include "condition.h"
#include "ranking.h"
#include "seen.h"

/* Start from {0}, which passes on every maze. Release it with picker_free. */
struct picker {
    /* The settings, which are the options of maze-pick(1). */
    bool unique, symmetry, reverse;
    const struct column *sort; /* null keeps the order of the stream */
    uint64_t take, spread;     /* 0 for no limit */
    bool excludes;             /* the caller is going to call picker_exclude */

    ARRAY(struct condition) conditions;
    struct ranking ranking;
    struct seen seen;
    struct maze turned; /* working memory for `symmetry` */
    uint64_t found;     /* how many mazes met the conditions and were not dropped */
};

/* Refuses settings that do not go together. picker_run checks this too, but a caller may ask early.
 */
bool picker_check(const struct picker *picker, struct error *err);

/* Adds a condition such as "steps=60..90", or refuses it. The word must outlive the picker. */
bool picker_add_condition(struct picker *picker, const char *word, struct error *err);

/* Reads every maze of a source, so that no maze with the same walls is picked. */
bool picker_exclude(struct picker *picker, struct source *source);

/* Reads a source and writes the mazes that are picked. A failure is recorded in source->err. */
bool picker_run(struct picker *picker, struct source *source, struct sink *out);

/*
 * After a run, returns whether it found as many mazes as were asked for, or at least one if no
 * number was given. If not, `shortfall` says so.
 */
bool picker_found_enough(const struct picker *picker, struct error *shortfall);

void picker_free(struct picker *picker);

#endif
