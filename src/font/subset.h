/* A TrueType font cut down to some of its glyphs, which are numbered afresh. */
#ifndef FONT_SUBSET_H
#define FONT_SUBSET_H

#include "truetype.h"

struct subset {
    const struct truetype *font;
    uint16_t *numbers; /* in the subset, of each glyph of the font; 0 if it is left out */
    uint16_t *glyphs;  /* in the font, of each glyph of the subset */
    uint32_t count;
};

/* Whatever it returns, release it with subset_free. */
bool subset_begin(struct subset *subset, const struct truetype *font, struct error *err);

/* Returns the glyph's new number. */
uint32_t subset_add(struct subset *subset, uint32_t glyph);

/* Adds the parts of composite glyphs, and writes a font file into an empty memory sink. */
void subset_write(struct subset *subset, struct sink *out);

void subset_free(struct subset *subset);

#endif
