/* Writes a TrueType file that holds only the chosen glyphs, for embedding in a PDF. */
#include "truetype.h"

#include "src/codec/checksum.h"

enum { DIRECTORY_HEAD = 12, DIRECTORY_ENTRY = 16 };

struct subset {
    const struct truetype *font;
    uint16_t *numbers; /* maps the font's glyph numbers to the subset's; 0 if left out */
    uint16_t *glyphs;  /* maps the subset's glyph numbers to the font's */
    uint32_t count;
};

static void add_glyph(struct subset *subset, uint32_t glyph)
{
    subset->numbers[glyph] = (uint16_t)subset->count;
    subset->glyphs[subset->count++] = (uint16_t)glyph;
}

/* The list grows while it is read, so the parts of parts are found too. */
static void add_components(struct subset *subset)
{
    for (uint32_t i = 0; i < subset->count && subset->count <= UINT16_MAX; i++) {
        struct slice outline = glyph_outline(subset->font, subset->glyphs[i]);
        for (size_t part = 0; (part = next_component(outline, part));) {
            uint32_t glyph = number_in(outline, part + COMPONENT_GLYPH, 2);
            if (glyph != 0 && subset->numbers[glyph] == 0 && subset->count <= UINT16_MAX)
                add_glyph(subset, glyph);
        }
    }
}

/* Overwrites `size` bytes that were written earlier with a big-endian number. */
static void patch(struct sink *out, size_t place, size_t size, size_t number)
{
    for (; size-- > 0 && !out->err->failed; number >>= 8)
        out->bytes.items[place + size] = (char)number;
}

static size_t padded(size_t size)
{
    return (size + 3) / 4 * 4;
}

static void pad(struct sink *out)
{
    put_bytes(out, "\0\0\0", padded(out->bytes.count) - out->bytes.count);
}

static void put_outlines(const struct subset *subset, struct sink *out)
{
    for (uint32_t i = 0; i < subset->count; i++) {
        struct slice outline = glyph_outline(subset->font, subset->glyphs[i]);
        size_t start = out->bytes.count;
        put_bytes(out, outline.bytes, outline.size);
        for (size_t part = 0; (part = next_component(outline, part));)
            patch(out, start + part + COMPONENT_GLYPH, 2,
                  subset->numbers[number_in(outline, part + COMPONENT_GLYPH, 2)]);
        pad(out);
    }
}

static void put_offsets(const struct subset *subset, struct sink *out)
{
    size_t offset = 0;
    for (uint32_t i = 0; i < subset->count; i++) {
        put_big_endian(out, (uint32_t)offset);
        offset += padded(glyph_outline(subset->font, subset->glyphs[i]).size);
    }
    put_big_endian(out, (uint32_t)offset);
}

static void put_table(const struct subset *subset, enum table table, struct sink *out)
{
    size_t start = out->bytes.count;
    if (table == GLYF)
        put_outlines(subset, out);
    else if (table == LOCA)
        put_offsets(subset, out);
    else if (table == HMTX)
        for (uint32_t i = 0; i < subset->count; i++)
            put_big_endian(out, glyph_metrics(subset->font, subset->glyphs[i]));
    else
        put_bytes(out, subset->font->tables[table].bytes, subset->font->tables[table].size);

    if (table == HEAD) {
        patch(out, start + HEAD_CHECKSUM, 4, 0);
        patch(out, start + HEAD_LONG_OFFSETS, 2, 1);
    }
    if (table == HHEA || table == MAXP)
        patch(out, start + (table == HHEA ? HHEA_METRIC_COUNT : MAXP_GLYPH_COUNT), 2,
              subset->count);
}

static uint32_t checksum_from(const struct sink *out, size_t start)
{
    uint32_t sum = 0;
    for (size_t i = start; i + 4 <= out->bytes.count; i += 4)
        sum += big_endian((const uint8_t *)out->bytes.items + i, 4);
    return sum;
}

/*
 * Writes the table directory with only its tags; put_subset() fills in the checksums, offsets and
 * lengths. Six tables are required, and three may be absent.
 */
static void put_directory(const struct truetype *font, struct sink *out)
{
    uint32_t count = 0;
    for (enum table table = CVT; table < TABLES; table++)
        count += font->tables[table].size > 0;
    uint32_t halvings = count < 8 ? 2 : 3; /* for a reader's binary search */
    uint32_t searched = (uint32_t)DIRECTORY_ENTRY << halvings;
    put_big_endian(out, 0x10000);
    put_big_endian(out, count << 16 | searched);
    put_big_endian(out, halvings << 16 | (count * DIRECTORY_ENTRY - searched));
    for (enum table table = CVT; table < TABLES; table++)
        if (font->tables[table].size > 0)
            put_format(out, "%-*s", DIRECTORY_ENTRY, table_tags[table]);
}

static void put_subset(const struct subset *subset, struct sink *out)
{
    put_directory(subset->font, out);
    size_t entry = DIRECTORY_HEAD;
    size_t head = 0;
    for (enum table table = CVT; table < TABLES; table++) {
        size_t start = out->bytes.count;
        if (subset->font->tables[table].size == 0)
            continue;
        head = table == HEAD ? start : head;
        put_table(subset, table, out);
        patch(out, entry + 8, 4, start);
        patch(out, entry + 12, 4, out->bytes.count - start);
        pad(out);
        patch(out, entry + 4, 4, checksum_from(out, start));
        entry += DIRECTORY_ENTRY;
    }
    /* TrueType requires the checksum of the whole file to be this constant. */
    patch(out, head + HEAD_CHECKSUM, 4, UINT32_C(0xb1b0afba) - checksum_from(out, 0));
}

void truetype_put_subset(struct sink *out, const struct truetype *font, const uint32_t *characters,
                         size_t count)
{
    /* Glyph 0, the sign for a missing character, is in every font and keeps its number. */
    struct subset subset = {.font = font,
                            .numbers = allocate(font->glyph_count, sizeof(uint16_t), out->err),
                            .glyphs =
                                allocate(1 + count + font->glyph_count, sizeof(uint16_t), out->err),
                            .count = 1};
    if (subset.numbers && subset.glyphs) {
        for (size_t i = 0; i < count; i++)
            add_glyph(&subset, truetype_glyph(font, characters[i]));
        add_components(&subset);
        if (subset.count > UINT16_MAX)
            fail(out->err, "a book can use at most %d glyphs of a font", UINT16_MAX);
        else
            put_subset(&subset, out);
    }
    free(subset.numbers);
    free(subset.glyphs);
}
