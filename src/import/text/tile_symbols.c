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
    return is_floor(glyph) ? TILE_FLOOR : TILE_UNKNOWN;
}

static bool fail_unknown(struct importer *importer, uint32_t character, size_t line, size_t column)
{
    char text[5] = {0};
    return fail_symbol(importer, line, column, text, (size_t)(utf8_spell(text, character) - text));
}

bool other_floor_note(struct importer *importer, struct other_floor *other, uint32_t character,
                      size_t line, size_t column)
{
    if (!other->character)
        *other = (struct other_floor){other->tiles_seen, character, line, column};
    bool printable =
        character != NOT_UTF8 && character != REPLACEMENT_CHARACTER && !is_control(character);
    return (character == other->character && printable) ||
           fail_unknown(importer, other->character, other->line, other->column);
}

bool check_guesses(struct importer *importer, const struct other_floor *other)
{
    bool walled = has_outer_wall(&importer->tiles, whole_rect(&importer->tiles));
    if (importer->meanings.guessed_wall && !walled)
        return fail_unknown(importer, importer->meanings.guessed_wall, 0, 0);
    if (other->character && (!walled || other->tiles_seen & TILE_USUAL_FLOOR))
        return fail_unknown(importer, other->character, other->line, other->column);
    return true;
}
