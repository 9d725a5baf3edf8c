/*
 * Remembers mazes by a 128-bit fingerprint of their grid, size and walls. The same maze always
 * matches, so no repeat gets through. Among a billion different ones, the chance that any is
 * mistaken for another, and dropped, is about 1 in 10^21.
 */
#ifndef PICK_SEEN_H
#define PICK_SEEN_H

#include "src/maze/cells.h"

struct fingerprint {
    uint64_t low, high; /* `high` is never 0, which marks an empty slot */
};

/* Starts as {0}, and is released with free(slots). */
struct seen {
    struct fingerprint *slots;
    size_t count, capacity;
};

struct fingerprint fingerprint_of(const struct maze *maze);

/* The same for all the turns and reflections of a maze of squares. `scratch` is any maze. */
struct fingerprint fingerprint_of_class(const struct maze *maze, struct maze *scratch,
                                        struct error *err);

bool seen_has(const struct seen *seen, struct fingerprint print);

/* False only when memory runs out. */
bool seen_add(struct seen *seen, struct fingerprint print, struct error *err);

#endif
