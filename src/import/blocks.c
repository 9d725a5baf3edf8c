/* Tiles of # or a full block: one character wide, two, or one and a space. */
#include "importer.h"

static bool is_solid(enum glyph glyph)
{
    return glyph == GLYPH_SOLID;
}

/* How many lines have a pair of characters that is half wall, and where the last such line has. */
static uint32_t count_split_lines(const struct importer *importer, struct patch *split)
{
    uint32_t count = 0;
    for (uint32_t y = 0; y < importer->sheet.height; y++) {
        for (uint32_t x = 0; x < importer->sheet.width; x += 2) {
            if (is_solid(sheet_at(importer, x, y)) != is_solid(sheet_at(importer, x + 1, y))) {
                *split = (struct patch){.x = x, .y = y};
                count++;
                break;
            }
        }
    }
    return count;
}

static bool is_spaced_out(const struct importer *importer)
{
    for (uint32_t y = 0; y < importer->sheet.height; y++)
        for (uint32_t x = 1; x < importer->sheet.width; x += 2)
            if (sheet_at(importer, x, y) != GLYPH_BLANK)
                return false;
    return importer->sheet.width >= 5;
}

bool read_blocks(struct importer *importer)
{
    enum { LINES_TO_BE_SURE = 5 };
    if (!sheet_make(importer))
        return false;
    struct patch split = {0};
    bool spaced = is_spaced_out(importer);
    uint32_t split_lines = spaced ? 0 : count_split_lines(importer, &split);
    uint32_t tile_width = split_lines > 0 ? 1 : 2;
    /* Narrow tiles split pairs on most lines. One line alone is damage to wide ones. */
    if (split_lines == 1 && importer->sheet.height >= LINES_TO_BE_SURE &&
        !importer->settings->tiles)
        return fail_character(importer, split.y, split.x,
                              "begins half a wall, among tiles two characters wide");

    struct bitmap *tiles = &importer->tiles;
    if (!tiles_make(importer, (importer->sheet.width + tile_width - 1) / tile_width,
                    importer->sheet.height))
        return false;
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = 0; x < tiles->width; x++)
            if (!sheet_tile(importer, (struct patch){x * tile_width, y, spaced ? 1 : tile_width, 1},
                            is_solid, &bitmap_row(tiles, y)[x]))
                return false;
    importer->pitch_x = 2 * tile_width;
    importer->pitch_y = 2;
    return maze_from_tiles(importer, true);
}
