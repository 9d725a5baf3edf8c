/*
 * Reads tiles that are drawn as characters, such as # for wall. A tile may be one character, two
 * characters, or one character followed by a space.
 */
#include "sheet.h"

/*
 * We take tiles to be two characters wide after this many changes between wall and floor, all at
 * even columns. With narrow tiles, that would happen by chance once in 2^8 drawings.
 */
enum { EDGES_TO_BE_SURE = 8 };

struct blocks {
    struct sheet sheet;
    uint32_t step; /* characters from tile to tile */
    bool spaced;   /* the second character of each tile is a space */
    struct spaces spaces;
};

static uint8_t tile_at(const struct sheet *sheet, struct row row, uint32_t x)
{
    return sheet->guesses.tiles[symbol_at(row, x)];
}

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

static void examine_row(const struct sheet *sheet, uint32_t y, struct evidence *evidence)
{
    struct row row = sheet_row(sheet, y);
    bool split = false;
    for (uint32_t x = 1; x <= sheet->width; x++) {
        bool wall = tile_at(sheet, row, x - 1) == TILE_WALL;
        bool edge = wall != (x < sheet->width && tile_at(sheet, row, x) == TILE_WALL);
        evidence->any_wall |= wall;
        evidence->any_space |= symbol_at(row, x - 1) == ' ';
        evidence->odd_places_blank &= x % 2 == 0 || symbol_at(row, x) == ' ';
        evidence->edges[x % 2] += edge && x < sheet->width;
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
static bool rows_come_in_pairs(const struct sheet *sheet)
{
    for (uint32_t y = 1; y < sheet->sample_height; y += 2)
        for (uint32_t x = 0; x < sheet->width; x++)
            if ((glyph_at(sheet, x, y) == GLYPH_SOLID) !=
                (glyph_at(sheet, x, y - 1) == GLYPH_SOLID))
                return false;
    return sheet->height % 2 == 0;
}

/* Whether tiles are two characters wide, given that no pair is half wall and half floor. */
static bool pairs_are_tiles(const struct sheet *sheet, uint32_t edges)
{
    if (sheet->guesses.tiles[paragraph_symbol_of(&sheet->importer->paragraph, U'█')] == TILE_WALL)
        return true;
    uint32_t right = sheet->width - 1;
    uint32_t bottom = sheet->height - 1;
    bool has_wall_corners =
        glyph_at(sheet, 0, 0) == GLYPH_SOLID && glyph_at(sheet, right, 0) == GLYPH_SOLID &&
        glyph_at(sheet, 0, bottom) == GLYPH_SOLID && glyph_at(sheet, right, bottom) == GLYPH_SOLID;
    return edges >= (has_wall_corners ? 1 : EDGES_TO_BE_SURE) && !rows_come_in_pairs(sheet);
}

/* Sets blocks->step and blocks->spaced. Refuses what looks like a damaged drawing of wide tiles. */
static bool find_tile_width(struct blocks *blocks)
{
    const struct sheet *sheet = &blocks->sheet;
    struct importer *importer = sheet->importer;
    struct evidence evidence = {.odd_places_blank = !importer->paragraph.keeps_spaces};
    for (uint32_t y = 0; y < sheet->sample_height; y++)
        examine_row(sheet, y, &evidence);
    blocks->spaced = evidence.odd_places_blank && sheet->width >= 3;
    bool doubled =
        evidence.any_wall && evidence.split_rows == 0 && pairs_are_tiles(sheet, evidence.edges[0]);
    blocks->step = blocks->spaced || doubled ? 2 : 1;
    if (blocks->step == 2 || importer->settings->tiles)
        return true;
    if (!evidence.any_wall)
        return !evidence.any_space || sheet->sample_height < sheet->height ||
               importer->paragraph.keeps_spaces ||
               fail_and_try(importer, 0, 0, TRY_SPACES,
                            "with no wall, nothing shows how wide a tile is");
    /* The tiles may be wide, with one row shifted or with a character cut off every row. */
    bool damaged = evidence.split_rows == 1 ||
                   (evidence.split_rows > 1 && MIN(evidence.edges[0], evidence.edges[1]) == 0);
    if (!damaged || MAX(evidence.edges[0], evidence.edges[1]) < EDGES_TO_BE_SURE)
        return true;
    importer->reading.remedies = TRY_TILES;
    return fail_character(importer, evidence.split_y, evidence.split_x,
                          "begins half a wall, among tiles two characters wide");
}

/* Whether spaces are the floor, which they are unless visible floor symbols outnumber them. */
static bool spaces_are_floor(const struct sheet *sheet, uint32_t step)
{
    int64_t space_lead = 0;
    for (uint32_t y = 0; y < sheet->sample_height; y++) {
        struct row row = sheet_row(sheet, y);
        for (uint32_t x = 0; x < row.length; x += step) {
            uint8_t tile = tile_at(sheet, row, x);
            if (tile == TILE_USUAL_FLOOR || tile >= TILE_UNKNOWN)
                space_lead += row.symbols[x] == ' ' ? 1 : -1;
        }
    }
    return space_lead >= 0;
}

/*
 * Records the spaces round a row of `count` tiles. A row may be short because an editor removed
 * trailing spaces. It is noted as suspect if it ends in a wall, or if spaces are not the floor.
 */
static void note_row_end(struct blocks *blocks, uint32_t y, uint32_t count)
{
    const struct importer *importer = blocks->sheet.importer;
    const struct stored_line *line =
        &importer->paragraph.lines.items[importer->paragraph.first + y];
    uint32_t typed =
        sheet_row(&blocks->sheet, y).length + (blocks->spaces.are_floor ? line->spaces_after : 0);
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
    const struct sheet *sheet = &blocks->sheet;
    struct importer *importer = sheet->importer;
    struct row row = sheet_row(sheet, y);
    uint8_t *restrict tiles = bitmap_row(&importer->tiles, y);
    uint32_t step = blocks->step;
    uint32_t count = (row.length + step - 1) / step;
    memset(tiles, sheet->guesses.tiles[' '], importer->tiles.width);
    /* The second character of a tile must go with the first, and may carry a mark. */
    for (uint32_t i = 0; i < count; i++) {
        uint8_t first = tile_at(sheet, row, i * step);
        uint8_t last = blocks->spaced ? first : tile_at(sheet, row, i * step + step - 1);
        if ((first ^ last) & TILE_WALL || (blocks->spaced && symbol_at(row, i * step + 1) != ' '))
            return fail_in_text(importer, y, 0,
                                "this row does not keep to the spacing of those above");
        tiles[i] = first | last;
    }
    if (!importer->paragraph.keeps_spaces)
        note_row_end(blocks, y, count);
    return true;
}

bool read_blocks(struct importer *importer)
{
    struct blocks blocks = {0};
    struct sheet *sheet = &blocks.sheet;
    if (!sheet_begin(sheet, importer) || !find_tile_width(&blocks) ||
        !tiles_make(importer, (sheet->width + blocks.step - 1) / blocks.step, sheet->height))
        return false;
    blocks.spaces = (struct spaces){.are_floor = spaces_are_floor(sheet, blocks.step),
                                    .before_all = importer->reading.indent >= blocks.step &&
                                                  sheet_row(sheet, 0).symbols[-1] == ' ',
                                    .after_all = !importer->paragraph.keeps_spaces,
                                    .short_rows_may_be_exits = true};
    importer->reading.pitch_x = 2 * blocks.step;
    importer->reading.pitch_y = 2;
    for (uint32_t y = 0; y < sheet->height; y++)
        if (!read_row(&blocks, y))
            return false;
    /* Without an outer wall or a symbol for floor, the spaces between tiles could be floor. */
    bool spacing_is_unclear = blocks.spaced && blocks.spaces.are_floor &&
                              !importer->settings->tiles &&
                              !has_outer_wall(&importer->tiles, whole_area(&importer->tiles));
    if (!apply_guesses(&sheet->guesses))
        return false;
    return spacing_is_unclear
               ? fail_and_try(importer, 0, 0, TRY_SPACES | TRY_TILES, "every other column is blank")
               : maze_from_tiles(&sheet->guesses, blocks.spaces);
}
