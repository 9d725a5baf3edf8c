/*
 * Reads drawings made of posts with walls between them, such as +---+, in ASCII or in box
 * characters. A post is a point where walls can meet. The arms of a character are the lines from
 * its centre to its edges.
 *
 * The drawing does not state the size of a cell, so we take the widest spacing that fits all posts
 * and upright walls. One misplaced character would make that spacing far too narrow and leave most
 * posts blank. In that case we refuse the drawing, and blame the character that narrowed the
 * spacing.
 */
#include "sheet.h"

enum {
    ACROSS = ARM_LEFT | ARM_RIGHT,
    UPRIGHT = ARM_UP | ARM_DOWN,
    USUAL_WIDTH = 4,
    USUAL_HEIGHT = 2,
    COMPACT_WIDTH = 2, /* the cell width when no line lies between rows of posts */
};

/* This reader's own traits (see sheet.h). A character's arms are kept from ARMS_SHIFT up. */
enum {
    IS_ACROSS = FIRST_OWN_TRAIT,
    IS_UPRIGHT = 2 * IS_ACROSS,
    IS_POST = 2 * IS_UPRIGHT,
    IS_BLANK = 2 * IS_POST,
    ARMS_SHIFT = 12,
};

/* Counts the places where two box characters point at each other but no wall joins them. */
struct loose_arms {
    uint64_t count;
    uint32_t x, y; /* the first post of the last such place */
    bool on_outline;
};

struct art {
    struct sheet sheet;
    bool is_box;
    uint32_t right, bottom; /* the column and the line of the last posts */
    uint32_t cell_width, cell_height;
    struct loose_arms loose;
};

static void fill_traits(struct art *art)
{
    uint16_t traits[GLYPHS] = {
        [GLYPH_BLANK] = IS_BLANK, [GLYPH_MIDDLE_DOT] = art->is_box ? IS_POST : 0};
    for (unsigned arms = 1; arms <= ALL_ARMS; arms++)
        traits[arms] = (uint16_t)(arms << ARMS_SHIFT | IS_POST | (arms == ACROSS ? IS_ACROSS : 0) |
                                  (arms == UPRIGHT ? IS_UPRIGHT : 0));
    traits[GLYPH_DASH] = traits[ACROSS];
    traits[GLYPH_BAR] = traits[UPRIGHT];
    traits[glyph_at(&art->sheet, 0, 0) == GLYPH_O ? GLYPH_O : GLYPH_PLUS] = traits[ALL_ARMS];
    sheet_fill_traits(&art->sheet, traits);
}

static unsigned arms_of(unsigned traits)
{
    return traits >> ARMS_SHIFT;
}

static void find_spacing(struct art *art, struct spacing *columns, struct spacing *rows)
{
    for (uint32_t y = 0; y < art->sheet.sample_height; y++) {
        struct row row = sheet_row(&art->sheet, y);
        for (uint32_t x = 0; x < row.length; x++) {
            unsigned traits = traits_at(&art->sheet, row, x, 1);
            if (arms_of(traits) && !(traits & IS_ACROSS))
                spacing_add(columns, x, x, y);
            if (arms_of(traits) && !(traits & IS_UPRIGHT))
                spacing_add(rows, y, x, y);
            if (traits & IS_POST)
                art->right = MAX(art->right, x);
        }
    }
    art->bottom = art->sheet.height - 1;
    spacing_add(columns, art->right, art->right, 0);
    spacing_add(rows, art->bottom, 0, art->bottom);
}

/* Returns the percentage of posts that would be missing with cells of this size, rounded up. */
static uint64_t share_of_blank_posts(const struct art *art, uint32_t width, uint32_t height)
{
    uint64_t posts = 0;
    uint64_t blank = 0;
    for (uint32_t y = 0; y < art->sheet.sample_height; y += height)
        for (uint32_t x = 0; x <= art->right; x += width, posts++)
            blank += !(traits_at(&art->sheet, sheet_row(&art->sheet, y), x, 1) & IS_POST);
    return (100 * blank + posts - 1) / MAX(posts, 1);
}

/*
 * Switches to this smaller cell size if the drawing fits it too. Box characters show no post along
 * a straight wall, so the cells of a simple maze can seem larger than they are.
 */
