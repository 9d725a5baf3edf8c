/*
 * Reads tiles that are drawn as characters, such as # for wall. A tile may be one character, two
 * characters, or one character followed by a space.
 */
#include "sheet.h"
#include "tile_symbols.h"

#include "src/import/readers.h"

/*
 * We take tiles to be two characters wide after this many changes between wall and floor, all at
 * even columns. With narrow tiles, that would happen by chance once in 2^8 drawings.
 */
enum { EDGES_TO_BE_SURE = 8 };

struct blocks {
    struct importer *importer;
    uint8_t tiles[ALPHABET_SIZE]; /* the tile bits for each symbol */
    uint32_t step;                /* characters from tile to tile */
    bool spaced;                  /* the second character of each tile is a space */
    struct other_floor other;
    struct spaces spaces;
};

/*
 * What the first rows show about the width of a tile. An edge is a change between wall and floor
 * along a row. A pair is the character in an even column and the one after it.
 */
struct evidence {
    uint32_t edges[2];         /* edges before an even column, and before an odd one */
    uint32_t split_rows;       /* rows in which some pair is half wall and half floor */
    uint32_t split_x, split_y; /* the first such pair in the last such row */
    bool odd_places_blank, any_wall, any_space;
};

static void examine_row(const struct blocks *blocks, uint32_t y, struct evidence *evidence)
{
    const uint8_t *symbols = sheet_row(blocks->importer, y);
    uint32_t width = blocks->importer->reading.width;
    bool split = false;
    for (uint32_t x = 1; x <= width; x++) {
        bool wall = blocks->tiles[symbols[x - 1]] == TILE_WALL;
        bool edge = wall != (x < width && blocks->tiles[symbols[x]] == TILE_WALL);
        evidence->any_wall |= wall;
        evidence->any_space |= symbols[x - 1] == SPACE_SYMBOL;
        evidence->odd_places_blank &= x % 2 == 0 || symbols[x] == SPACE_SYMBOL;
        evidence->edges[x % 2] += edge && x < width;
        if (edge && x % 2 && !split) {
            split = true;
            evidence->split_x = x - 1;
            evidence->split_y = y;
        }
    }
    evidence->split_rows += split;
}

/*
 * Whether each odd row repeats the walls of the row above. Such a map was enlarged in both
 * directions, and we read it with one character for each tile.
 */
static bool rows_come_in_pairs(const struct blocks *blocks)
{
    struct importer *importer = blocks->importer;
    uint16_t *above = importer->row_traits.items;
    for (uint32_t y = 0, height = sheet_sample_height(importer); y < height; y++) {
        const uint8_t *symbols = sheet_row(importer, y);
        for (uint32_t x = 0; x < importer->reading.width; x++) {
            bool wall = blocks->tiles[symbols[x]] == TILE_WALL;
            if (y % 2 && wall != above[x])
                return false;
            above[x] = wall;
        }
    }
    return sheet_height(importer) % 2 == 0;
}

static bool has_full_blocks(const struct blocks *blocks)
{
    const struct alphabet *alphabet = &blocks->importer->paragraph.alphabet;
    for (size_t symbol = 0; symbol < alphabet->count; symbol++)
        if (alphabet->characters[symbol] == U'█' && blocks->tiles[symbol] == TILE_WALL)
            return true;
    return false;
}

static bool has_wall_corners(const struct importer *importer)
{
    uint32_t right = importer->reading.width - 1;
    uint32_t bottom = sheet_height(importer) - 1;
    return sheet_at(importer, 0, 0) == GLYPH_SOLID && sheet_at(importer, right, 0) == GLYPH_SOLID &&
           sheet_at(importer, 0, bottom) == GLYPH_SOLID &&
           sheet_at(importer, right, bottom) == GLYPH_SOLID;
}

/*
 * Sets blocks->step and blocks->spaced. Refuses what looks like a damaged drawing with wide tiles.
 */
