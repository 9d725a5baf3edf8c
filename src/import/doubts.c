/* The rules by which tiles are judged to be a damaged drawing rather than a tile map. */
#include "doubts.h"

#include "tile_lines.h"

#define OR_TILES "; if it is a map as it stands, give " SETTING("tiles")
#define OR_SPACES "remove them, or give " SETTING("legend") " 'floor= ' if they are floor"

static struct tile_line column_at(const struct bitmap *tiles, uint32_t x)
{
    return (struct tile_line){x, 0, 0, 1, tiles->height};
}

static bool is_wall(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    return bitmap_row(tiles, y)[x] == TILE_WALL;
}

static bool is_open_column(const struct bitmap *tiles, uint32_t x)
{
    for (uint32_t y = 0; y < tiles->height; y++)
        if (bitmap_row(tiles, y)[x] != TILE_FLOOR)
            return false;
    return true;
}

/*
 * Whether the open columns from `first` to `end` separate two drawings. A corridor that runs
 * straight from the entrance to the exit looks the same, but then the outer wall has no other gaps.
 */
static bool parts_two_drawings(const struct bitmap *tiles, uint32_t first, uint32_t end)
{
    struct tile_rect left = {0, 0, first, tiles->height};
    struct tile_rect right = {end, 0, tiles->width - end, tiles->height};
    if (MIN(left.width, right.width) < 3 || !has_outer_wall(tiles, left) ||
        !has_outer_wall(tiles, right))
        return false;
    uint32_t left_gaps = count_gaps(tiles, column_at(tiles, first - 1));
    uint32_t right_gaps = count_gaps(tiles, column_at(tiles, end));
    return MAX(left_gaps, right_gaps) <= USUAL_GAPS &&
           (left_gaps + right_gaps == 0 || count_outer_gaps(tiles) > USUAL_GAPS * (end - first));
}

bool check_one_drawing(struct importer *importer)
{
    /*
     * Each try scans the whole outline. A sheet of mazes is found within the first few open
     * columns.
     */
    enum { MOST_TRIES = 8 };
    const struct bitmap *tiles = &importer->tiles;
    int tries = importer->settings->kind ? 0 : MOST_TRIES;
    for (uint32_t first = 0, end; first < tiles->width && tries > 0; first = end + 1) {
        for (end = first; end < tiles->width && is_open_column(tiles, end);)
            end++;
        if (end > first && tries-- && parts_two_drawings(tiles, first, end))
            return fail_at_tile(importer, first, 0,
                                "two drawings seem to stand side by side: put one under the other, "
                                "or give " SETTING("from") " if this is one");
    }
    return true;
}

bool check_not_cut_off(struct importer *importer)
{
    /* Real mazes have been seen with three exits in the bottom wall. */
    enum { MOST_EXITS = 3 };
    const struct bitmap *tiles = &importer->tiles;
    uint32_t below = count_gaps(tiles, side_of(whole_rect(tiles), SOUTH));
    return importer->settings->kind || below <= MOST_EXITS ||
           count_outer_gaps(tiles) - below > USUAL_GAPS ||
           fail_at_tile(importer, 0, tiles->height - 1,
                        "the drawing seems to break off after this row: "
                        "give " SETTING("from") " if its gaps are doors");
}

/*
 * Whether a side looks like an outer wall. A row inside a maze is half wall too, so this asks for
 * much more.
 */
static bool is_closed(const struct bitmap *tiles, int side)
{
    struct tile_line line = side_of(whole_rect(tiles), side);
    return is_mostly_wall(tiles, line) &&
           count_gaps(tiles, line) <= MAX(USUAL_GAPS, line.count / 4);
}

static bool has_start(const struct bitmap *tiles)
{
    return memchr(tiles->pixels.items, TILE_START, tiles->pixels.count);
}

bool check_not_continued(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct earlier_tiles earlier = importer->earlier;
    /*
     * Two rows may be too few to show that their tiles are wide, so we compare widths in the text.
     */
    uint32_t width = tiles->width * MAX(importer->reading.pitch_x, 1);
    importer->earlier = (struct earlier_tiles){importer->reading.in_text ? width : 0,
                                               is_closed(tiles, SOUTH), has_start(tiles)};
    bool both_closed = earlier.closed_below && is_closed(tiles, NORTH);
    if (earlier.width != width || importer->reading.has_caption || both_closed ||
        (earlier.has_start && has_start(tiles)))
        return true;
    return fail_at_tile(importer, 0, 0,
                        "this carries on the drawing above: remove the blank line between, or "
                        "give " SETTING("tiles") " if they are two maps");
}

/* Refuses a lattice that has lost one side of its outer wall. */
static bool check_sides(struct importer *importer)
{
    static const char *const causes[] = {[NORTH] = "this lattice has lost its top wall" OR_TILES,
                                         [EAST] = "this lattice has lost its right wall" OR_TILES,
                                         [SOUTH] = "this lattice has lost its bottom wall" OR_TILES,
                                         [WEST] = "this lattice has lost its left wall" OR_TILES};
    const struct bitmap *tiles = &importer->tiles;
    uint32_t outer_gaps = count_outer_gaps(tiles);
    for (int lost = NORTH; lost <= WEST; lost++) {
        struct tile_line cut = side_of(whole_rect(tiles), lost);
        bool walled =
            cut.count % 2 == 1 && cut.count >= 3 && (tiles->width + tiles->height) % 2 == 1;
        uint32_t gaps = outer_gaps - count_gaps(tiles, cut);
        walled &= gaps <= USUAL_GAPS || 8 * gaps < tiles->width + tiles->height;
        if (walled && fits_lattice(tiles, whole_rect(tiles),
                                   (struct spot){lost == WEST, lost == NORTH}, TILE_WALL))
            return fail_at_tile(importer, cut.x, cut.y, causes[lost]);
    }
    return true;
}

