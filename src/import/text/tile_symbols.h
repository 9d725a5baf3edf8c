/* What a symbol is as a tile, for blocks and tables alike. */
#ifndef IMPORT_TILE_SYMBOLS_H
#define IMPORT_TILE_SYMBOLS_H

#include "src/import/tiles.h"

/* Beside a tile's own bits: a space or a dot, which rules out any other floor; a symbol unknown. */
enum { TILE_USUAL_FLOOR = 8, TILE_UNKNOWN = 16 };

/* Where digits are not tiles, 1 and 0 are unknown like any other symbol. */
uint8_t tile_of_glyph(enum glyph glyph, bool digits_are_tiles);

/*
 * One unknown symbol may be the floor, in a drawing with an outer wall and no other. Starts as {0}.
 */
struct other_floor {
    uint8_t tiles_seen; /* all their bits together; the reader adds to it */
    uint32_t character;
    size_t line, column; /* where that first stood */
};

/* Notes an unknown character, and refuses a second. */
bool other_floor_note(struct importer *importer, struct other_floor *other, uint32_t character,
                      size_t line, size_t column);

/* Once the tiles are read: refuses a floor or a wall that was guessed, unless they bear it out. */
bool check_guesses(struct importer *importer, const struct other_floor *other);

#endif
