/* One line for each row: an underscore is a cell's floor, and a bar its side. The top line is a
 * lid. */
#include "importer.h"

static bool is_underscore(enum glyph glyph)
{
    return glyph == GLYPH_UNDERSCORE;
}

static bool find_cell_width(struct importer *importer, uint32_t *width, uint32_t *right)
{
    struct spacing bars = {0};
    for (uint32_t y = 1; y < importer->sheet.height; y++) {
        for (uint32_t x = 0; x < importer->sheet.width; x++) {
            if (sheet_at(importer, x, y) == GLYPH_BAR) {
                spacing_add(&bars, x, x, y);
                *right = MAX(*right, x);
            }
        }
    }
    *width = bars.pitch;
    /* A lid of single underscores shows the cells even where few bars do. */
    for (uint32_t x = 1; bars.pitch % 2 == 0 && x + 2 < *right; x += 2)
        if (is_underscore(sheet_at(importer, x, 0)) &&
            !is_underscore(sheet_at(importer, x + 1, 0)) &&
            !is_underscore(sheet_at(importer, x - 1, 0)))
            *width = 2;
    if (bars.pitch < 2)
        fail_spacing(importer, &bars);
    return bars.pitch >= 2;
}

/* Wide cells may be tall as well, and would then read as rows with no floors between them. */
static bool check_cell_height(struct importer *importer, uint32_t cell_width)
{
    uint32_t height = 0;
    for (uint32_t y = 1; y < importer->sheet.height; y++)
        if (memchr(bitmap_row(&importer->sheet, y), GLYPH_UNDERSCORE, importer->sheet.width))
            height = greatest_divisor(y, height);
    if (cell_width == 2 || height < 2 || height + 1 == importer->sheet.height)
        return true;
    return fail_in_text(importer, 1, 0, "underscore art must have one line for each row of cells");
}

/* Some programs carry a floor on under an open side, so an underscore there is no wall. */
static bool read_side(struct importer *importer, uint32_t x, uint32_t y, uint8_t *tile)
{
    enum glyph glyph = sheet_at(importer, x, y);
    if (y > 0 && glyph == GLYPH_BAR)
        return true;
    if (!is_underscore(glyph) && (!is_floor(glyph) || (y == 0 && floor_tile(glyph))))
        return fail_character(importer, y, x, "is out of place");
    if (y > 0)
        *tile = floor_tile(glyph);
    return true;
}

static bool read_line(struct importer *importer, uint32_t y, uint32_t cell_width)
{
    const struct bitmap *tiles = &importer->tiles;
    uint8_t *floors = bitmap_row(tiles, 2 * y);
    uint8_t *cells = y > 0 ? bitmap_row(tiles, 2 * y - 1) : floors;
    for (uint32_t column = 0; column < tiles->width; column++) {
        uint32_t x = column / 2 * cell_width;
        if (column % 2 == 0 ? !read_side(importer, x, y, &cells[column])
                            : !sheet_tile(importer, (struct patch){x + 1, y, cell_width - 1, 1},
                                          is_underscore, &floors[column]))
            return false;
        if (column % 2 && y > 0) {
            cells[column] = floors[column] & (TILE_START | TILE_GOAL);
            floors[column] &= TILE_WALL;
        }
    }
    return true;
}

bool read_underscore(struct importer *importer)
{
    uint32_t cell_width = 0;
    uint32_t right = 0;
    if (!sheet_make(importer) || !find_cell_width(importer, &cell_width, &right) ||
        !check_cell_height(importer, cell_width) ||
        !tiles_make(importer, right / cell_width * 2 + 1, 2 * importer->sheet.height - 1))
        return false;
    for (uint32_t y = 0; y < importer->sheet.height; y++)
        if (!read_line(importer, y, cell_width))
            return false;
    importer->pitch_x = cell_width;
    importer->pitch_y = 1;
    return sheet_ends_at(importer, right) && maze_from_lattice(importer);
}