static void prefer_size(struct art *art, uint32_t width, uint32_t height)
{
    if (art->is_box && art->cell_width % width == 0 && art->cell_height % height == 0 &&
        share_of_blank_posts(art, width, height) == 0) {
        art->cell_width = width;
        art->cell_height = height;
    }
}

static bool find_cell_size(struct art *art)
{
    enum { MOST_BLANK = 15 };
    struct spacing columns = {0};
    struct spacing rows = {0};
    find_spacing(art, &columns, &rows);
    uint32_t least = art->is_box ? 1 : 2;
    if (columns.pitch < least || rows.pitch < least) {
        fail_spacing(&art->sheet, columns.pitch < least ? &columns : &rows);
        return false;
    }
    art->cell_width = columns.pitch;
    art->cell_height = rows.pitch;
    if (rows.pitch == 1)
        prefer_size(art, COMPACT_WIDTH, 1);
    else
        prefer_size(art, USUAL_WIDTH, USUAL_HEIGHT);
    /*
     * Wide cells with no line between their rows of posts are a usual drawing that has lost a line.
     */
    if (art->cell_height == 1 && art->cell_width >= USUAL_WIDTH)
        return fail_spacing(&art->sheet, &rows);
    if ((art->cell_width == USUAL_WIDTH && art->cell_height == USUAL_HEIGHT) ||
        share_of_blank_posts(art, art->cell_width, art->cell_height) <= MOST_BLANK)
        return true;
    bool columns_later = columns.y > rows.y;
    return fail_spacing(&art->sheet, columns_later ? &columns : &rows);
}

static bool check_post(const struct art *art, unsigned traits, uint32_t x, uint32_t y)
{
    /*
     * When rows of posts are adjacent, an outward arm is the only sign of a lost first or last
     * line.
     */
    unsigned outward = (y == 0 ? ARM_UP : 0) | (y == art->bottom ? ARM_DOWN : 0);
    if (art->cell_height == 1 && arms_of(traits) & outward)
        return fail_glyph(&art->sheet, x, y, "leads out of the drawing: a line is missing");
    if (traits & IS_POST)
        return true;
    bool on_outline = x == 0 || y == 0 || x == art->right || y == art->bottom;
    if (art->is_box && !on_outline && traits & IS_BLANK)
        return true;
    return fail_glyph(&art->sheet, x, y,
                      on_outline ? "stands where the outline needs a post: it must be a rectangle"
                                 : "stands where a post belongs");
}

/* A place where a wall may stand, with the traits of its two posts and of what is between them. */
struct wall {
    bool across;
    uint32_t x, y; /* of the first post */
    unsigned first, between, last;
};

static bool fail_wall(const struct art *art, struct wall wall, bool is_whole, bool first_has_arm)
{
    bool across = wall.across;
    if (!is_whole && across)
        return fail_patch(&art->sheet, wall.x + 1, wall.y, art->cell_width - 1, 1, IS_ACROSS);
    if (!is_whole)
        return fail_patch(&art->sheet, wall.x, wall.y + 1, 1, art->cell_height - 1, IS_UPRIGHT);
    return fail_glyph(&art->sheet, wall.x + (first_has_arm && across) * art->cell_width,
                      wall.y + (first_has_arm && !across) * art->cell_height,
                      "does not meet the wall beside it");
}

/* Sets the tile for one wall. */
static ALWAYS_INLINE bool read_wall(struct art *art, struct wall wall, uint8_t *tile)
{
    bool first_has_arm = arms_of(wall.first) & (wall.across ? ARM_RIGHT : ARM_DOWN);
    bool last_has_arm = arms_of(wall.last) & (wall.across ? ARM_LEFT : ARM_UP);
    bool has_wall = wall.between & (wall.across ? IS_ACROSS : IS_UPRIGHT);
    /*
     * If no character fits between the two posts, as in ┌┐, a wall stands where a post has a line
     * that points at the other.
     */
    if ((wall.across ? art->cell_width : art->cell_height) == 1)
        has_wall = first_has_arm || last_has_arm;
    if (art->is_box && !has_wall && first_has_arm && last_has_arm) {
        uint32_t place = wall.across ? wall.y : wall.x;
        art->loose =
            (struct loose_arms){art->loose.count + 1, wall.x, wall.y,
                                place == 0 || place == (wall.across ? art->bottom : art->right)};
    }
    bool is_whole = has_wall || wall.between & IS_FLOOR;
    *tile = has_wall ? TILE_WALL : marks_of(wall.between);
    if (!is_whole || (has_wall && !(first_has_arm && last_has_arm)))
        return fail_wall(art, wall, is_whole, first_has_arm);
    return true;
}

