/*
 * Drawings of posts with walls between them, in ASCII or in box characters.
 *
 * Nothing states the size of a cell. It is the widest spacing that all posts and upright walls keep
 * to. One character out of place would make that far too fine, and leave most posts blank: that is
 * how such damage is told from a maze, and the character that narrowed the spacing is blamed.
 */
#include "importer.h"

enum {
    ACROSS = ARM_LEFT | ARM_RIGHT,
    UPRIGHT = ARM_UP | ARM_DOWN,
    USUAL_WIDTH = 4,
    USUAL_HEIGHT = 2
};

struct art {
    struct importer *importer;
    bool is_box;
    enum glyph post; /* GLYPH_PLUS or GLYPH_O */
    uint32_t right, bottom;
    uint32_t cell_width, cell_height;
};

static bool is_across(enum glyph glyph)
{
    return glyph == GLYPH_DASH || (unsigned)glyph == ACROSS;
}

static bool is_upright(enum glyph glyph)
{
    return glyph == GLYPH_BAR || (unsigned)glyph == UPRIGHT;
}

static unsigned arms_at(const struct art *art, uint32_t x, uint32_t y)
{
    enum glyph glyph = sheet_at(art->importer, x, y);
    if (glyph == art->post)
        return ALL_ARMS;
    if (glyph == GLYPH_DASH || glyph == GLYPH_BAR)
        return glyph == GLYPH_DASH ? ACROSS : UPRIGHT;
    return (unsigned)glyph <= ALL_ARMS ? (unsigned)glyph : 0;
}

static bool has_post(const struct art *art, uint32_t x, uint32_t y)
{
    return arms_at(art, x, y) || (art->is_box && sheet_at(art->importer, x, y) == GLYPH_MIDDLE_DOT);
}

static void find_spacing(struct art *art, struct spacing *columns, struct spacing *rows)
{
    const struct bitmap *sheet = &art->importer->sheet;
    for (uint32_t y = 0; y < sheet->height; y++) {
        for (uint32_t x = 0; x < sheet->width; x++) {
            unsigned arms = arms_at(art, x, y);
            if (arms && arms != ACROSS)
                spacing_add(columns, x, x, y);
            if (arms && arms != UPRIGHT)
                spacing_add(rows, y, x, y);
            if (has_post(art, x, y))
                art->right = MAX(art->right, x);
        }
    }
    art->bottom = sheet->height - 1;
    spacing_add(columns, art->right, art->right, 0);
    spacing_add(rows, art->bottom, 0, art->bottom);
}

/* In hundredths, rounded up. */
static uint64_t share_of_blank_posts(const struct art *art, uint32_t width, uint32_t height)
{
    uint64_t posts = 0;
    uint64_t blank = 0;
    for (uint32_t y = 0; y <= art->bottom; y += height)
        for (uint32_t x = 0; x <= art->right; x += width, posts++)
            blank += !has_post(art, x, y);
    return (100 * blank + posts - 1) / MAX(posts, 1);
}

static bool find_cell_size(struct art *art)
{
    enum { MOST_BLANK = 15 };
    struct spacing columns = {0};
    struct spacing rows = {0};
    find_spacing(art, &columns, &rows);
    uint32_t least = art->is_box ? 1 : 2;
    if (columns.pitch < least || rows.pitch < least) {
        fail_spacing(art->importer, columns.pitch < least ? &columns : &rows);
        return false;
    }
    art->cell_width = columns.pitch;
    art->cell_height = rows.pitch;
    /* Box characters show no post along a straight wall, so a plain maze can seem coarser than it
     * is. */
    if (art->is_box && columns.pitch % USUAL_WIDTH == 0 && rows.pitch % USUAL_HEIGHT == 0 &&
        share_of_blank_posts(art, USUAL_WIDTH, USUAL_HEIGHT) == 0) {
        art->cell_width = USUAL_WIDTH;
        art->cell_height = USUAL_HEIGHT;
    }
    if ((art->cell_width == USUAL_WIDTH && art->cell_height == USUAL_HEIGHT) ||
        share_of_blank_posts(art, art->cell_width, art->cell_height) <= MOST_BLANK)
        return true;
    bool columns_later = columns.y > rows.y;
    return fail_spacing(art->importer, columns_later ? &columns : &rows);
}

