/* Reads a TrueType file into memory, finds its tables and checks that they can be used. */
#include "truetype.h"

#include "format/base/characters.h"
#include "format/base/lines.h"

#include <errno.h>

enum { MOST_MIB = 100 };

const char *const table_tags[TABLES] = {"OS/2", "cmap", "fvar", "name", "cvt ", "fpgm", "glyf",
                                        "head", "hhea", "hmtx", "loca", "maxp", "prep"};

/* The smallest valid size of each table, in bytes. A table with 0 may be absent. */
static const size_t least_sizes[TABLES] = {
    [CMAP] = 4, [GLYF] = 1, [HEAD] = 54, [HHEA] = 36, [HMTX] = 4, [LOCA] = 4, [MAXP] = 6};

/* Kinds of font that we refuse, recognised by the file's first bytes or by a table's tag. */
static const struct {
    const char *tag, *kind;
} other_kinds[] = {
    {"OTTO", "an OpenType font with CFF outlines"},
    {"CFF ", "an OpenType font with CFF outlines"},
    {"CFF2", "an OpenType font with CFF outlines"},
    {"wOFF", "a WOFF web font"},
    {"wOF2", "a WOFF2 web font"},
    {"%!PS", "a Type 1 font"},
    {"%!Fo", "a Type 1 font"},
    {"\x80\x01", "a Type 1 font"},
    {"CBDT", "a color font"},
    {"COLR", "a color font"},
    {"sbix", "a color font"},
};

static bool has_tag(struct slice slice, const char *tag)
{
    return slice.bytes && slice.size >= 4 && memcmp(slice.bytes, tag, strlen(tag)) == 0;
}

static bool check_kind(struct slice tagged, struct error *err)
{
    for (size_t i = 0; i < COUNT_OF(other_kinds); i++)
        if (has_tag(tagged, other_kinds[i].tag))
            return fail(err, "this is %s: give one with plain TrueType outlines, usually a .ttf",
                        other_kinds[i].kind);
    return true;
}

static struct slice whole_file(const struct truetype *font)
{
    return (struct slice){(const uint8_t *)font->file.bytes.items, font->file.bytes.count};
}

static bool check_signature(struct slice file, struct error *err)
{
    return number_in(file, 0, 4) == 0x10000 || has_tag(file, "true") || has_tag(file, "ttcf") ||
           (check_kind(file, err) && fail(err, "this is not a TrueType font"));
}

static bool read_font_file(struct truetype *font, struct lines *file, struct error *err)
{
    font->file = memory_sink(err);
    size_t size = 0;
    for (const char *block; (block = lines_block(file, &size));) {
        put_bytes(&font->file, block, size);
        if (err->failed || (font->file.bytes.count >= 4 && !check_signature(whole_file(font), err)))
            return false;
        if (font->file.bytes.count > (size_t)MOST_MIB * MIB)
            return fail(err, "a font can be at most %d MiB", MOST_MIB);
    }
    return !err->failed && check_signature(whole_file(font), err);
}

static bool damaged(enum table table, struct error *err)
{
    return fail(err, "the font is damaged or cut off, in its '%s' table", table_tags[table]);
}

static bool find_tables(struct truetype *font, struct error *err)
{
    struct slice file = whole_file(font);
    struct slice directory =
        slice_of(file, has_tag(file, "ttcf") ? number_in(file, 12, 4) : 0, SIZE_MAX);
    for (size_t i = 0; i < number_in(directory, 4, 2); i++) {
        struct slice entry = slice_of(directory, 12 + 16 * i, 16);
        if (!check_kind(entry, err))
            return false;
        for (enum table table = 0; table < TABLES; table++) {
            if (!has_tag(entry, table_tags[table]))
                continue;
            font->tables[table] = slice_of(file, number_in(entry, 8, 4), number_in(entry, 12, 4));
            if (font->tables[table].size != number_in(entry, 12, 4))
                return damaged(table, err);
        }
    }
    for (enum table table = 0; table < TABLES; table++)
        if (font->tables[table].size < least_sizes[table])
            return fail(err, "the font has no whole '%s' table", table_tags[table]);
    return true;
}

static bool check_licence(const struct truetype *font, struct error *err)
{
    enum { USES = 0xe, RESTRICTED = 2, NO_SUBSETS = 0x100, BITMAPS_ONLY = 0x200 };
    uint32_t flags = number_in(font->tables[OS_2], 8, 2);
    if ((flags & USES) == RESTRICTED || flags & BITMAPS_ONLY)
        return fail(err, "the font's flags forbid embedding it");
    return !(flags & NO_SUBSETS) || fail(err, "the font's flags forbid embedding a part of it");
}

/*
 * The outlines in a variable font are those of its default instance, and we do not apply its
 * variations. If that instance is, say, the thinnest, the user would get text that they did not
 * choose. The fvar table lists the axes of variation, each with a tag and then its least, default
 * and greatest values, of which the first two bytes are the whole part.
 */
