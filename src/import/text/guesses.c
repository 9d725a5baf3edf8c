/* Guesses at unknown symbols, and confirms the guesses by a route. drawings.h has the steps. */
#include "drawings.h"

#include "format/base/characters.h"
#include "src/analysis/regions.h"

uint8_t tile_of_glyph(enum glyph glyph)
{
    static const uint8_t tiles[GLYPHS] = {
        [GLYPH_SOLID] = TILE_WALL,        [GLYPH_BLANK] = TILE_USUAL_FLOOR,
        [GLYPH_FLOOR] = TILE_USUAL_FLOOR, [GLYPH_START] = TILE_START,
        [GLYPH_GOAL] = TILE_GOAL,         [GLYPH_B] = TILE_B};
    return glyph == GLYPH_SOLID || is_floor(glyph) ? tiles[glyph] : TILE_UNREAD;
}

void guesses_begin(struct guesses *guesses, struct importer *importer)
{
    *guesses = (struct guesses){.importer = importer};
    for (size_t symbol = 0; symbol < SYMBOLS; symbol++)
        guesses->tiles[symbol] = tile_of_glyph(importer->glyphs[symbol]);
}

uint8_t note_unknown(struct guesses *guesses, size_t line, size_t column, size_t size)
{
    const struct importer *importer = guesses->importer;
    const struct paragraph *paragraph = &importer->paragraph;
    line += paragraph->first;
    const char *symbols = paragraph_line(paragraph, line) + importer->reading.indent + column;
    struct spelling spelling = paragraph_spell(paragraph, symbols, size);
    size_t i = 0;
    while (i < guesses->count && !same_text(guesses->unknown[i].spelling.text, spelling.text))
        i++;
    guesses->has_too_many |= i == MAX_UNKNOWN;
    if (i == guesses->count && i < MAX_UNKNOWN)
        guesses->unknown[guesses->count++] =
            (struct unknown_symbol){spelling, line, column, .role = ROLE_GOAL};
    return (uint8_t)(TILE_UNKNOWN << MIN(i, MAX_UNKNOWN - 1));
}

bool fail_symbol(struct importer *importer, size_t line, size_t column, const char *symbol)
{
    struct reading *reading = &importer->reading;
    if (!utf8_valid(symbol))
        return fail_in_text(importer, line, column, "this is not UTF-8");
    /* What comes first in a drawing of tiles is most often its outer wall. */
    bool is_outermost =
        reading->text_kind && reading->text_kind->has_tiles && (line == 0 || column == 0);
    const char *role = is_outermost ? "wall" : "floor";
    /* These are the symbols with which maze-export writes a route in text, and in a table. */
    if (same_text(symbol, "*") && paragraph_sample_has(&importer->paragraph, '#'))
        role = "route";
    if (!symbol[1] && strchr("234", *symbol))
        snprintf(reading->legend_to_try, sizeof reading->legend_to_try, "start=2,goal=3,route=4");
    else
        snprintf(reading->legend_to_try, sizeof reading->legend_to_try, "%s=%.20s", role, symbol);
    reading->remedies = TRY_LEGEND;
    return fail_in_text(importer, line, column,
                        "'%s' has no meaning here unless " SETTING("legend") " gives it one",
                        symbol);
}

bool fail_unknown(const struct guesses *guesses)
{
    const struct unknown_symbol *blamed = guesses->unknown;
    blamed += blamed->role == ROLE_FLOOR && guesses->count > 1;
    size_t first = guesses->importer->paragraph.first;
    return fail_symbol(guesses->importer, blamed->line - first, blamed->column,
                       blamed->spelling.text);
}

/* Whether the symbol is one character that can be printed. */
static bool is_printable(const char *symbol)
{
    uint32_t character = utf8_next(&symbol);
    return !*symbol && character != NOT_UTF8 && character != U'\xfffd' && !is_control(character);
}

bool may_be_end(const struct importer *importer, const char *symbol)
{
    if (is_printable(symbol))
        return symbol[1] || importer->glyphs[(uint8_t)*symbol] != GLYPH_SEPARATOR;
    return symbol[strspn(symbol, "01")] && parse_number(symbol + (*symbol == '-'), &(uint64_t){0});
}

