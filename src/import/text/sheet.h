/*
 * Views the lines in use of a paragraph as a sheet: a rectangle of symbols without the indent that
 * all lines share. The readers of drawings use it. Each call that can fail returns false, with the
 * cause in importer->err.
 */
#ifndef IMPORT_SHEET_H
#define IMPORT_SHEET_H

#include "src/import/importer.h"
#include "src/import/tile_lines.h"

/*
 * Finds the indent and the width, which the other calls need. Refuses a sheet that is too large or
 * holds a tab.
 */
bool sheet_begin(struct importer *importer);

static inline uint32_t sheet_height(const struct importer *importer)
{
    return (uint32_t)(importer->paragraph.end - importer->paragraph.first);
}

/* Returns how many rows a reader should examine to learn the layout. See paragraph_sample_end. */
uint32_t sheet_sample_height(const struct importer *importer);

/* Returns the number of characters in a row, without its trailing spaces. */
uint32_t sheet_row_length(const struct importer *importer, uint32_t y);

/*
 * Returns a row's symbols, padded with spaces to one column past the width. The next call
 * overwrites them.
 */
const uint8_t *sheet_row(const struct importer *importer, uint32_t y);

/*
 * Returns the glyph at a place, or GLYPH_BLANK outside the sheet. It unpacks a whole row, so avoid
 * it in loops.
 */
enum glyph sheet_at(const struct importer *importer, uint32_t x, uint32_t y);

/*
 * Traits are bits that describe a symbol. A reader adds its own, from FIRST_OWN_TRAIT up. The
 * traits of several characters are combined with AND, so a group has a trait only if all its
 * characters do. One S should mark a whole cell, so the traits for marks are negative: it clears
 * NOT_START.
 */
enum { IS_FLOOR = 1, NOT_START = 2, NOT_GOAL = 4, FIRST_OWN_TRAIT = 8 };

struct traits {
    uint16_t of[ALPHABET_SIZE];
};

/*
 * Gives each symbol of the paragraph the traits above, and those that `own_traits` returns for its
 * glyph.
 */
void traits_fill(struct traits *traits, const struct importer *importer,
                 unsigned (*own_traits)(enum glyph glyph, const void *context),
                 const void *context);

/* Converts traits to the bits TILE_START and TILE_GOAL. */
static inline uint8_t marks_of(unsigned traits)
{
    return (uint8_t)((traits & NOT_START ? 0 : TILE_START) | (traits & NOT_GOAL ? 0 : TILE_GOAL));
}

/* A rectangle of the sheet. */
struct patch {
    uint32_t x, y, width, height;
};

/*
 * Returns the combined traits of each tile in a row of tiles, which covers `height` lines from `y`.
 * The even tiles are one character wide and `pitch` columns apart, and the odd tiles fill the
 * columns between. Call tiles_make first. `slot` is below TRAIT_ROWS, and the result lasts until
 * the next call with the same slot.
 */
const uint16_t *sheet_row_traits(struct importer *importer, const struct traits *traits, uint32_t y,
                                 uint32_t height, uint32_t pitch, size_t slot);

/* Fails at the first character that keeps a patch from being all wall or all floor. */
bool fail_patch(struct importer *importer, const struct traits *traits, struct patch patch,
                unsigned wall_trait);

/* Refuses any character other than a space to the right of this column. */
bool sheet_ends_at(struct importer *importer, uint32_t right);

/* The widest spacing that fits all the positions seen so far. It starts as {0}. */
struct spacing {
    uint32_t pitch; /* their greatest common divisor, or 0 before the first */
    uint32_t x, y;  /* the character that last narrowed the spacing */
};

/* Adds `place`, which is the column or the row of the character at x, y. */
void spacing_add(struct spacing *spacing, uint32_t place, uint32_t x, uint32_t y);

/*
 * Reports an impossible spacing. It blames an unknown symbol, or else the character that last
 * narrowed it.
 */
bool fail_spacing(struct importer *importer, const struct spacing *spacing);

#endif
