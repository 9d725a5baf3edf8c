/* Reads a font with TrueType outlines, or the first of a collection. */
#ifndef FONT_TRUETYPE_H
#define FONT_TRUETYPE_H

#include "format/base/sink.h"

/* Part of the file. */
struct slice {
    const uint8_t *bytes;
    size_t size;
};

/* In the order of their tags. A subset has those from CVT on. */
enum table { OS_2, CMAP, NAME, CVT, FPGM, GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, PREP, TABLES };
extern const char *const table_tags[TABLES];

/* Places in those tables, and in a glyph. */
enum {
    HEAD_CHECKSUM = 8,
    HEAD_UNITS = 18,
    HEAD_BOUNDS = 36,
    HEAD_LONG_OFFSETS = 50,
    HHEA_ASCENT = 4,
    HHEA_DESCENT = 6,
    HHEA_METRIC_COUNT = 34,
    MAXP_GLYPH_COUNT = 4,
    COMPONENT_GLYPH = 2,
};

/* Starts as {0}, and is released with truetype_free. Lengths are in thousandths of the size. */
struct truetype {
    char name[64]; /* its PostScript name, in letters, digits and hyphens */
    int ascent, descent, bounds[4];
    uint32_t glyph_count, units; /* so many of its own units make the size */
    struct slice tables[TABLES];
    struct slice characters; /* the part of the cmap table that is used */
    struct sink file;
};

/* Refuses a font that is damaged, of another kind, or not to be embedded. */
bool truetype_read(struct truetype *font, int fd, const char *path, struct error *err);
void truetype_free(struct truetype *font);

/* 0 if the font lacks the character. */
uint32_t truetype_glyph(const struct truetype *font, uint32_t character);
unsigned truetype_width(const struct truetype *font, uint32_t glyph);

/* The rest serves the font's own files. Bytes past the end of a slice read as 0. */
uint32_t number_in(struct slice slice, size_t place, size_t size);
struct slice slice_of(struct slice slice, size_t place, size_t size);

/* Its outline lies inside the file, and its parts exist. The reader asks this of every glyph. */
bool glyph_is_whole(const struct truetype *font, uint32_t glyph);
struct slice glyph_outline(const struct truetype *font, uint32_t glyph);

/* The advance in the high half, and the left bearing in the low, in the font's own units. */
uint32_t glyph_metrics(const struct truetype *font, uint32_t glyph);

/* Steps through the places of a composite outline's parts, from 0. Returns 0 after the last. */
size_t next_component(struct slice outline, size_t place);

#endif
