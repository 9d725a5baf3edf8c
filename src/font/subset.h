/* Makes a subset of a TrueType font: a font file with only some glyphs, numbered anew. */
#ifndef FONT_SUBSET_H
#define FONT_SUBSET_H

#include "truetype.h"

struct subset {
    const struct truetype *font;
    uint16_t *numbers; /* maps the font's glyph numbers to the subset's; 0 if left out */
    uint16_t *glyphs;  /* maps the subset's glyph numbers to the font's */
    uint32_t count;
};

/* Starts a subset. Returns false if memory runs out. Call subset_free() in either case. */
bool subset_begin(struct subset *subset, const struct truetype *font, struct error *err);

/* Adds a glyph if it is not there yet, and returns its number in the subset. */
uint32_t subset_add(struct subset *subset, uint32_t glyph);

/* Adds the parts of composite glyphs, and writes a font file into an empty memory sink. */
void subset_write(struct subset *subset, struct sink *out);

void subset_free(struct subset *subset);

#endif