/*
 * Refuses tiles that are a lattice when wall and floor are swapped. Evenly spaced pillars in an
 * open field are accepted, because that lattice would have no passages.
 */
static bool check_not_inverted(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    if (importer->settings->invert || legend_symbol(&importer->settings->legend, ROLE_WALL) ||
        !is_lattice(tiles, TILE_FLOOR))
        return true;
    for (uint32_t y = 0; y < tiles->height; y += 2)
        for (uint32_t x = 0; x < tiles->width; x += 2)
            if (bitmap_row(tiles, y)[x] != TILE_FLOOR)
                return true;
    size_t walls = 0;
    for (size_t i = 0; i < tiles->pixels.count; i++)
        walls += tiles->pixels.items[i] == TILE_WALL;
    return walls == (size_t)(tiles->width / 2) * (tiles->height / 2) ||
           fail_at_tile(importer, 0, 0,
                        "this is a lattice only with wall and floor swapped: "
                        "give " SETTING("invert") OR_TILES);
}

/* Whether every wall tile is a post or joins two posts, as in a maze that has a shape. */
static bool walls_keep_to_posts(const struct bitmap *tiles)
{
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = 0; x < tiles->width; x++)
            if (is_wall(tiles, x, y) && (x % 2 || y % 2) &&
                ((x % 2 && y % 2) || !is_wall(tiles, x - x % 2, y - y % 2) ||
                 !is_wall(tiles, x + x % 2, y + y % 2)))
                return false;
    return true;
}

/* Refuses a lattice whose outline lacks a post. */
static bool check_outline(struct importer *importer, struct spaces spaces)
{
    const struct bitmap *tiles = &importer->tiles;
    if (tiles->width % 2 == 0 || tiles->height % 2 == 0 || MIN(tiles->width, tiles->height) < 5)
        return true;
    struct tile_rect inside = {1, 1, tiles->width - 2, tiles->height - 2};
    struct tile_rect walls = bounds_of_walls(tiles);
    bool is_shape = spaces.are_floor && walls.width == tiles->width &&
                    walls.height == tiles->height && walls_keep_to_posts(tiles);
    if (!is_shape && !(has_outer_wall(tiles, whole_rect(tiles)) &&
                       fits_lattice(tiles, inside, (struct spot){0, 0}, TILE_WALL)))
        return true;
    for (int side = NORTH; side <= WEST; side++) {
        struct tile_line line = side_of(whole_rect(tiles), side);
        for (uint32_t i = 0; i < line.count;
             i += 2, line.x += 2 * line.step_x, line.y += 2 * line.step_y)
            if (bitmap_row(tiles, line.y)[line.x] == TILE_FLOOR)
                return fail_at_tile(
                    importer, line.x, line.y,
                    "the outline of this lattice lacks a post: it must be a rectangle" OR_TILES);
    }
    return true;
}

/*
 * Refuses tiles outside the outer wall. An arrow at the entrance, say, would add a whole row of
 * floor.
 */
static bool check_nothing_outside(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct tile_rect walls = bounds_of_walls(tiles);
    if ((walls.width == tiles->width && walls.height == tiles->height) ||
        MIN(walls.width, walls.height) < 3 || !has_outer_wall(tiles, walls))
        return true;
    bool at_left_or_top = walls.x > 0 || walls.y > 0;
    bool below = !at_left_or_top && walls.height < tiles->height;
    return fail_at_tile(importer, at_left_or_top || below ? 0 : walls.width,
                        below ? walls.height : 0,
                        "something stands outside the outer wall: remove it" OR_TILES);
}

/*
 * Refuses short rows, and margins of spaces that would join two tiles if they were read as floor.
 */
static bool check_spaces(struct importer *importer, struct spaces spaces)
{
    const struct bitmap *tiles = &importer->tiles;
    struct tile_rect all = whole_rect(tiles);
    int far_side = spaces.short_row == tiles->height ? EAST : SOUTH;
    bool is_walled = is_mostly_wall(tiles, side_of(all, NORTH)) &&
                     (is_mostly_wall(tiles, side_of(all, far_side)) ||
                      is_mostly_wall(tiles, side_of(all, WEST)));
    if (spaces.short_row && (!spaces.are_floor || is_walled))
        return fail_at_tile(importer, spaces.short_at, spaces.short_row - 1,
                            "this row is shorter than another" OR_TILES);
    if (!spaces.are_floor)
        return !spaces.before_some || check_nothing_outside(importer);
    if (spaces.before_all && count_gaps(tiles, side_of(all, WEST)) > 1)
        return fail_at_tile(importer, 0, 0, "every line begins with spaces: " OR_SPACES);
    if (spaces.after_all && count_gaps(tiles, side_of(all, EAST)) > 1)
        return fail_at_tile(importer, tiles->width, 0, "every line ends with spaces: " OR_SPACES);
    return importer->paragraph.keeps_spaces || check_nothing_outside(importer);
}

bool check_is_tile_map(struct importer *importer, struct spaces spaces)
{
    const struct bitmap *tiles = &importer->tiles;
    if (importer->reading.in_text && MIN(tiles->width, tiles->height) == 1)
        return fail_at_tile(
            importer, 0, 0,
            "this is a single line of tiles, and a blank line ends a maze" OR_TILES);
    return check_sides(importer) && check_not_inverted(importer) &&
           check_spaces(importer, spaces) && check_outline(importer, spaces) &&
           check_one_drawing(importer);
}
