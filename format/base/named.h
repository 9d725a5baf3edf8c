/* Tables of things that users choose by name: grids, algorithms, file formats. */
#ifndef BASE_NAMED_H
#define BASE_NAMED_H

#include <stddef.h>

/* This is the first member of every row, so a pointer to it is also a pointer to the row. */
struct named {
    const char *name;
    const char *summary; /* shown by --help */
};

/* Returns row `index` of a table, or null past the last. */
typedef const void *name_table(size_t index);

#endif
