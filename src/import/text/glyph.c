/* The usual meanings of characters in drawings of mazes. */
#include "glyph.h"

#include "format/base/characters.h"

enum { FIRST_BOX = 0x2500 };

/*
 * Each hex digit gives the arms (the lines from the centre to the edges) of one character in
 * Unicode's Box Drawing block. The diagonal characters have none.
 */
static const char box_arms[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

static const char *const ascii_characters[GLYPHS] = {
    [GLYPH_BLANK] = " \t",    [GLYPH_PLUS] = "+",
    [GLYPH_DASH] = "-",       [GLYPH_BAR] = "|:",
    [GLYPH_UNDERSCORE] = "_", [GLYPH_SOLID] = "#",
    [GLYPH_BIT] = "01",       [GLYPH_O] = "o",
    [GLYPH_FLOOR] = ".",      [GLYPH_ROUTE] = "*<>^v",
    [GLYPH_START] = "SAsa",   [GLYPH_GOAL] = "GEFgef",
    [GLYPH_B] = "Bb",         [GLYPH_SEPARATOR] = ",;\"'[]{}()"};

static bool is_between(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static enum glyph non_ascii_glyph(uint32_t character)
{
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

enum glyph glyph_of_role(enum tile_role role)
{
    static const enum glyph glyphs[TILE_ROLES] = {[ROLE_WALL] = GLYPH_SOLID,
                                                  [ROLE_FLOOR] = GLYPH_FLOOR,
                                                  [ROLE_START] = GLYPH_START,
                                                  [ROLE_GOAL] = GLYPH_GOAL,
                                                  [ROLE_ROUTE] = GLYPH_ROUTE};
    return glyphs[role];
}

void assign_glyphs(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    const struct legend *legend = &importer->settings->legend;
    uint8_t *glyphs = importer->glyphs;
    memset(glyphs, GLYPH_OTHER, SYMBOLS);
    for (size_t glyph = 0; glyph < GLYPHS; glyph++)
        for (const char *text = ascii_characters[glyph]; text && *text; text++)
            glyphs[(uint8_t)*text] = (uint8_t)glyph;
    for (size_t symbol = FIRST_NON_ASCII; symbol < SYMBOLS; symbol++)
        if (paragraph->characters[symbol])
            glyphs[symbol] = (uint8_t)non_ascii_glyph(paragraph->characters[symbol]);
    for (size_t i = 0; i < legend->count; i++) {
        const char *rest = legend->entries[i].symbol;
        uint8_t symbol = paragraph_symbol_of(paragraph, utf8_next(&rest));
        if (symbol && !*rest)
            glyphs[symbol] = (uint8_t)glyph_of_role(legend->entries[i].role);
    }
}
