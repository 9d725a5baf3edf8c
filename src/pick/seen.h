/*
 * Remembers mazes by a 128-bit fingerprint of their grid, size and walls. The same maze always
 * matches, so no repeat gets through. Among a billion different ones, the chance that any is
 * mistaken for another, and dropped, is about 1 in 10^21.
 */
#ifndef PICK_SEEN_H
#define PICK_SEEN_H

#include "src/maze/cells.h"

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

#endif
