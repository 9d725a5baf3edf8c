/*
 * Disjoint sets (union-find) in an array that the caller owns. Each entry holds its own index, or
 * that of a lower item in the same set.
 */
#ifndef MAZE_SETS_H
#define MAZE_SETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Puts each item in a set of its own. */
static inline void separate_sets(uint32_t *sets, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sets[i] = (uint32_t)i;
}

/* Returns the lowest item in the same set, which serves as the name of the set. */
static inline uint32_t find_set(uint32_t *sets, uint32_t item)
{
    /*
     * Most paths take at most two steps. Always taking two avoids a branch that is hard to predict.
     */
    item = sets[sets[item]];
    while (sets[item] != item)
        item = sets[item] = sets[sets[item]];
    return item;
}

/* Merges two sets, given the names that find_set returned for them. The names may be equal. */
static inline void join_named_sets(uint32_t *sets, uint32_t a, uint32_t b)
{
    sets[a < b ? b : a] = a < b ? a : b;
}

/* Merges the sets of two items. Returns false if they were in the same set already. */
static inline bool join_sets(uint32_t *sets, uint32_t a, uint32_t b)
{
    a = find_set(sets, a);
    b = find_set(sets, b);
    join_named_sets(sets, a, b);
    return a != b;
}

#endif