/*
 * Takes the commonest unknown symbol for the floor, if it repeats. Only an outer wall shows that it
 * is not the wall. A dash needs none, but lines of nothing else are more likely to be rules in a
 * text.
 */
static void choose_floor(struct guesses *guesses, bool is_walled, uint8_t bits)
{
    struct unknown_symbol *commonest = guesses->unknown;
    for (size_t i = 1; i < guesses->count; i++)
        if (guesses->unknown[i].tiles > commonest->tiles)
            commonest = &guesses->unknown[i];
    const char *symbol = commonest->spelling.text;
    bool may_be_floor =
        is_walled ? is_printable(symbol) : same_text(symbol, "-") && bits & TILE_BITS;
    if (may_be_floor && commonest->tiles > 1)
        commonest->role = ROLE_FLOOR;
}

/*
 * Gives the unknown symbols that are not the floor to the ends that `bits` lack, and returns
 * whether they fit. Of two numbers the smaller is the start, and otherwise the first in reading
 * order is.
 */
static bool choose_ends(struct guesses *guesses, uint8_t bits)
{
    struct unknown_symbol *ends[MAX_UNKNOWN];
    size_t count = 0;
    for (struct unknown_symbol *end = guesses->unknown; end < guesses->unknown + guesses->count;
         end++) {
        if (end->role == ROLE_FLOOR)
            continue;
        if (end->tiles != 1 || !may_be_end(guesses->importer, end->spelling.text))
            return false;
        ends[count++] = end;
    }
    size_t missing = (bits & TILE_START ? 0U : 1U) + (bits & (TILE_GOAL | TILE_B) ? 0U : 1U);
    uint64_t first;
    uint64_t second;
    bool counts_down = count == 2 && parse_number(ends[0]->spelling.text, &first) &&
                       parse_number(ends[1]->spelling.text, &second) && first > second;
    if (count > 0 && !(bits & TILE_START))
        ends[counts_down]->role = ROLE_START;
    guesses->end_count = count;
    return count <= missing;
}

/* Whether a tile is inside the outer wall, at a place where a lattice may have had a wall. */
static bool may_hide_wall(struct bitmap *tiles, struct spot spot)
{
    uint8_t *tile = pixel_at(tiles, spot);
    uint8_t mark = *tile;
    *tile = TILE_WALL;
    bool fits = is_lattice(tiles);
    *tile = mark;
    return fits && !is_on_border(tiles, (uint32_t)spot.x, (uint32_t)spot.y);
}

/*
 * Whether the drawing needs the guessed ends, because the gaps in its outer wall do not supply
 * them. A lone symbol, at tile `place`, may share the ends with a lone gap, in reading order.
 */
static bool ends_are_needed(struct guesses *guesses, uint8_t marks, size_t place)
{
    struct bitmap *tiles = &guesses->importer->tiles;
    struct spot spot = {(int32_t)(place % tiles->width), (int32_t)(place / tiles->width)};
    if (guesses->end_count == 1 && may_hide_wall(tiles, spot))
        return false;
    if (guesses->end_count == 2 || marks)
        return !has_outer_wall(tiles, whole_area(tiles)) ||
               count_unmarked_openings(tiles) != guesses->end_count;
    struct spot gaps[2];
    if (find_border_floor(tiles, gaps, COUNT_OF(gaps)) != 1)
        return false;
    if ((size_t)gaps[0].y * tiles->width + (size_t)gaps[0].x < place) {
        guesses->unknown[guesses->unknown[0].role == ROLE_FLOOR].role = ROLE_GOAL;
        tiles->pixels.items[place] = TILE_GOAL;
    }
    return true;
}

/* Gives each tile the roles of its symbols. Returns the index of the last guessed end. */
static size_t give_roles(const struct guesses *guesses, uint8_t tile_of_b)
{
    uint8_t *tiles = guesses->importer->tiles.pixels.items;
    size_t count = guesses->importer->tiles.pixels.count;
    size_t place = 0;
    for (size_t k = 0; k < guesses->count; k++) {
        enum tile_role role = guesses->unknown[k].role;
        for (size_t i = 0; role != ROLE_FLOOR && i < count; i++) {
            if (tiles[i] & TILE_UNKNOWN << k) {
                tiles[i] |= (uint8_t)ROLE_BIT(role);
                place = i;
            }
        }
    }
    for (size_t i = 0; i < count; i++)
        tiles[i] = (tiles[i] & TILE_BITS) | (tiles[i] & TILE_B ? tile_of_b : 0);
    return place;
}