static bool find_tile_width(struct blocks *blocks)
{
    struct importer *importer = blocks->importer;
    struct evidence evidence = {.odd_places_blank = !importer->paragraph.keeps_spaces};
    for (uint32_t y = 0, height = sheet_sample_height(importer); y < height; y++)
        examine_row(blocks, y, &evidence);
    blocks->spaced = evidence.odd_places_blank && importer->reading.width >= 3;
    blocks->step = blocks->spaced ? 2 : 1;
    if (blocks->spaced)
        return true;
    if (!evidence.any_wall)
        return !evidence.any_space || sheet_sample_height(importer) < sheet_height(importer) ||
               importer->paragraph.keeps_spaces || importer->settings->tiles ||
               fail_in_text(importer, 0, 0,
                            "with no wall, nothing shows how wide a tile is: if each character is "
                            "one, give " SETTING("legend") " 'floor= '");
    if (evidence.split_rows == 0) {
        bool pairs_are_clear = evidence.edges[0] >= EDGES_TO_BE_SURE ||
                               (evidence.edges[0] > 0 && has_wall_corners(importer));
        if (!ARRAY_RESERVE(importer->row_traits, importer->reading.width, importer->err))
            return false;
        blocks->step =
            has_full_blocks(blocks) || (pairs_are_clear && !rows_come_in_pairs(blocks)) ? 2 : 1;
        return true;
    }
    /* The tiles may be wide, with one row shifted or with a character cut off every row. */
    uint32_t most = MAX(evidence.edges[0], evidence.edges[1]);
    bool damaged = evidence.split_rows == 1 || MIN(evidence.edges[0], evidence.edges[1]) == 0;
    if (!damaged || most < EDGES_TO_BE_SURE || importer->settings->tiles)
        return true;
    return fail_character(
        importer, evidence.split_y, evidence.split_x,
        "begins half a wall, among tiles two characters wide; if they are one wide, "
        "give " SETTING("tiles"));
}

/* Whether spaces are the floor, which they are unless visible floor symbols outnumber them. */
static bool spaces_are_floor(const struct blocks *blocks)
{
    const struct importer *importer = blocks->importer;
    int64_t space_lead = 0;
    for (uint32_t y = 0, height = sheet_sample_height(importer); y < height; y++) {
        const uint8_t *symbols = sheet_row(importer, y);
        for (uint32_t x = 0, length = sheet_row_length(importer, y); x < length;
             x += blocks->step) {
            uint8_t tile = blocks->tiles[symbols[x]];
            if (tile & (TILE_USUAL_FLOOR | TILE_UNKNOWN))
                space_lead += symbols[x] == SPACE_SYMBOL ? 1 : -1;
        }
    }
    return space_lead >= 0;
}

static bool note_unknown(struct blocks *blocks, uint32_t y, const uint8_t *symbols)
{
    struct importer *importer = blocks->importer;
    for (uint32_t x = 0; x < importer->reading.width; x++)
        if (blocks->tiles[symbols[x]] == TILE_UNKNOWN &&
            !other_floor_note(importer, &blocks->other,
                              importer->paragraph.alphabet.characters[symbols[x]], y, x))
            return false;
    return true;
}

/*
 * Converts a row of symbols to `count` tiles, and returns the bits of all of them ORed together.
 * *misaligned becomes nonzero if the two characters of any tile do not belong together.
 */
static uint8_t read_tiles(const struct blocks *blocks, const uint8_t *symbols,
                          uint8_t *restrict row, size_t count, uint8_t *misaligned)
{
    const uint8_t *tiles = blocks->tiles;
    uint8_t seen = 0;
    uint8_t split = 0;
    bool doubled = blocks->step == 2 && !blocks->spaced;
    for (size_t x = 0, step = blocks->step; !doubled && x < count; x++) {
        seen |= row[x] = tiles[symbols[x * step]];
        split |= step == 2 && symbols[2 * x + 1] != SPACE_SYMBOL;
    }
    for (size_t x = 0; doubled && x < count; x++) {
        seen |= row[x] = tiles[symbols[2 * x]] | tiles[symbols[2 * x + 1]];
        split |= tiles[symbols[2 * x]] ^ tiles[symbols[2 * x + 1]];
    }
    for (size_t x = 0; x < count; x++)
        row[x] &= TILE_BITS;
    *misaligned = split & TILE_WALL;
    return seen;
}

/*
 * Records the spaces round a row of `count` tiles. A row may be short because an editor removed
 * trailing spaces. It is noted as suspect if it ends in a wall, or if spaces are not the floor.
 */