static bool check_post(const struct art *art, uint32_t x, uint32_t y)
{
    /* Where rows of posts touch, a line lost at the top or bottom leaves no other trace. */
    unsigned outward = (y == 0 ? ARM_UP : 0) | (y == art->bottom ? ARM_DOWN : 0);
    if (art->cell_height == 1 && arms_at(art, x, y) & outward)
        return fail_character(art->importer, y, x, "leads out of the drawing: a line is missing");
    if (has_post(art, x, y))
        return true;
    bool on_outline = x == 0 || y == 0 || x == art->right || y == art->bottom;
    if (art->is_box && !on_outline && sheet_at(art->importer, x, y) == GLYPH_BLANK)
        return true;
    return fail_character(art->importer, y, x,
                          on_outline
                              ? "stands where the outline needs a post: it must be a rectangle"
                              : "stands where a post belongs");
}

/* The wall, if any, that leaves the post at x, y by its right or its lower arm. */
static bool read_wall(const struct art *art, uint32_t x, uint32_t y, bool across, uint8_t *tile)
{
    struct patch between = {x + across, y + !across, across ? art->cell_width - 1 : 1,
                            across ? 1 : art->cell_height - 1};
    bool leaves = arms_at(art, x, y) & (across ? ARM_RIGHT : ARM_DOWN);
    uint32_t far_x = x + across * art->cell_width;
    uint32_t far_y = y + !across * art->cell_height;
    bool arrives = arms_at(art, far_x, far_y) & (across ? ARM_LEFT : ARM_UP);
    /* Where posts touch, only their arms can show a wall. */
    if (between.width == 0 || between.height == 0)
        *tile = leaves || arrives ? TILE_WALL : TILE_FLOOR;
    else if (!sheet_tile(art->importer, between, across ? is_across : is_upright, tile))
        return false;
    if (*tile != TILE_WALL || (leaves && arrives))
        return true;
    return fail_character(art->importer, leaves ? far_y : y, leaves ? far_x : x,
                          "does not meet the wall beside it");
}

static bool read_tile(const struct art *art, uint32_t column, uint32_t row, uint8_t *tile)
{
    uint32_t x = column / 2 * art->cell_width;
    uint32_t y = row / 2 * art->cell_height;
    if (column % 2 && row % 2)
        return sheet_tile(art->importer,
                          (struct patch){x + 1, y + 1, art->cell_width - 1, art->cell_height - 1},
                          NULL, tile);
    if (column % 2 || row % 2)
        return read_wall(art, x, y, column % 2, tile);
    return check_post(art, x, y);
}

static bool read_art(struct importer *importer, bool is_box)
{
    if (!sheet_make(importer))
        return false;
    struct art art = {.importer = importer,
                      .is_box = is_box,
                      .post = sheet_at(importer, 0, 0) == GLYPH_O ? GLYPH_O : GLYPH_PLUS};
    struct bitmap *tiles = &importer->tiles;
    if (!find_cell_size(&art) || !tiles_make(importer, art.right / art.cell_width * 2 + 1,
                                             art.bottom / art.cell_height * 2 + 1))
        return false;
    for (uint32_t row = 0; row < tiles->height; row++)
        for (uint32_t column = 0; column < tiles->width; column++)
            if (!read_tile(&art, column, row, &bitmap_row(tiles, row)[column]))
                return false;
    importer->pitch_x = art.cell_width;
    importer->pitch_y = art.cell_height;
    return sheet_ends_at(importer, art.right) && maze_from_lattice(importer);
}

bool read_posts(struct importer *importer)
{
    return read_art(importer, false);
}

bool read_box(struct importer *importer)
{
    return read_art(importer, true);
}
