/* Tables of things that users choose by name: grids, algorithms, file formats. */
#ifndef BASE_NAMED_H
#define BASE_NAMED_H

#include "error.h"

#include <stddef.h>

/* This is the first member of every row, so a pointer to it is also a pointer to the row. */
struct named {
    const char *name;
    const char *summary; /* shown by --help */
};

/* Returns row `index` of a table, or null past the last. */
typedef const void *name_table(size_t index);

struct name_list {
    char text[400];
};

/* Returns the row with this name, in any letter case, or null if there is none. */
const void *names_look_up(name_table *table, const char *name);

/*
 * Records that `name` is an unknown `what` (such as "grid"), and returns false. The message lists
 * the names in the table and ends with `advice`.
 */
bool names_refuse(name_table *table, const char *what, const char *name, const char *advice,
                  struct error *err);

/* Like names_look_up, but an unknown name also records a failure that suggests a similar one. */
const void *names_find(name_table *table, const char *what, const char *name, struct error *err);

/* Lists, with commas, the names of the rows that `wanted` accepts, or of all rows if it is null. */
struct name_list names_join(name_table *table, bool (*wanted)(const void *row, const void *context),
                            const void *context);

/* The state of a search for the name that someone meant to type. */
struct suggestion {
    const char *typed;
    size_t length;      /* the length of `typed`, which need not end in a NUL */
    const char *prefix; /* goes before the name in `text`, such as an option's hyphens */
    size_t mistakes;    /* how many `typed` has, if the name in `text` was meant */
    char text[80];      /* "; did you mean NAME?" to end a message, or empty if no name is near */
};

/*
 * Call suggestion_start, and then suggestion_offer with each possible name. Of two names that are
 * equally near, the first is kept. The caller keeps `typed` and `prefix` alive.
 */
struct suggestion suggestion_start(const char *typed, size_t length, const char *prefix);
void suggestion_offer(struct suggestion *suggestion, const char *name);

/* Returns the best suggestion among all the names of a table. */
struct suggestion names_suggest(name_table *table, const char *typed, size_t length);

#endif