static size_t count_tiles(const struct bitmap *tiles, unsigned bit)
{
    size_t count = 0;
    for (size_t i = 0; i < tiles->pixels.count; i++)
        count += (tiles->pixels.items[i] & bit) != 0;
    return count;
}

bool apply_guesses(struct guesses *guesses)
{
    struct importer *importer = guesses->importer;
    struct bitmap *tiles = &importer->tiles;
    uint8_t bits = 0;
    for (size_t i = 0; i < tiles->pixels.count; i++)
        bits |= tiles->pixels.items[i];
    for (size_t k = 0; k < guesses->count; k++)
        guesses->unknown[k].tiles = count_tiles(tiles, (unsigned)TILE_UNKNOWN << k);
    /* A lone B is "begin" if another letter marks the goal and nothing marks the start. */
    bool b_is_start =
        (bits & (TILE_START | TILE_GOAL)) == TILE_GOAL && count_tiles(tiles, TILE_B) == 1;
    bits |= b_is_start ? TILE_START : 0;

    bool is_walled = has_outer_wall(tiles, whole_area(tiles));
    if (importer->reading.guessed_wall && !is_walled)
        return fail_symbol(importer, 0, 0, (char[]){importer->reading.guessed_wall, '\0'});
    if (guesses->count > 0 && importer->reading.text_kind->has_tiles && !(bits & TILE_USUAL_FLOOR))
        choose_floor(guesses, is_walled, bits);
    if (guesses->has_too_many || !choose_ends(guesses, bits))
        return fail_unknown(guesses);
    size_t place = give_roles(guesses, b_is_start ? TILE_START : TILE_GOAL);
    if (importer->settings->invert)
        invert_tiles(tiles);
    return guesses->end_count == 0 ||
           ends_are_needed(guesses, bits & (TILE_START | TILE_GOAL | TILE_B), place) ||
           fail_unknown(guesses);
}

static bool has_both_ends(const struct header *header)
{
    return header_end(header, START) && header_end(header, GOAL);
}

bool ends_are_joined(struct importer *importer)
{
    struct regions regions = {0};
    bool joined = has_both_ends(&importer->maze.header) &&
                  regions_of_maze(&regions, &importer->maze, importer->err) && regions.solvable;
    regions_free(&regions);
    return joined;
}

/* Writes the guesses as a legend would give them. */
static void spell_guesses(const struct guesses *guesses, char *text, size_t size)
{
    char wall = guesses->importer->reading.guessed_wall;
    size_t length = wall ? (size_t)snprintf(text, size, "wall=%c", wall) : 0;
    for (size_t i = 0; i < guesses->count; i++)
        length += (size_t)snprintf(text + length, size - length, "%s%s=%s", length ? "," : "",
                                   tile_role_name(guesses->unknown[i].role),
                                   guesses->unknown[i].spelling.text);
}

bool confirm_guesses(const struct guesses *guesses)
{
    struct importer *importer = guesses->importer;
    const struct header *header = &importer->maze.header;
    /*
     * The pattern of a lattice shows which symbol is its wall. So does the outer wall of a map, if
     * the map has no ends for a route to join.
     */
    bool guessed_tiles = importer->reading.guessed_wall || guesses->count > guesses->end_count;
    if (guesses->end_count == 0 &&
        !(guessed_tiles && claims_tiles(header) && has_both_ends(header)))
        return true;
    if (!has_both_ends(header))
        return fail_unknown(guesses);
    char legend[(MAX_UNKNOWN + 1) * sizeof ",floor=" + MAX_UNKNOWN * sizeof(struct spelling)];
    spell_guesses(guesses, legend, sizeof legend);
    if (!ends_are_joined(importer))
        return fail_in_text(importer, 0, 0,
                            "no route joins the ends if the symbols mean '%s': "
                            "say what they mean with " SETTING("legend"),
                            legend);
    if (guesses->end_count > 0)
        fail_at(&importer->warning, importer->lines.name,
                importer->paragraph.line_number + importer->paragraph.first,
                "the ends are a guess: the symbols were read as with " SETTING("legend") " '%s'",
                legend);
    return true;
}
