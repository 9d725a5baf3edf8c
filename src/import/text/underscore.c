/*
 * Reads drawings with one line for each row of cells. An underscore is the wall below a cell, and a
 * bar is the wall beside it. The first line holds only the top wall, and is called the lid.
 */
#include "sheet.h"

#include "src/import/outlines.h"
#include "src/import/readers.h"
#include "src/import/tiles.h"

enum { IS_UNDERSCORE = FIRST_OWN_TRAIT, IS_BAR = 2 * IS_UNDERSCORE };

struct underscores {
    struct importer *importer;
    struct traits traits;
    uint32_t cell_width, right;
};

static unsigned traits_of_glyph(enum glyph glyph, const void *context)
{
    (void)context;
    return (glyph == GLYPH_UNDERSCORE ? IS_UNDERSCORE : 0) | (glyph == GLYPH_BAR ? IS_BAR : 0);
}

static bool is_underscore(const struct underscores *art, const uint8_t *symbols, uint32_t x)
{
    return x <= art->right && art->traits.of[symbols[x]] & IS_UNDERSCORE;
}

static bool is_lone_underscore(const struct underscores *art, const uint8_t *symbols, uint32_t x)
{
    return is_underscore(art, symbols, x) && !is_underscore(art, symbols, x - 1) &&
           !is_underscore(art, symbols, x + 1);
}

static bool find_cell_width(struct underscores *art)
{
    struct importer *importer = art->importer;
    struct spacing bars = {0};
    for (uint32_t y = 1, height = sheet_sample_height(importer); y < height; y++) {
        const uint8_t *symbols = sheet_row(importer, y);
        for (uint32_t x = 0; x < importer->reading.width; x++) {
            if (art->traits.of[symbols[x]] & IS_BAR) {
                spacing_add(&bars, x, x, y);
                art->right = MAX(art->right, x);
            }
        }
    }
    art->cell_width = bars.pitch;
    /* A lid of separate underscores shows the width of a cell even if there are few bars. */
    const uint8_t *lid = sheet_row(importer, 0);
    for (uint32_t x = 1; bars.pitch % 2 == 0 && x < art->right; x += 2)
        if (is_lone_underscore(art, lid, x))
            art->cell_width = 2;
    if (bars.pitch < 2)
        fail_spacing(importer, &bars);
    return bars.pitch >= 2;
}

/*
 * Refuses cells that are several lines tall. They would be misread as extra rows with no walls
 * between them.
 */
static bool check_cell_height(const struct underscores *art)
{
    struct importer *importer = art->importer;
    uint8_t underscore = importer->paragraph.alphabet.ascii_symbols['_'];
    uint32_t height = 0;
    for (uint32_t y = 1; y < sheet_height(importer) && height != 1; y++)
        if (memchr(sheet_row(importer, y), underscore, importer->reading.width))
            height = greatest_divisor(y, height);
    if (art->cell_width == 2 || height < 2 || height + 1 == sheet_height(importer))
        return true;
    return fail_in_text(importer, 1, 0, "underscore art must have one line for each row of cells");
}

/*
 * Refuses a lid that has shifted left. Only the lid is indented, so only it moves if leading spaces
 * are lost.
 */
static bool check_lid(const struct underscores *art)
{
    const uint8_t *lid = sheet_row(art->importer, 0);
    bool shifted = is_underscore(art, lid, 0) && !is_underscore(art, lid, art->right);
    for (uint32_t x = 0; x <= art->right; x += art->cell_width)
        shifted |= is_lone_underscore(art, lid, x);
    return !shifted ||
           fail_in_text(art->importer, 0, 0,
                        "the lid does not line up with the bars: has it lost its indent?");
}

/*
 * A program fills the columns of the lid that lie above bars by one rule throughout. If the rule
 * changes along the lid, part of the lid has shifted, and we refuse it.
 */
static bool check_lid_is_even(const struct underscores *art)
{
    const uint8_t *lid = sheet_row(art->importer, 0);
    /*
     * The indexes are how many neighbours of such a column are underscores, and whether it is one.
     */
    bool seen[3][2] = {{false}};
    for (uint32_t x = art->cell_width; x < art->right; x += art->cell_width) {
        seen[is_underscore(art, lid, x - 1) + is_underscore(art, lid, x + 1)]
            [is_underscore(art, lid, x)] = true;
        if ((seen[1][true] && (seen[1][false] || seen[2][false])) ||
            (seen[2][true] && seen[2][false]))
            return fail_in_text(art->importer, 0, x,
                                "the lid does not line up with the bars: has it lost a character?");
    }
    return true;
}

/*
 * Reads the character between two cells. Some programs continue the wall below through an open
 * side, so an underscore here does not close the side.
 */
static bool read_side(const struct underscores *art, unsigned traits, uint32_t x, uint32_t y,
                      uint8_t *tile)
{
    if (y == 0 ? marks_of(traits) || !(traits & (IS_UNDERSCORE | IS_FLOOR))
               : !(traits & (IS_BAR | IS_UNDERSCORE | IS_FLOOR)))
        return fail_glyph(art->importer, y, x, "is out of place");
    if (y > 0)
        *tile = traits & IS_BAR ? TILE_WALL : marks_of(traits);
    return true;
}

static bool read_line(const struct underscores *art, uint32_t y)
{
    struct importer *importer = art->importer;
    const uint16_t *row_traits = sheet_row_traits(importer, &art->traits, y, 1, art->cell_width, 0);
    uint8_t *walls_below = bitmap_row(&importer->tiles, 2 * y);
    uint8_t *cells = y > 0 ? bitmap_row(&importer->tiles, 2 * y - 1) : walls_below;
    bool lacks_bars = y > 0;
    for (uint32_t i = 0, x = 0;; i += 2, x += art->cell_width) {
        if (!read_side(art, row_traits[i], x, y, &cells[i]))
            return false;
        lacks_bars &= cells[i] == TILE_FLOOR;
        if (x == art->right)
            break;
        if (!(row_traits[i + 1] & (IS_UNDERSCORE | IS_FLOOR)))
            return fail_patch(importer, &art->traits,
                              (struct patch){x + 1, y, art->cell_width - 1, 1}, IS_UNDERSCORE);
        walls_below[i + 1] = TILE_FLOOR;
        cells[i + 1] = marks_of(row_traits[i + 1]);
        walls_below[i + 1] |= row_traits[i + 1] & IS_UNDERSCORE ? TILE_WALL : 0;
        lacks_bars &= !marks_of(row_traits[i + 1]);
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
        struct tile_line wall = side_of(whole_rect(tiles), side);
        if (count_gaps(tiles, wall) > USUAL_GAPS)
            return fail_at_tile(importer, wall.x, wall.y,
                                "this is too open for an outer wall: is one missing?");
    }
    return true;
}

bool read_underscore(struct importer *importer)
{
    struct underscores art = {.importer = importer};
    traits_fill(&art.traits, importer, traits_of_glyph, NULL);
    if (!sheet_begin(importer) || !find_cell_width(&art) || !check_cell_height(&art) ||
        !check_lid(&art) || !check_lid_is_even(&art) ||
        !tiles_make(importer, art.right / art.cell_width * 2 + 1, 2 * sheet_height(importer) - 1))
        return false;
    for (uint32_t y = 0; y < sheet_height(importer); y++)
        if (!read_line(&art, y))
            return false;
    importer->reading.pitch_x = art.cell_width;
    importer->reading.pitch_y = 1;
    return check_outer_wall(importer) && sheet_ends_at(importer, art.right) &&
           maze_from_line_art(importer);
}
