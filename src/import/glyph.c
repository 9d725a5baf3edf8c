/* The usual meanings of characters in drawings of mazes. */
#include "glyph.h"

#include "format/base/characters.h"

#include <string.h>

enum { FIRST_BOX = 0x2500 };

/*
 * Each hex digit gives the arms (the lines from the centre to the edges) of one character in
 * Unicode's Box Drawing block. The diagonal characters have none.
 */
static const char box_arms[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

static enum glyph ascii_glyph(char character)
{
    static const struct {
        const char *characters;
        enum glyph glyph;
    } meanings[] = {
        {" \t", GLYPH_BLANK},     {"-", GLYPH_DASH},
        {"+", GLYPH_PLUS},        {"|:", GLYPH_BAR},
        {"#", GLYPH_SOLID},       {"1", GLYPH_ONE},
        {"0", GLYPH_ZERO},        {"_", GLYPH_UNDERSCORE},
        {"o", GLYPH_O},           {".", GLYPH_FLOOR},
        {"*<>^v", GLYPH_ROUTE},   {"SAsa", GLYPH_START},
        {"GEBFgebf", GLYPH_GOAL}, {",;\"'[]{}()", GLYPH_SEPARATOR},
    };
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++)
        for (const char *known = meanings[i].characters; *known; known++)
            if (*known == character)
                return meanings[i].glyph;
    return GLYPH_OTHER;
}

static bool is_between(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static enum glyph usual_glyph(uint32_t character)
{
    if (character < 0x80)
        return ascii_glyph((char)character);
    if (character - FIRST_BOX < strlen(box_arms) && box_arms[character - FIRST_BOX] != '0')
        return (enum glyph)hex_value(box_arms[character - FIRST_BOX]);
    if (character == U'█')
        return GLYPH_SOLID;
    if (character == U'·')
        return GLYPH_MIDDLE_DOT;
    bool dot = character == U'•' || is_between(character, U'∗', U'∙') ||
               is_between(character, U'○', U'●') || is_between(character, U'★', U'☆');
    bool arrow = is_between(character, U'←', U'⇿') || is_between(character, U'▲', U'◅');
    return dot || arrow ? GLYPH_ROUTE : GLYPH_OTHER;
}

static enum glyph glyph_of_role(enum tile_role role)
{
    static const enum glyph glyphs[TILE_ROLES] = {[ROLE_WALL] = GLYPH_SOLID,
                                                  [ROLE_FLOOR] = GLYPH_FLOOR,
                                                  [ROLE_START] = GLYPH_START,
                                                  [ROLE_GOAL] = GLYPH_GOAL,
                                                  [ROLE_ROUTE] = GLYPH_ROUTE};
    return glyphs[role];
}

enum glyph glyph_of_named(const struct meanings *meanings, const char *symbol, size_t size)
{
    const struct legend_entry *named = legend_find(meanings->legend, symbol, size);
    if (named)
        return glyph_of_role(named->role);
    for (size_t i = 0; i < meanings->guessed_count; i++)
        if (strlen(meanings->guessed_ends[i]) == size &&
            memcmp(meanings->guessed_ends[i], symbol, size) == 0)
            return GLYPH_GUESSED_END;
    return GLYPH_OTHER;
}

enum glyph glyph_of(const struct meanings *meanings, uint32_t character)
{
    char text[4];
    enum glyph named = glyph_of_named(meanings, text, (size_t)(utf8_spell(text, character) - text));
    if (named != GLYPH_OTHER)
        return named;
    if (character == meanings->guessed_wall)
        return GLYPH_SOLID;
    enum glyph glyph = usual_glyph(character);
    return glyph == GLYPH_SOLID && meanings->guessed_wall ? GLYPH_OTHER : glyph;
}

void glyphs_of_alphabet(const struct meanings *meanings, const struct alphabet *alphabet,
                        uint8_t glyphs[ALPHABET_SIZE])
{
    for (size_t symbol = 0; symbol < alphabet->count; symbol++)
        glyphs[symbol] = (uint8_t)glyph_of(meanings, alphabet->characters[symbol]);
}
