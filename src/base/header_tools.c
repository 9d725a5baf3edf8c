/* Finds the openings of a header, and reads and replaces its keys. */
#include "header_tools.h"

#include "format/base/characters.h"

bool header_has_opening(const struct header *header, struct spot spot, int side)
{
    struct end wanted = {.spot = spot, .side = side};
    return header->placed.count > 0 && bsearch(&wanted, header->placed.items, header->placed.count,
                                               sizeof wanted, compare_end_places);
}

size_t header_count_openings(const struct header *header)
{
    const struct end *ends = header->placed.items;
    size_t count = 0;
    for (size_t i = 0; i < header->placed.count; i++)
        count += ends[i].side != NO_SIDE && (i == 0 || compare_end_places(&ends[i - 1], &ends[i]));
    return count;
}

bool header_add_number(struct header *header, const char *name, uint64_t value, struct error *err)
{
    char digits[MAX_DIGITS + 1] = {0};
    return header_add_key(header, name, spell_number(value, digits + MAX_DIGITS), err);
}

static void remove_key(struct header *header, const char *name)
{
    size_t kept = 0;
    for (size_t place = 0, size; place < header->keys.count; place += size) {
        char *key = header->keys.items + place;
        size = strlen(key) + 1;
        size += strlen(key + size) + 1;
        if (!same_text(key, name)) {
            memmove(header->keys.items + kept, key, size);
            kept += size;
        }
    }
    header->keys.count = kept;
}

bool header_set_key(struct header *header, const char *name, const char *value, struct error *err)
{
    remove_key(header, name);
    return header_add_key(header, name, value, err);
}

bool header_number(const struct header *header, const char *name, uint64_t *value)
{
    const char *text = header_value(header, name);
    if (!text && strcmp(name, "index") == 0 && header_value(header, "seed"))
        text = "0";
    return text && parse_number(text, value);
}
