/* Looks up a character's glyph in a TrueType font, and a glyph's outline and width. */
#include "truetype.h"

#include "src/codec/checksum.h"

uint32_t number_in(struct slice slice, size_t place, size_t size)
{
    return place < slice.size && size <= slice.size - place ? big_endian(slice.bytes + place, size)
                                                            : 0;
}

struct slice slice_of(struct slice slice, size_t place, size_t size)
{
    if (place >= slice.size)
        return (struct slice){0};
    return (struct slice){slice.bytes + place, MIN(size, slice.size - place)};
}

/*
 * Returns the index of the first number that is at least `wanted`. There are `count` sorted numbers
 * of `size` bytes each, `stride` bytes apart.
 */
static size_t search(struct slice numbers, size_t count, size_t stride, size_t size,
                     uint32_t wanted)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (number_in(numbers, middle * stride, size) < wanted)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/*
 * A cmap of format 4 describes ranges of characters in four lists: the last character, the first, a
 * number to add to the glyph, and an optional offset to an array of glyphs.
 */
static uint32_t glyph_in_segments(struct slice map, uint32_t character)
{
    size_t list_size = number_in(map, 6, 2);
    size_t last = 14 + 2 * search(slice_of(map, 14, list_size), list_size / 2, 2, 2, character);
    size_t first = last + list_size + 2;
    if (character > number_in(map, last, 2) || character < number_in(map, first, 2))
        return 0;
    size_t indirection = first + 2 * list_size;
    uint32_t glyph = character;
    if (number_in(map, indirection, 2)) {
        size_t index = character - number_in(map, first, 2);
        glyph = number_in(map, indirection + number_in(map, indirection, 2) + 2 * index, 2);
    }
    return glyph ? (uint16_t)(glyph + number_in(map, first + list_size, 2)) : 0;
}

/* A cmap of format 12 lists ranges, each as its first character, its last, and its first glyph. */
static uint32_t glyph_in_groups(struct slice map, uint32_t character)
{
    size_t count = MIN(number_in(map, 12, 4), map.size / 12);
    size_t group = search(slice_of(map, 20, SIZE_MAX), count, 12, 4, character);
    uint32_t first = number_in(map, 16 + 12 * group, 4);
    return group < count && character >= first
               ? number_in(map, 24 + 12 * group, 4) + character - first
               : 0;
}

uint32_t truetype_glyph(const struct truetype *font, uint32_t character)
{
    struct slice map = font->characters;
    uint32_t glyph = number_in(map, 0, 2) == 4 ? glyph_in_segments(map, character)
                                               : glyph_in_groups(map, character);
    return glyph < font->glyph_count ? glyph : 0;
}

/* Glyphs past the last full entry share its advance, and have only a bearing. */
uint32_t glyph_metrics(const struct truetype *font, uint32_t glyph)
{
    struct slice metrics = font->tables[HMTX];
    size_t full = number_in(font->tables[HHEA], HHEA_METRIC_COUNT, 2);
    if (glyph < full)
        return number_in(metrics, 4 * (size_t)glyph, 4);
    return number_in(metrics, 4 * (full - 1), 2) << 16 | number_in(metrics, 2 * (full + glyph), 2);
}

unsigned truetype_width(const struct truetype *font, uint32_t glyph)
{
    return ((glyph_metrics(font, glyph) >> 16) * 1000 + font->units / 2) / font->units;
}

static size_t outline_offset(const struct truetype *font, size_t glyph)
{
    if (number_in(font->tables[HEAD], HEAD_LONG_OFFSETS, 2))
        return number_in(font->tables[LOCA], 4 * glyph, 4);
    return 2 * (size_t)number_in(font->tables[LOCA], 2 * glyph, 2);
}

bool glyph_is_whole(const struct truetype *font, uint32_t glyph)
{
    size_t end = outline_offset(font, glyph + 1);
    if (outline_offset(font, glyph) > end || end > font->tables[GLYF].size)
        return false;
    struct slice outline = glyph_outline(font, glyph);
    for (size_t part = 0; (part = next_component(outline, part));)
        if (part + 6 > outline.size ||
            number_in(outline, part + COMPONENT_GLYPH, 2) >= font->glyph_count)
            return false;
    return true;
}

struct slice glyph_outline(const struct truetype *font, uint32_t glyph)
{
    size_t first = outline_offset(font, glyph);
    return slice_of(font->tables[GLYF], first, outline_offset(font, glyph + 1) - first);
}

/* An outline begins with its count of contours, and then the corners of the box round it. */
bool truetype_has_ink(const struct truetype *font, uint32_t glyph)
{
    enum { LEFT = 2, BOTTOM = 4, RIGHT = 6, TOP = 8 };
    struct slice outline = glyph_outline(font, glyph);
    return number_in(outline, 0, 2) != 0 &&
           number_in(outline, LEFT, 2) != number_in(outline, RIGHT, 2) &&
           number_in(outline, BOTTOM, 2) != number_in(outline, TOP, 2);
}

size_t next_component(struct slice outline, size_t place)
{
    enum { WIDE_OFFSETS = 1, ONE_SCALE = 8, MORE = 0x20, TWO_SCALES = 0x40, MATRIX = 0x80 };
    enum { FIRST_COMPONENT = 10 };
    if (place == 0) /* A composite has a negative count of contours. */
        return number_in(outline, 0, 2) > INT16_MAX ? FIRST_COMPONENT : 0;
    uint32_t flags = number_in(outline, place, 2);
    if (!(flags & MORE))
        return 0;
    size_t transform = flags & ONE_SCALE ? 2 : flags & TWO_SCALES ? 4 : flags & MATRIX ? 8 : 0;
    return place + (flags & WIDE_OFFSETS ? 8 : 6) + transform;
}
