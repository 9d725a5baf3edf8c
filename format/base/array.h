/*
 * Growable arrays, and the one way to allocate memory. An array starts as {0} and is released with
 * free(array.items). The macros may evaluate their arguments more than once.
 */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include "error.h"

#include <stddef.h>
#include <stdlib.h>

#define ARRAY(type)             \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/*
 * Makes room for `needed` items in all. If memory runs out, this records the failure, leaves the
 * array unchanged and is false.
 */
#define ARRAY_RESERVE(array, needed, err)                                                   \
    ((needed) <= (array).capacity ||                                                        \
     ((array).items =                                                                       \
          array_grow((array).items, &(array).capacity, needed, sizeof *(array).items, err), \
      (needed) <= (array).capacity))

/* Appends one item. It fails as ARRAY_RESERVE does. */
#define ARRAY_PUSH(array, item, err)                 \
    (ARRAY_RESERVE(array, (array).count + 1, err) && \
     ((array).items[(array).count] = (item), ++(array).count))

/* Used only by ARRAY_RESERVE. Returns the moved items, or the old ones if memory runs out. */
void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size, struct error *err);

/* Returns zeroed memory that the caller frees, or records the failure and returns null. */
void *allocate(size_t count, size_t item_size, struct error *err);

#endif
