/*
 * Views the lines in use of a paragraph as a sheet: a rectangle of symbols without the indent that
 * all lines share. The readers of drawings use it. Each call that can fail returns false, with the
 * cause in importer->err.
 */
#ifndef IMPORT_SHEET_H
#define IMPORT_SHEET_H

#include "drawings.h"

/*
 * Traits are bits that describe a symbol to a reader of line art, which adds its own from
 * FIRST_OWN_TRAIT up. The traits of several characters are combined with AND, so a group has a
 * trait only if all its characters do. One S should mark a whole cell, so the bits of MARKS are
 * stored inverted.
 */
enum { IS_FLOOR = 1, MARKS = 0xff & ~(TILE_WALL | TILE_USUAL_FLOOR), FIRST_OWN_TRAIT = 0x100 };

/* It owns no memory. */
struct sheet {
    struct importer *importer;
    uint32_t width, height;
    uint32_t sample_height; /* the rows that show the layout; see paragraph_sample_end */
    struct guesses guesses;
    uint16_t traits[SYMBOLS];
};

/* Measures the sheet and notes its unknown symbols. Refuses a tab, or a size too large. */
bool sheet_begin(struct sheet *sheet, struct importer *importer);

/* Fills sheet->traits. `own_traits` has the reader's own traits for each glyph. */
void sheet_fill_traits(struct sheet *sheet, const uint16_t own_traits[GLYPHS]);

/* The symbols of a row, without its trailing spaces. */
struct row {
    const uint8_t *symbols;
    uint32_t length;
};

static inline struct row sheet_row(const struct sheet *sheet, uint32_t y)
{
    const struct paragraph *paragraph = &sheet->importer->paragraph;
    uint32_t indent = (uint32_t)sheet->importer->reading.indent;
    return (struct row){paragraph_symbols(paragraph, paragraph->first + y) + indent,
                        paragraph->lines.items[paragraph->first + y].length - indent};
}

/* Returns a symbol of the row, or a space past its end. */
static inline uint8_t symbol_at(struct row row, uint32_t x)
{
    return x < row.length ? row.symbols[x] : ' ';
}

static inline enum glyph glyph_at(const struct sheet *sheet, uint32_t x, uint32_t y)
{
    return sheet->importer->glyphs[symbol_at(sheet_row(sheet, y), x)];
}

/* Combines the traits of `count` characters of a row, from column `x`. */
static inline unsigned traits_at(const struct sheet *sheet, struct row row, uint32_t x,
                                 uint32_t count)
{
    unsigned traits = UINT16_MAX;
    for (uint32_t i = 0; i < count; i++)
        traits &= sheet->traits[symbol_at(row, x + i)];
    return traits;
}

/* Converts traits to the bits of a floor tile. */
static inline uint8_t marks_of(unsigned traits)
{
    return (uint8_t)(~traits & MARKS);
}

/* Like fail_character, but if the character has no meaning, it reports that instead. */
bool fail_glyph(const struct sheet *sheet, uint32_t x, uint32_t y, const char *rest);

/* Fails at the first character that keeps a patch of the sheet from being all wall or all floor. */
bool fail_patch(const struct sheet *sheet, uint32_t left, uint32_t top, uint32_t width,
                uint32_t height, unsigned wall_trait);

/* Refuses any character other than a space to the right of this column. */
bool sheet_ends_at(const struct sheet *sheet, uint32_t right);

/* The widest spacing that fits all the positions seen so far. It starts as {0}. */
struct spacing {
    uint32_t pitch; /* their greatest common divisor, or 0 before the first */
    uint32_t x, y;  /* the character that last narrowed the spacing */
};

/* Adds `place`, which is the column or the row of the character at x, y. */
void spacing_add(struct spacing *spacing, uint32_t place, uint32_t x, uint32_t y);

/* Reports an impossible spacing, and blames the character that last narrowed it. */
bool fail_spacing(const struct sheet *sheet, const struct spacing *spacing);

#endif
