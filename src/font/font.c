/* Measures and checks text in either the user's TrueType font or the built-in Helvetica. */
#include "font.h"

#include "format/base/characters.h"
#include "src/base/names.h"
#include "src/codec/appearance.h"

#include <inttypes.h>

#define BACKWARD ", which runs from right to left"
#define SHAPED ", which needs shaping"
#define COMPOSE ": write it in its composed form (NFC)"
#define ACCENT "a combining mark" COMPOSE

/*
 * The characters that cannot be typeset one after another from left to right. The ranges follow the
 * blocks of Unicode, and must stay sorted.
 */
static const struct {
    uint32_t first, last;
    const char *obstacle;
} blocks[] = {
    {0x0300, 0x036f, ACCENT},
    {0x0483, 0x0489, ACCENT},
    {0x0590, 0x05ff, "Hebrew" BACKWARD},
    {0x0600, 0x06ff, "Arabic" BACKWARD},
    {0x0700, 0x074f, "Syriac" BACKWARD},
    {0x0750, 0x077f, "Arabic" BACKWARD},
    {0x0780, 0x07bf, "Thaana" BACKWARD},
    {0x07c0, 0x07ff, "N'Ko" BACKWARD},
    {0x0800, 0x086f, "this script" BACKWARD},
    {0x0870, 0x08ff, "Arabic" BACKWARD},
    {0x0900, 0x097f, "Devanagari" SHAPED},
    {0x0980, 0x09ff, "Bengali" SHAPED},
    {0x0a00, 0x0a7f, "Gurmukhi" SHAPED},
    {0x0a80, 0x0aff, "Gujarati" SHAPED},
    {0x0b00, 0x0b7f, "Odia" SHAPED},
    {0x0b80, 0x0bff, "Tamil" SHAPED},
    {0x0c00, 0x0c7f, "Telugu" SHAPED},
    {0x0c80, 0x0cff, "Kannada" SHAPED},
    {0x0d00, 0x0d7f, "Malayalam" SHAPED},
    {0x0d80, 0x0dff, "Sinhala" SHAPED},
    {0x0e00, 0x0e7f, "Thai" SHAPED},
    {0x0e80, 0x0eff, "Lao" SHAPED},
    {0x0f00, 0x0fff, "Tibetan" SHAPED},
    {0x1000, 0x109f, "Myanmar" SHAPED},
    {0x1100, 0x11ff, "Hangul in parts" COMPOSE},
    {0x135d, 0x135f, ACCENT},
    {0x1700, 0x177f, "this script" SHAPED},
    {0x1780, 0x17ff, "Khmer" SHAPED},
    {0x1800, 0x18af, "Mongolian" SHAPED},
    {0x1900, 0x1aaf, "this script" SHAPED},
    {0x1ab0, 0x1aff, ACCENT},
    {0x1b00, 0x1c4f, "this script" SHAPED},
    {0x1cd0, 0x1cff, "this script" SHAPED},
    {0x1dc0, 0x1dff, ACCENT},
    {0x200c, 0x200d, "a joiner" SHAPED},
    {0x20d0, 0x20ff, ACCENT},
    {0x2de0, 0x2dff, ACCENT},
    {0x302a, 0x302f, ACCENT},
    {0x3099, 0x309a, ACCENT},
    {0xa66f, 0xa67d, ACCENT},
    {0xa800, 0xaaff, "this script" SHAPED},
    {0xabc0, 0xabff, "this script" SHAPED},
    {0xd7b0, 0xd7ff, "Hangul in parts" COMPOSE},
    {0xfb1d, 0xfb4f, "Hebrew" BACKWARD},
    {0xfb50, 0xfdff, "Arabic" BACKWARD},
    {0xfe00, 0xfe0f, "a variation selector" SHAPED},
    {0xfe20, 0xfe2f, ACCENT},
    {0xfe70, 0xfefe, "Arabic" BACKWARD},
    {0x10800, 0x10fff, "this script" BACKWARD},
    {0x11000, 0x11fff, "this script" SHAPED},
    {0x1e800, 0x1efff, "this script" BACKWARD},
    {0x1f1e6, 0x1f1ff, "a flag" SHAPED},
    {0x1f3fb, 0x1f3ff, "a skin tone" SHAPED},
    {0xe0000, 0xe01ef, "a tag or a selector" SHAPED},
};

/*
 * Returns null if a character can be typeset. Otherwise returns a phrase for a message, such as
 * "Thai, which needs shaping".
 */
static const char *why_not_typeset(uint32_t character)
{
    if (disturbs_text(character))
        return "a control character";
    for (size_t i = 0; i < COUNT_OF(blocks) && character >= blocks[i].first; i++)
        if (character <= blocks[i].last)
            return blocks[i].obstacle;
    return NULL;
}

static bool has_character(const struct truetype *font, uint32_t character)
{
    if (!font)
        return helvetica_code(character) != 0;
    uint32_t glyph = truetype_glyph(font, character);
    return glyph != 0 &&
           (truetype_has_ink(font, glyph) || appearance_of(character) != APPEARS_INKED);
}

bool font_check(const struct truetype *font, const char *text, const char *what, struct error *err)
{
#define HOLDS "%s holds '%.*s' (U+%04" PRIX32 "), "
    while (*text) {
        const char *first = text;
        uint32_t character = utf8_next(&text);
        int size = (int)(text - first);
        const char *obstacle = why_not_typeset(character);
        if (obstacle)
            return fail(err, HOLDS "and we cannot set %s", what, size, first, character, obstacle);
        if (!has_character(font, character))
            return fail(err,
                        HOLDS "which %s lacks: give " SETTING("font") " with a font that has it",
                        what, size, first, character, font ? font->name : helvetica_names[PLAIN]);
    }
    return true;
}

unsigned font_advance(const struct truetype *font, enum weight weight, uint32_t character)
{
    return font ? truetype_width(font, truetype_glyph(font, character))
                : helvetica_width(weight, character);
}

double font_width(const struct truetype *font, enum weight weight, const char *text)
{
    double width = 0;
    while (*text)
        width += font_advance(font, weight, utf8_next(&text));
    return width / 1000;
}

/*
 * Helvetica's ascent is that of an accented capital, and its descent is that of a g. Other fonts'
 * figures are clamped, because some claim far too much.
 */
double font_ascent(const struct truetype *font)
{
    return font ? MIN(MAX(font->ascent, 750), 1500) / 1000.0 : 0.95;
}

double font_descent(const struct truetype *font)
{
    return font ? MIN(MAX(-font->descent, 200), 750) / 1000.0 : 0.23;
}
