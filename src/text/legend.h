/*
 * A legend says what the symbols of a map stand for. Users write one as "wall=%,start=P,goal=.".
 * Both the importer and the exporter use it.
 */
#ifndef TEXT_LEGEND_H
#define TEXT_LEGEND_H

#include "src/maze/tile_map.h"

enum { MAX_LEGEND_ENTRIES = 64, MAX_SYMBOL_SIZE = 16 };

/* It starts as {0} and owns no other memory. */
struct legend {
    size_t count;
    struct legend_entry {
        enum tile_role role;
        char symbol[MAX_SYMBOL_SIZE + 1]; /* a character, or a value of a table */
    } entries[MAX_LEGEND_ENTRIES];
};

/*
 * Adds the ROLE=SYMBOL entries of a text to the legend, and copies the symbols. Fails on bad
 * syntax, an unknown role, or symbols that are too many or too long.
 */
bool legend_parse(struct legend *legend, const char *text, struct error *err);

/*
 * Refuses a legend that gives one symbol two roles. Such a legend can be used to write a map, but
 * not to read one.
 */
bool legend_check_distinct(const struct legend *legend, struct error *err);

/* Returns the first symbol that has this role, or null. The symbol belongs to the legend. */
const char *legend_symbol(const struct legend *legend, enum tile_role role);

/* Returns the name that a legend uses for the role, such as "wall". */
const char *tile_role_name(enum tile_role role);

/* Returns the entry whose symbol is exactly these `size` bytes, or null. */
const struct legend_entry *legend_find(const struct legend *legend, const char *symbol,
                                       size_t size);

#endif