static bool check_default_weight(const struct truetype *font, struct error *err)
{
    enum { FIRST_AXIS = 4, AXIS_COUNT = 8, AXIS_SIZE = 10, AXIS_DEFAULT = 8, OS_2_WEIGHT = 4 };
    enum { LIGHTEST_REGULAR = 350, REGULAR = 400, HEAVIEST_REGULAR = 500 };
    struct slice fvar = font->tables[FVAR];
    struct slice axes = slice_of(fvar, number_in(fvar, FIRST_AXIS, 2), SIZE_MAX);
    size_t size = number_in(fvar, AXIS_SIZE, 2);
    for (size_t i = 0; i < number_in(fvar, AXIS_COUNT, 2); i++) {
        struct slice axis = slice_of(axes, i * size, size);
        if (!has_tag(axis, "wght"))
            continue;
        /* Apple's older fonts call their default weight 1, and only OS/2 says what that is. */
        unsigned weight = number_in(axis, AXIS_DEFAULT, 2);
        if (weight == 1)
            weight = number_in(font->tables[OS_2], OS_2_WEIGHT, 2);
        if (weight < LIGHTEST_REGULAR || weight > HEAVIEST_REGULAR)
            return fail(err,
                        "this variable font would print at its default weight, %u, and regular is "
                        "%d: give the static file of the weight that you want, such as "
                        "static/NAME-Regular.ttf",
                        weight, REGULAR);
    }
    return true;
}

/* Finds the map from characters to glyphs. Format 12 covers all of Unicode, so it is preferred. */
static bool find_characters(struct truetype *font, struct error *err)
{
    enum { UNICODE = 0, WINDOWS = 3, WINDOWS_BASIC = 1, WINDOWS_FULL = 10 };
    struct slice cmap = font->tables[CMAP];
    for (size_t i = 0; i < number_in(cmap, 2, 2); i++) {
        uint32_t platform = number_in(cmap, 4 + 8 * i, 2);
        uint32_t encoding = number_in(cmap, 6 + 8 * i, 2);
        struct slice map = slice_of(cmap, number_in(cmap, 8 + 8 * i, 4), SIZE_MAX);
        uint32_t format = number_in(map, 0, 2);
        bool is_unicode =
            platform == UNICODE ||
            (platform == WINDOWS && (encoding == WINDOWS_BASIC || encoding == WINDOWS_FULL));
        if (is_unicode && (format == 12 || (format == 4 && !font->characters.size)))
            font->characters = map;
    }
    return font->characters.size || fail(err, "the font has no map of Unicode that we read");
}

/* Reads a signed 16-bit length, and converts it to thousandths of the font size. */
static int thousandths(const struct truetype *font, enum table table, size_t place)
{
    int length = (int)(number_in(font->tables[table], place, 2) ^ 0x8000) - 0x8000;
    return length * 1000 / (int)font->units;
}

static bool measure_font(struct truetype *font, struct error *err)
{
    size_t metrics = number_in(font->tables[HHEA], HHEA_METRIC_COUNT, 2);
    size_t offset_size = number_in(font->tables[HEAD], HEAD_LONG_OFFSETS, 2) ? 4 : 2;
    font->glyph_count = number_in(font->tables[MAXP], MAXP_GLYPH_COUNT, 2);
    font->units = number_in(font->tables[HEAD], HEAD_UNITS, 2);
    if (font->units < 16)
        return damaged(HEAD, err);
    if (metrics == 0 || font->tables[HMTX].size < 4 * metrics)
        return damaged(HMTX, err);
    if (font->glyph_count == 0 || font->tables[LOCA].size < offset_size * (font->glyph_count + 1))
        return damaged(LOCA, err);
    for (uint32_t glyph = 0; glyph < font->glyph_count; glyph++)
        if (!glyph_is_whole(font, glyph))
            return damaged(GLYF, err);
    font->ascent = thousandths(font, HHEA, HHEA_ASCENT);
    font->descent = thousandths(font, HHEA, HHEA_DESCENT);
    for (size_t i = 0; i < COUNT_OF(font->bounds); i++)
        font->bounds[i] = thousandths(font, HEAD, HEAD_BOUNDS + 2 * i);
    return true;
}

/* The name is ASCII, stored as bytes or as UTF-16. Skipping all other bytes reads both forms. */
static void find_name(struct truetype *font)
{
    enum { POSTSCRIPT_NAME = 6 };
    struct slice names = font->tables[NAME];
    struct slice name = {0};
    for (size_t i = 0; i < number_in(names, 2, 2) && name.size == 0; i++) {
        struct slice record = slice_of(names, 6 + 12 * i, 12);
        if (number_in(record, 6, 2) == POSTSCRIPT_NAME)
            name = slice_of(names, number_in(names, 4, 2) + number_in(record, 10, 2),
                            number_in(record, 8, 2));
    }
    size_t length = 0;
    for (size_t i = 0; i < name.size && length + 1 < sizeof font->name; i++)
        if (is_letter(name.bytes[i]) || is_digit(name.bytes[i]) || name.bytes[i] == '-')
            font->name[length++] = (char)name.bytes[i];
    if (length == 0)
        append_text(font->name, "Unnamed");
}

bool truetype_read(struct truetype *font, struct lines *file)
{
    struct error *err = file->err;
    /* A file that cannot be read at all has its name in the message already. */
    if (lines_peek(file, 0) == EOF && err->failed)
        return false;
    if (!read_font_file(font, file, err) || !find_tables(font, err) || !check_licence(font, err) ||
        !check_default_weight(font, err) || !find_characters(font, err) || !measure_font(font, err))
        return error_locate(err, file->name, 0);
    find_name(font);
    return true;
}

void truetype_free(struct truetype *font)
{
    sink_free(&font->file);
}
