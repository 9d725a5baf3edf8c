/*
 * Converts symbols to tiles for the readers of blocks and of tables, and checks their guesses about
 * unknown symbols.
 */
#ifndef IMPORT_TILE_SYMBOLS_H
#define IMPORT_TILE_SYMBOLS_H

#include "src/import/tiles.h"

/*
 * Two more bits are used while reading. TILE_USUAL_FLOOR is a space, a dot or a 0; a drawing that
 * has one cannot also use an unknown symbol as floor. TILE_UNKNOWN is a symbol with no meaning.
 */
enum { TILE_USUAL_FLOOR = 8, TILE_UNKNOWN = 16 };

/*
 * Returns the tile bits for a glyph. Unless `digits_are_tiles` is set, 1 and 0 are unknown symbols.
 */
uint8_t tile_of_glyph(enum glyph glyph, bool digits_are_tiles);

/*
 * One unknown symbol is accepted as the floor, if the drawing has no usual floor. Unless the symbol
 * is a dash, the drawing must also have an outer wall. This records that symbol. It starts as {0}.
 */
struct other_floor {
    uint8_t tiles_seen; /* the reader ORs the bits of every tile into this */
    uint32_t character;
    size_t line, column; /* where the character first appeared */
};

/*
 * Records an unknown character. Fails if it cannot be printed, or if a different one came before.
 */
bool other_floor_note(struct importer *importer, struct other_floor *other, uint32_t character,
                      size_t line, size_t column);

/*
 * Call this once the tiles are read. It refuses a guessed wall or floor symbol unless the tiles
 * support the guess.
 */
bool check_guesses(struct importer *importer, const struct other_floor *other);

#endif
