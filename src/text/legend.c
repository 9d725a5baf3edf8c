/* Parses a legend, and looks up its symbols and roles. */
#include "legend.h"

#include "format/base/array.h"
#include "src/base/names.h"

#include <stdio.h>
#include <string.h>

static const struct named roles[TILE_ROLES] = {
    [ROLE_WALL] = {"wall", ""}, [ROLE_FLOOR] = {"floor", ""}, [ROLE_START] = {"start", ""},
    [ROLE_GOAL] = {"goal", ""}, [ROLE_ROUTE] = {"route", ""},
};

static const void *role_table(size_t index)
{
    return index < COUNT_OF(roles) ? &roles[index] : NULL;
}

static bool add_legend_entry(struct legend *legend, enum tile_role role, const char *symbol,
                             size_t size, struct error *err)
{
    if (size > MAX_SYMBOL_SIZE || legend->count == MAX_LEGEND_ENTRIES)
        return fail(err, SETTING("legend") " takes up to %d symbols of up to %d bytes",
                    MAX_LEGEND_ENTRIES, MAX_SYMBOL_SIZE);
    struct legend_entry *entry = &legend->entries[legend->count++];
    *entry = (struct legend_entry){.role = role};
    memcpy(entry->symbol, symbol, size);
    return true;
}

bool legend_parse(struct legend *legend, const char *text, struct error *err)
{
    do {
        text += strspn(text, " ");
        size_t length = strcspn(text, "=,");
        if (text[length] != '=' || !text[length + 1])
            return fail(
                err, SETTING("legend") " needs ROLE=SYMBOL, as in 'wall=%%,start=P', not '%.40s'",
                text);
        char name[48];
        snprintf(name, sizeof name, "%.*s", (int)length, text);
        const struct named *role = names_find(role_table, "role", name, err);
        /* A symbol is never empty, so its first character may be a comma. */
        const char *symbol = text + length + 1;
        size_t size = 1 + strcspn(symbol + 1, ",");
        if (!role || !add_legend_entry(legend, (enum tile_role)(role - roles), symbol, size, err))
            return false;
        text = symbol + size;
    } while (*text++);
    return true;
}

const struct legend_entry *legend_find(const struct legend *legend, const char *symbol, size_t size)
{
    for (const struct legend_entry *entry = legend->entries;
         entry < legend->entries + legend->count; entry++)
        if (strlen(entry->symbol) == size && memcmp(entry->symbol, symbol, size) == 0)
            return entry;
    return NULL;
}

bool legend_check_distinct(const struct legend *legend, struct error *err)
{
    for (size_t i = 0; i < legend->count; i++) {
        const char *symbol = legend->entries[i].symbol;
        if (legend_find(legend, symbol, strlen(symbol))->role != legend->entries[i].role)
            return fail(err, SETTING("legend") " gives '%s' two roles", symbol);
    }
    return true;
}

const char *legend_symbol(const struct legend *legend, enum tile_role role)
{
    for (size_t i = 0; i < legend->count; i++)
        if (legend->entries[i].role == role)
            return legend->entries[i].symbol;
    return NULL;
}

const char *tile_role_name(enum tile_role role)
{
    return roles[role].name;
}