static bool read_posts_row(struct art *art, uint32_t y, uint8_t *restrict tiles)
{
    const struct sheet *sheet = &art->sheet;
    struct row row = sheet_row(sheet, y);
    for (uint32_t x = 0, step = art->cell_width;; x += step, tiles += 2) {
        unsigned post = traits_at(sheet, row, x, 1);
        if (!check_post(art, post, x, y))
            return false;
        if (x == art->right)
            return true;
        struct wall wall = {true,
                            x,
                            y,
                            post,
                            traits_at(sheet, row, x + 1, step - 1),
                            traits_at(sheet, row, x + step, 1)};
        if (!read_wall(art, wall, &tiles[1]))
            return false;
    }
}

/* Reads a row of cells and the upright walls between them. `y` is the line of the posts above. */
static bool read_cells_row(struct art *art, uint32_t y, uint8_t *restrict tiles)
{
    const struct sheet *sheet = &art->sheet;
    struct row above = sheet_row(sheet, y);
    struct row below = sheet_row(sheet, y + art->cell_height);
    for (uint32_t x = 0, step = art->cell_width;; x += step, tiles += 2) {
        struct wall wall = {
            false, x, y, traits_at(sheet, above, x, 1), UINT16_MAX, traits_at(sheet, below, x, 1)};
        unsigned cell = UINT16_MAX;
        for (uint32_t line = y + 1; line < y + art->cell_height; line++) {
            wall.between &= traits_at(sheet, sheet_row(sheet, line), x, 1);
            cell &= traits_at(sheet, sheet_row(sheet, line), x + 1, step - 1);
        }
        if (!read_wall(art, wall, &tiles[0]))
            return false;
        if (x == art->right)
            return true;
        tiles[1] = marks_of(cell);
        if (!(cell & IS_FLOOR))
            return fail_patch(sheet, x + 1, y + 1, step - 1, art->cell_height - 1, 0);
    }
}

/*
 * Refuses a single gap between two arms, which is probably a lost wall. Several such gaps are
 * accepted, because some programs draw every arm. So is one in the outer wall, because people open
 * an entrance by typing a space.
 */
static bool check_loose_arms(const struct art *art)
{
    if (art->loose.count != 1)
        return true;
    return (art->loose.on_outline && count_outer_gaps(&art->sheet.importer->tiles) <= USUAL_GAPS) ||
           fail_glyph(&art->sheet, art->loose.x, art->loose.y,
                      "reaches toward a wall that is missing");
}

static bool read_art(struct importer *importer, bool is_box)
{
    struct art art = {.is_box = is_box};
    if (!sheet_begin(&art.sheet, importer))
        return false;
    fill_traits(&art);
    if (!find_cell_size(&art) || !tiles_make(importer, art.right / art.cell_width * 2 + 1,
                                             art.bottom / art.cell_height * 2 + 1))
        return false;
    importer->reading.pitch_x = art.cell_width;
    importer->reading.pitch_y = art.cell_height;
    for (uint32_t row = 0, y = 0; y <= art.bottom; row += 2, y += art.cell_height)
        if ((y > 0 &&
             !read_cells_row(&art, y - art.cell_height, bitmap_row(&importer->tiles, row - 1))) ||
            !read_posts_row(&art, y, bitmap_row(&importer->tiles, row)))
            return false;
    return check_loose_arms(&art) && sheet_ends_at(&art.sheet, art.right) &&
           maze_from_line_art(&art.sheet.guesses);
}

bool read_posts(struct importer *importer)
{
    return read_art(importer, false);
}

bool read_box(struct importer *importer)
{
    return read_art(importer, true);
}
