/* Measures and checks text in either the user's TrueType font or the built-in Helvetica. */
#include "font.h"

#include "scripts.h"

#include "format/base/characters.h"
#include "src/codec/appearance.h"

#include <inttypes.h>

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
