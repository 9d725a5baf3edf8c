/* Allocates memory and grows arrays, recording any failure in a struct error. */
#include "array.h"

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size, struct error *err)
{
    size_t wanted = MAX(needed, *capacity + *capacity / 2 + 8);
    void *grown = wanted <= PTRDIFF_MAX / item_size ? realloc(items, wanted * item_size) : NULL;
    if (!grown) {
        fail_memory(err);
        return items;
    }
    *capacity = wanted;
    return grown;
}

void *allocate(size_t count, size_t item_size, struct error *err)
{
    void *items = calloc(MAX(count, 1), item_size);
    if (!items)
        fail_memory(err);
    return items;
}