static void note_row_end(struct blocks *blocks, uint32_t y, uint32_t count)
{
    const struct importer *importer = blocks->importer;
    const struct stored_line *line =
        &importer->paragraph.lines.items[importer->paragraph.first + y];
    uint32_t typed =
        sheet_row_length(importer, y) + (blocks->spaces.are_floor ? line->spaces_after : 0);
    bool ends_in_wall = count > 0 && bitmap_row(&importer->tiles, y)[count - 1] == TILE_WALL;
    bool is_short = (typed + blocks->step - 1) / blocks->step < importer->tiles.width;
    blocks->spaces.before_some |= line->indent > importer->reading.indent;
    blocks->spaces.after_all &=
        typed >= (importer->tiles.width + 1) * blocks->step - blocks->spaced;
    if (!is_short || (!ends_in_wall && blocks->spaces.are_floor))
        return;
    /* An exit needs two tiles of floor: one in the outer wall, and one that leads to it. */
    blocks->spaces.short_rows_may_be_exits &=
        y > 0 && y + 1 < importer->tiles.height && count + 2 <= importer->tiles.width;
    if (!blocks->spaces.short_row) {
        blocks->spaces.short_row = y + 1;
        blocks->spaces.short_at = count;
    }
}

static bool read_row(struct blocks *blocks, uint32_t y)
{
    struct importer *importer = blocks->importer;
    const uint8_t *symbols = sheet_row(importer, y);
    uint8_t *row = bitmap_row(&importer->tiles, y);
    uint32_t count = (sheet_row_length(importer, y) + blocks->step - 1) / blocks->step;
    uint8_t misaligned = 0;
    uint8_t seen = read_tiles(blocks, symbols, row, count, &misaligned);
    memset(row + count, blocks->tiles[SPACE_SYMBOL] & TILE_BITS, importer->tiles.width - count);
    blocks->other.tiles_seen |=
        seen | (count < importer->tiles.width ? blocks->tiles[SPACE_SYMBOL] : 0);
    if (seen & TILE_UNKNOWN && !note_unknown(blocks, y, symbols))
        return false;
    if (misaligned)
        return fail_in_text(importer, y, 0, "this row does not keep to the spacing of those above");
    if (!importer->paragraph.keeps_spaces)
        note_row_end(blocks, y, count);
    return true;
}

/* Without an outer wall or a symbol for floor, the spaces between tiles could be columns of floor.
 */
static bool check_spacing_is_clear(const struct blocks *blocks)
{
    struct importer *importer = blocks->importer;
    if (!blocks->spaced || !blocks->spaces.are_floor || importer->settings->tiles ||
        has_outer_wall(&importer->tiles, whole_rect(&importer->tiles)))
        return true;
    return fail_in_text(
        importer, 0, 1,
        "every other column is blank: give " SETTING(
            "legend") " 'floor= ' if those are floor, or " SETTING("tiles") " if they only part "
                                                                            "the tiles");
}

bool read_blocks(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    struct blocks blocks = {.importer = importer};
    for (size_t symbol = 0; symbol < paragraph->alphabet.count; symbol++)
        blocks.tiles[symbol] = tile_of_glyph(importer->glyphs[symbol], false);
    if (!sheet_begin(importer) || !find_tile_width(&blocks) ||
        !tiles_make(importer, (importer->reading.width + blocks.step - 1) / blocks.step,
                    sheet_height(importer)))
        return false;
    size_t indent = importer->reading.indent;
    blocks.spaces = (struct spaces){
        .are_floor = spaces_are_floor(&blocks),
        .before_all = indent >= blocks.step &&
                      paragraph_symbols(paragraph, paragraph->first)[indent - 1] == SPACE_SYMBOL,
        .after_all = !paragraph->keeps_spaces,
        .short_rows_may_be_exits = true};
    importer->reading.pitch_x = 2 * blocks.step;
    importer->reading.pitch_y = 2;
    for (uint32_t y = 0; y < sheet_height(importer); y++)
        if (!read_row(&blocks, y))
            return false;
    if (!check_guesses(importer, &blocks.other) || !check_spacing_is_clear(&blocks))
        return false;
    tiles_apply_invert(importer);
    return maze_from_tiles(importer, blocks.spaces);
}
