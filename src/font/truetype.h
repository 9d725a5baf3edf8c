/* Reads a font with TrueType outlines, or the first of a collection. */
#ifndef FONT_TRUETYPE_H
#define FONT_TRUETYPE_H

#include "format/base/lines.h"
#include "format/base/sink.h"

/* A range of bytes within the font file. */
struct slice {
    const uint8_t *bytes;
    size_t size;
};

/* The tables that we read. A subset holds those from CVT on, which are sorted by tag. */
enum table { OS_2, CMAP, FVAR, NAME, CVT, FPGM, GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, PREP, TABLES };
extern const char *const table_tags[TABLES];

/* Byte offsets of fields within those tables, and within a part of a composite glyph. */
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

/* Start with {0}, and release with truetype_free(). Lengths are in thousandths of the font size. */
struct truetype {
    char name[64]; /* its PostScript name, in letters, digits and hyphens */
    int ascent, descent, bounds[4];
    uint32_t glyph_count, units; /* `units` is the font's own units per em */
    struct slice tables[TABLES];
    struct slice characters; /* the part of the cmap table that is used */
    struct sink file;
};

/*
 * Reads a font from a file, which stays open. Fails if the font is damaged,
 * is of another kind, forbids embedding, or is variable and not of regular weight by default. Call
 * truetype_free() in either case.
 */
bool truetype_read(struct truetype *font, struct lines *file);
void truetype_free(struct truetype *font);

/* Returns the glyph for a Unicode character, or 0 if the font has none. */
uint32_t truetype_glyph(const struct truetype *font, uint32_t character);
unsigned truetype_width(const struct truetype *font, uint32_t glyph);

/* Whether a glyph draws anything. Some fonts map a letter that they lack to an empty glyph. */
bool truetype_has_ink(const struct truetype *font, uint32_t glyph);

/*
 * Writes a font file that has only some characters, into an empty memory sink. Its glyphs from 1 on
 * are theirs, in the same order.
 */
void truetype_put_subset(struct sink *out, const struct truetype *font, const uint32_t *characters,
                         size_t count);

/*
 * Only the files of src/font use the rest of this header. number_in() reads a big-endian number of
 * `size` bytes, or returns 0 if it lies past the end. slice_of() stops at the end.
 */
uint32_t number_in(struct slice slice, size_t place, size_t size);
struct slice slice_of(struct slice slice, size_t place, size_t size);

/* Whether a glyph's outline lies inside the file and all its component glyphs exist. */
bool glyph_is_whole(const struct truetype *font, uint32_t glyph);
struct slice glyph_outline(const struct truetype *font, uint32_t glyph);

/* Returns the advance width in the high 16 bits and the left bearing in the low, in font units. */
uint32_t glyph_metrics(const struct truetype *font, uint32_t glyph);

/*
 * Returns the offset of the next component of a composite glyph, or 0 if there is none. Pass 0 to
 * get the first.
 */
size_t next_component(struct slice outline, size_t place);

#endif
