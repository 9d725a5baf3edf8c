/*
 * Selects mazes from a stream, in four steps. It keeps those that meet every condition, drops
 * repeats and excluded mazes, sorts the rest, and takes as many as are wanted.
 */
#ifndef PICK_PICK_H
#define PICK_PICK_H

#include "src/analysis/columns.h"

/* A test on one column, such as steps=60..90 or algorithm=wilson. */
struct condition {
    const struct column *column;
    bool wants_none; /* the value was "-", which matches a maze that has no value in the column */
    uint64_t least, most; /* the range for a column of numbers, both ends included */
    const char *text;     /* the value as it was written; it points into the word that was parsed */
};

/* Whether an operand is a condition rather than a file. ./a=b is a file. */
bool is_condition(const char *word);

/* Parses a word that is_condition accepts. It refuses an unknown column or grid, or a bad range. */
bool condition_parse(struct condition *condition, const char *word, struct error *err);

/* Tests the survey's maze. If memory runs out, the failure is recorded in survey->err. */
bool condition_holds(const struct condition *condition, struct survey *survey);

/*
 * Mazes are remembered by a 128-bit fingerprint of their grid, size and walls. The same maze always
 * matches, so no repeat gets through. Among a billion different ones, the chance that any is
 * mistaken for another, and dropped, is about 1 in 10^21.
 */
struct fingerprint {
    uint64_t low, high; /* `high` is 0 only in an empty slot of the table */
};

/* A hash table of fingerprints. Start from {0}, and release it with free(slots). */
struct seen {
    struct fingerprint *slots;
    size_t count, capacity;
};

struct fingerprint fingerprint_of(const struct maze *maze);

/*
 * Returns a fingerprint that is the same for every rotation and reflection of a square maze. It
 * overwrites `scratch`, which the caller releases. If memory runs out, the failure is in `err`.
 */
struct fingerprint fingerprint_of_any_turn(const struct maze *maze, struct maze *scratch,
                                           struct error *err);

bool seen_has(const struct seen *seen, struct fingerprint print);

/* Adds a fingerprint unless it is there. It fails if memory runs out, or past about two billion. */
bool seen_add(struct seen *seen, struct fingerprint print, struct error *err);

/* Start from {0}, which passes on every maze. Release it with picker_free. */
struct picker {
    /* The settings, which are the options of maze-pick(1). */
    bool unique, symmetry, reverse;
    const struct column *sort; /* null keeps the order of the stream */
    uint64_t take, spread;     /* 0 for no limit */
    bool excludes;             /* the caller is going to call picker_exclude */
    ARRAY(struct condition) conditions;

    struct seen seen;
    struct maze turned; /* working memory for `symmetry` */
    uint64_t found;     /* how many mazes met the conditions and were not dropped */
};

/* Refuses settings that do not go together. Call it before picker_run. */
bool picker_check(const struct picker *picker, struct error *err);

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
