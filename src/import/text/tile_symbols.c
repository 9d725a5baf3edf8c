/* Converts symbols to tiles, and refuses unknown symbols that cannot be taken for wall or floor. */
#include "tile_symbols.h"

#include "format/base/characters.h"

uint8_t tile_of_glyph(enum glyph glyph, bool digits_are_tiles)
{
    if (glyph == GLYPH_SOLID || (glyph == GLYPH_ONE && digits_are_tiles))
        return TILE_WALL;
    if (glyph == GLYPH_BLANK || glyph == GLYPH_FLOOR || (glyph == GLYPH_ZERO && digits_are_tiles))
        return TILE_USUAL_FLOOR;
    if (glyph == GLYPH_START || glyph == GLYPH_GOAL)
        return glyph == GLYPH_START ? TILE_START : TILE_GOAL;
    if (glyph == GLYPH_GUESSED_END)
        return TILE_START | TILE_GOAL;
    return is_floor(glyph) ? TILE_FLOOR : TILE_UNKNOWN;
}

static bool fail_unknown(struct importer *importer, uint32_t character, size_t line, size_t column)
{
    char text[5] = {0};
    return fail_symbol(importer, line, column, text, (size_t)(utf8_spell(text, character) - text));
}

/* Counts a character in the first lines of the drawing. */
static size_t count_character(const struct paragraph *paragraph, uint32_t character)
{
    size_t count = 0;
    for (size_t line = paragraph->first, end = paragraph_sample_end(paragraph); line < end;
         line++) {
        const uint8_t *symbols = paragraph_symbols(paragraph, line);
        for (size_t x = 0; x < paragraph->lines.items[line].length; x++)
            count += paragraph->alphabet.characters[symbols[x]] == character;
    }
    return count;
}

bool other_floor_note(struct importer *importer, struct other_floor *other, uint32_t character,
                      size_t line, size_t column)
{
    if (!other->character)
        *other = (struct other_floor){other->tiles_seen, character, line, column};
    bool printable =
        character != NOT_UTF8 && character != REPLACEMENT_CHARACTER && !is_control(character);
    if (character == other->character && printable)
        return true;
    /* Of two unknown characters, the commoner one may be the floor, so we blame the other. */
    if (!(other->tiles_seen & TILE_USUAL_FLOOR) &&
        count_character(&importer->paragraph, character) <
            count_character(&importer->paragraph, other->character))
        return fail_unknown(importer, character, line, column);
    return fail_unknown(importer, other->character, other->line, other->column);
}

bool check_guesses(struct importer *importer, const struct other_floor *other)
{
    bool walled = has_outer_wall(&importer->tiles, whole_rect(&importer->tiles));
    if (importer->meanings.guessed_wall && !walled)
        return fail_unknown(importer, importer->meanings.guessed_wall, 0, 0);
    /* A dash is a common floor, but lines of nothing else are more likely rules in a text. */
    bool is_plausible = walled || (other->character == '-' && other->tiles_seen & TILE_BITS);
    if (other->character && (!is_plausible || other->tiles_seen & TILE_USUAL_FLOOR))
        return fail_unknown(importer, other->character, other->line, other->column);
    return true;
}
