/* Stores the ends and the keys of a header, and looks them up. */
#include "header.h"

#include "base/characters.h"

#include <string.h>

const char *const role_names[ROLES] = {"start", "goal", "door"};

void header_reset(struct header *header, struct board board)
{
    header->board = board;
    header->ends.count = header->placed.count = header->keys.count = 0;
}

static bool add_key_bytes(struct header *header, const char *bytes, size_t size, struct error *err)
{
    if (!ARRAY_RESERVE(header->keys, header->keys.count + size, err))
        return false;
    if (size > 0)
        memcpy(header->keys.items + header->keys.count, bytes, size);
    header->keys.count += size;
    return true;
}

bool copy_ends(end_list *to, const end_list *from, struct error *err)
{
    if (!ARRAY_RESERVE(*to, from->count, err))
        return false;
    for (to->count = 0; to->count < from->count; to->count++)
        to->items[to->count] = from->items[to->count];
    return true;
}

bool header_copy(struct header *to, const struct header *from, struct error *err)
{
    header_reset(to, from->board);
    return copy_ends(&to->ends, &from->ends, err) && copy_ends(&to->placed, &from->placed, err) &&
           add_key_bytes(to, from->keys.items, from->keys.count, err);
}

void header_free(struct header *header)
{
    free(header->ends.items);
    free(header->placed.items);
    free(header->keys.items);
    *header = (struct header){0};
}

bool header_add_end(struct header *header, struct end end, struct error *err)
{
    return ARRAY_PUSH(header->ends, end, err);
}

int compare_end_places(const void *first, const void *second)
{
    const struct end *a = first;
    const struct end *b = second;
    if (a->spot.y != b->spot.y)
        return a->spot.y - b->spot.y;
    return a->spot.x != b->spot.x ? a->spot.x - b->spot.x : a->side - b->side;
}

/* Breaks ties by role, because each libc's qsort leaves equal items in a different order. */
static int compare_ends(const void *first, const void *second)
{
    const struct end *a = first;
    const struct end *b = second;
    int by_place = compare_end_places(a, b);
    return by_place ? by_place : (int)a->role - (int)b->role;
}

bool header_place_ends(struct header *header, struct error *err)
{
    if (!copy_ends(&header->placed, &header->ends, err))
        return false;
    if (header->placed.count > 1)
        qsort(header->placed.items, header->placed.count, sizeof(struct end), compare_ends);
    return true;
}

const struct end *header_end(const struct header *header, enum role role)
{
    for (size_t i = 0; i < header->ends.count; i++)
        if (header->ends.items[i].role == role)
            return &header->ends.items[i];
    return NULL;
}

bool header_add_key(struct header *header, const char *name, const char *value, struct error *err)
{
    return add_key_bytes(header, name, strlen(name) + 1, err) &&
           add_key_bytes(header, value, strlen(value) + 1, err);
}

bool header_next_key(const struct header *header, struct key *key)
{
    if (header->keys.count == 0)
        return false;
    const char *next = key->name ? key->value + strlen(key->value) + 1 : header->keys.items;
    if (next == header->keys.items + header->keys.count)
        return false;
    *key = (struct key){next, next + strlen(next) + 1};
    return true;
}

const char *header_value(const struct header *header, const char *name)
{
    for (struct key key = {0}; header_next_key(header, &key);)
        if (same_text(key.name, name))
            return key.value;
    return NULL;
}

enum key_type key_type(const char *name)
{
    static const struct {
        const char *name;
        enum key_type type;
    } known[] = {
        {"algorithm", KEY_TEXT}, {"seed", KEY_NUMBER}, {"index", KEY_NUMBER}, {"braid", KEY_NUMBER},
        {"shape", KEY_TEXT},     {"ends", KEY_TEXT},   {"tiles", KEY_NUMBER}, {"name", KEY_TEXT},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (same_text(known[i].name, name))
            return known[i].type;
    return KEY_UNKNOWN;
}
