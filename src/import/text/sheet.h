/* The lines of a paragraph that are in use, as a rectangle without their indent. */
#ifndef IMPORT_SHEET_H
#define IMPORT_SHEET_H

#include "src/import/importer.h"
#include "src/import/tile_lines.h"

/* Finds the indent and the width. Refuses a sheet that is too large, or that holds a tab. */
bool sheet_begin(struct importer *importer);

static inline uint32_t sheet_height(const struct importer *importer)
{
    return (uint32_t)(importer->paragraph.end - importer->paragraph.first);
}

/* How many rows to learn from: see paragraph_sample_end. */
uint32_t sheet_sample_height(const struct importer *importer);

/* The characters in a row, without the spaces that end it. */
uint32_t sheet_row_length(const struct importer *importer, uint32_t y);

/* A row's symbols, with spaces to one place past the width. The next call overwrites them. */
const uint8_t *sheet_row(const struct importer *importer, uint32_t y);

/* It unpacks a whole row, and so is not for loops. Blank outside the sheet. */
enum glyph sheet_at(const struct importer *importer, uint32_t x, uint32_t y);

/*
 * Traits are bits that a reader gives each symbol, chosen so that a patch of characters has just
 * those that all of them have. That is why marks are told by their absence.
 */
enum { IS_FLOOR = 1, NOT_START = 2, NOT_GOAL = 4, FIRST_OWN_TRAIT = 8 };

struct traits {
    uint16_t of[ALPHABET_SIZE];
};

void traits_fill(struct traits *traits, const struct importer *importer,
                 unsigned (*own_traits)(enum glyph glyph, const void *context),
                 const void *context);

static inline uint8_t marks_of(unsigned traits)
{
    return (uint8_t)((traits & NOT_START ? 0 : TILE_START) | (traits & NOT_GOAL ? 0 : TILE_GOAL));
}

/* A rectangle of the sheet. */
struct patch {
    uint32_t x, y, width, height;
};

/*
 * The traits of a row of tiles that is `height` lines tall. Even tiles are one character wide and
 * `pitch` apart, and odd ones lie between. They are kept in one of TRAIT_ROWS places, which
 * tiles_make has made.
 */
const uint16_t *sheet_row_traits(struct importer *importer, const struct traits *traits, uint32_t y,
                                 uint32_t height, uint32_t pitch, size_t slot);

/* Blames the first character of a patch that is not of a piece with the rest, as wall or floor. */
bool fail_patch(struct importer *importer, const struct traits *traits, struct patch patch,
                unsigned wall_trait);

/* Refuses anything to the right of a column. */
bool sheet_ends_at(struct importer *importer, uint32_t right);

/* The spacing of glyphs that must line up, and the glyph that last narrowed it. */
struct spacing {
    uint32_t pitch; /* 0 until there is one */
    uint32_t x, y;
};

void spacing_add(struct spacing *spacing, uint32_t place, uint32_t x, uint32_t y);
bool fail_spacing(struct importer *importer, const struct spacing *spacing);

#endif
