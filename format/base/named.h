/* Tables of things that users choose by name: grids, algorithms, file formats. */
#ifndef BASE_NAMED_H
#define BASE_NAMED_H

#include "error.h"

#include <stddef.h>

/* The first member of every row, so a pointer to it converts back to the row. */
struct named {
    const char *name;
    const char *summary; /* shown by --help */
};

/* Returns row `index` of a table, or null past the last. */
typedef const void *name_table(size_t index);

struct name_list {
    char text[400];
};

/* The row with this name, in any letter case, or null. */
const void *names_look_up(name_table *table, const char *name);

/* Fails with a message that lists the names of the table, and ends with `advice`. */
bool names_refuse(name_table *table, const char *what, const char *name, const char *advice,
                  struct error *err);

/* Looks a name up, and refuses an unknown one with a suggestion. */
const void *names_find(name_table *table, const char *what, const char *name, struct error *err);

/* Joins the names of the rows that `wanted` accepts, or of all if it is null. */
struct name_list names_join(name_table *table, bool (*wanted)(const void *row, const void *context),
                            const void *context);

/* The search for the name that someone meant to type. */
struct suggestion {
    const char *typed;
    size_t length;      /* of `typed`, which need not end there */
    const char *prefix; /* that goes before the name in `text`, such as "--" */
    size_t mistakes;    /* in `typed`, if the name in `text` was meant */
    char text[80];      /* "; did you mean NAME?" to end a message, or empty if no name is near */
};

/* Start one, and offer it each name. Of two names that are equally near, it keeps the first. */
struct suggestion suggestion_start(const char *typed, size_t length, const char *prefix);
void suggestion_offer(struct suggestion *suggestion, const char *name);

/* Starts one, and offers it every name of a table. */
struct suggestion names_suggest(name_table *table, const char *typed, size_t length);

#endif
