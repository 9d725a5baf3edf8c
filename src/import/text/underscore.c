/*
 * Reads drawings with one line for each row of cells. An underscore is the wall below a cell, and a
 * bar is the wall beside it. The first line holds only the top wall, and is called the lid.
 */
#include "sheet.h"

enum { IS_UNDERSCORE = FIRST_OWN_TRAIT, IS_BAR = 2 * IS_UNDERSCORE };

struct underscores {
    struct sheet sheet;
    uint32_t cell_width, right;
};

/* Whether the lid has an underscore in a column. One left of 0 wraps round, and has none. */
static bool is_in_lid(const struct underscores *art, uint32_t x)
{
    return x <= art->right && glyph_at(&art->sheet, x, 0) == GLYPH_UNDERSCORE;
}

static bool is_alone_in_lid(const struct underscores *art, uint32_t x)
{
    return is_in_lid(art, x) && !is_in_lid(art, x - 1) && !is_in_lid(art, x + 1);
}

static bool find_cell_width(struct underscores *art)
{
    struct spacing bars = {0};
    for (uint32_t y = 1; y < art->sheet.sample_height; y++) {
        for (uint32_t x = 0; x < art->sheet.width; x++) {
            if (glyph_at(&art->sheet, x, y) == GLYPH_BAR) {
                spacing_add(&bars, x, x, y);
                art->right = MAX(art->right, x);
            }
        }
    }
    art->cell_width = bars.pitch;
    /* A lid of separate underscores shows the width of a cell even if there are few bars. */
    for (uint32_t x = 1; bars.pitch % 2 == 0 && x < art->right; x += 2)
        if (is_alone_in_lid(art, x))
            art->cell_width = 2;
    if (bars.pitch < 2)
        fail_spacing(&art->sheet, &bars);
    return bars.pitch >= 2;
}

/*
 * Refuses cells that are several lines tall. They would be misread as extra rows with no walls
 * between them.
 */
static bool check_cell_height(const struct underscores *art)
{
    const struct sheet *sheet = &art->sheet;
    uint32_t height = 0;
    for (uint32_t y = 1; y < sheet->height && height != 1; y++)
        if (memchr(sheet_row(sheet, y).symbols, '_', sheet_row(sheet, y).length))
            height = greatest_divisor(y, height);
    if (art->cell_width == 2 || height < 2 || height + 1 == sheet->height)
        return true;
    return fail_in_text(sheet->importer, 1, 0,
                        "underscore art must have one line for each row of cells");
}

/*
 * Refuses a lid that has shifted left. Only the lid is indented, so only it moves if leading spaces
 * are lost.
 */
static bool check_lid(const struct underscores *art)
{
    bool shifted = is_in_lid(art, 0) && !is_in_lid(art, art->right);
    for (uint32_t x = 0; x <= art->right; x += art->cell_width)
        shifted |= is_alone_in_lid(art, x);
    return !shifted ||
           fail_in_text(art->sheet.importer, 0, 0,
                        "the lid does not line up with the bars: has it lost its indent?");
}

/*
 * A program fills the columns of the lid that lie above bars by one rule throughout. If the rule
 * changes along the lid, part of the lid has shifted, and we refuse it.
 */
static bool check_lid_is_even(const struct underscores *art)
{
    /*
     * The indexes are how many neighbours of such a column are underscores, and whether it is one.
     */
    bool seen[3][2] = {{false}};
    for (uint32_t x = art->cell_width; x < art->right; x += art->cell_width) {
        seen[is_in_lid(art, x - 1) + is_in_lid(art, x + 1)][is_in_lid(art, x)] = true;
        if ((seen[1][true] && (seen[1][false] || seen[2][false])) ||
            (seen[2][true] && seen[2][false]))
            return fail_in_text(art->sheet.importer, 0, x,
                                "the lid does not line up with the bars: has it lost a character?");
    }
    return true;
}

/*
 * Reads a line of cells, or the lid. Some programs continue the wall below through an open side, so
 * an underscore between two cells does not close that side.
 */
static bool read_line(const struct underscores *art, uint32_t y)
{
    const struct sheet *sheet = &art->sheet;
    struct importer *importer = sheet->importer;
    struct row row = sheet_row(sheet, y);
    uint8_t *walls_below = bitmap_row(&importer->tiles, 2 * y);
    uint8_t *cells = y > 0 ? bitmap_row(&importer->tiles, 2 * y - 1) : walls_below;
    bool lacks_bars = y > 0;
    for (uint32_t i = 0, x = 0;; i += 2, x += art->cell_width) {
        unsigned side = traits_at(sheet, row, x, 1);
        if (!(side & (IS_BAR | IS_UNDERSCORE | IS_FLOOR)) ||
            (y == 0 && (side & IS_BAR || marks_of(side))))
            return fail_glyph(sheet, x, y, "is out of place");
        cells[i] = side & IS_BAR || y == 0 ? TILE_WALL : marks_of(side);
        lacks_bars &= cells[i] == TILE_FLOOR;
        if (x == art->right)
            break;
        unsigned cell = traits_at(sheet, row, x + 1, art->cell_width - 1);
        if (!(cell & (IS_UNDERSCORE | IS_FLOOR)))
            return fail_patch(sheet, x + 1, y, art->cell_width - 1, 1, IS_UNDERSCORE);
        walls_below[i + 1] = TILE_FLOOR;
        cells[i + 1] = marks_of(cell);
        walls_below[i + 1] |= cell & IS_UNDERSCORE ? TILE_WALL : 0;
        lacks_bars &= !marks_of(cell);
    }
    return !lacks_bars ||
           fail_in_text(importer, y, 0,
                        "this line has no bars: if it is a lid, put a blank line above it");
}

/*
 * Refuses an outer wall with many gaps. These drawings have no posts, so gaps are the only sign of
 * a lost line or a stray margin.
 */
static bool check_outer_wall(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    for (int side = NORTH; side <= WEST; side++) {
        struct area wall = outer_side(tiles, side);
        if (count_gaps(tiles, wall) > USUAL_GAPS)
            return fail_at_tile(importer, (uint32_t)wall.left, (uint32_t)wall.top,
                                "this is too open for an outer wall: is one missing?");
    }
    return true;
}

bool read_underscore(struct importer *importer)
{
    static const uint16_t traits[GLYPHS] = {
        [GLYPH_UNDERSCORE] = IS_UNDERSCORE, [GLYPH_BAR] = IS_BAR};
    struct underscores art = {0};
    if (!sheet_begin(&art.sheet, importer))
        return false;
    sheet_fill_traits(&art.sheet, traits);
    if (!find_cell_width(&art) || !check_cell_height(&art) || !check_lid(&art) ||
        !check_lid_is_even(&art) ||
        !tiles_make(importer, art.right / art.cell_width * 2 + 1, 2 * art.sheet.height - 1))
        return false;
    for (uint32_t y = 0; y < art.sheet.height; y++)
        if (!read_line(&art, y))
            return false;
    importer->reading.pitch_x = art.cell_width;
    importer->reading.pitch_y = 1;
    return check_outer_wall(importer) && sheet_ends_at(&art.sheet, art.right) &&
           maze_from_line_art(&art.sheet.guesses);
}
