/*
 * Refuses tiles that are probably a damaged drawing. Any tiles at all make a valid map, so damage
 * would otherwise go unnoticed. maze-import(1) states the same three rules:
 *
 * - A drawing is single and whole: neither two drawings nor a part of one.
 * - A map is not one repair away from a lattice, which lattice.h defines.
 * - A map's edge does not depend on spaces, which are easily lost or added at the ends of lines.
 *
 * A flaw in the outer wall breaks no rule if the maze needs it as its entrance or its exit.
 */
#include "drawings.h"

static bool is_open_column(const struct bitmap *tiles, int32_t x)
{
    for (int32_t y = 0; y < (int32_t)tiles->height; y++)
        if (*pixel_at(tiles, (struct spot){x, y}) != TILE_FLOOR)
            return false;
    return true;
}

/*
 * Whether the open columns from `first` to `end` separate two drawings. A corridor that runs
 * straight from the entrance to the exit looks the same, but then the outer wall has no other gaps.
 */
static bool parts_two_drawings(const struct bitmap *tiles, int32_t first, int32_t end)
{
    struct area left = whole_area(tiles);
    struct area right = left;
    left.right = first;
    right.left = end;
    if (MIN(area_width(left), area_width(right)) < 3 || !has_outer_wall(tiles, left) ||
        !has_outer_wall(tiles, right))
        return false;
    uint32_t left_gaps = count_gaps(tiles, side_of(left, EAST));
    uint32_t right_gaps = count_gaps(tiles, side_of(right, WEST));
    return MAX(left_gaps, right_gaps) <= USUAL_GAPS &&
           (left_gaps + right_gaps == 0 ||
            count_outer_gaps(tiles) > USUAL_GAPS * (uint32_t)(end - first));
}

static bool check_one_drawing(struct importer *importer)
{
    /*
     * Each try scans the whole outline. A sheet of mazes is found within the first few open
     * columns.
     */
    enum { MOST_TRIES = 8 };
    const struct bitmap *tiles = &importer->tiles;
    int tries = MOST_TRIES;
    int32_t width = (int32_t)tiles->width;
    for (int32_t first = 0, end; first < width && tries > 0; first = end + 1) {
        for (end = first; end < width && is_open_column(tiles, end);)
            end++;
        if (end > first && tries-- && parts_two_drawings(tiles, first, end))
            return fail_and_try(importer, (uint32_t)first, 0, TRY_FROM,
                                "two drawings seem to stand side by side: put one under the other");
    }
    return true;
}

/* Whether the bottom wall alone has many gaps, as it would if the rows below it were lost. */
static bool breaks_off(const struct bitmap *tiles)
{
    /* Real mazes have been seen with three exits in the bottom wall. */
    enum { MOST_EXITS = 3 };
    uint32_t below = count_gaps(tiles, outer_side(tiles, SOUTH));
    return below > MOST_EXITS && count_outer_gaps(tiles) - below <= USUAL_GAPS;
}

/*
 * Whether a side looks like an outer wall. A row inside a maze is half wall too, so this asks for
 * much more.
 */
static bool is_closed(const struct bitmap *tiles, int side)
{
    struct area line = outer_side(tiles, side);
    return is_mostly_wall(tiles, whole_area(tiles), side) &&
           count_gaps(tiles, line) <= MAX(USUAL_GAPS, area_size(line) / 4);
}

/* Refuses the second half of a drawing that a blank line has cut in two. */
static bool check_not_continued(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct reading *reading = &importer->reading;
    struct tiles_summary earlier = importer->earlier;
    /*
     * Two rows may be too few to show that their tiles are wide, so we compare widths in the text.
     */
    reading->summary = (struct tiles_summary){tiles->width * MAX(reading->pitch_x, 1),
                                              is_closed(tiles, SOUTH), has_tile(tiles, TILE_START)};
    if (earlier.width != reading->summary.width || reading->has_caption ||
        (earlier.closed_below && is_closed(tiles, NORTH)) ||
        (earlier.has_start && reading->summary.has_start))
        return true;
    return fail_and_try(importer, 0, 0, TRY_TILES,
                        "this carries on the drawing above: remove the blank line between");
}

bool check_whole_drawing(struct importer *importer, bool as_lattice)
{
    const struct bitmap *tiles = &importer->tiles;
    if (importer->reading.text_kind->has_tiles && !check_not_continued(importer))
        return false;
    if (MIN(tiles->width, tiles->height) == 1)
        return fail_and_try(importer, 0, 0, TRY_TILES,
                            "this is a single line of tiles, and a blank line ends a maze");
    if (importer->settings->kind)
        return true;
    if (!check_one_drawing(importer))
        return false;
    return !as_lattice || !breaks_off(tiles) ||
           fail_and_try(importer, 0, tiles->height - 1, TRY_FROM,
                        "the drawing seems to break off after this row");
}

/* Whether the openings in the outer wall are exactly the ends that no mark gives. */
static bool openings_are_ends(const struct bitmap *tiles)
{
    uint32_t missing_ends = (uint32_t)!has_tile(tiles, TILE_START) + !has_tile(tiles, TILE_GOAL);
    return count_unmarked_openings(tiles) == missing_ends;
}

bool are_few_gaps(const struct bitmap *tiles, uint32_t gaps)
{
    return gaps <= USUAL_GAPS || 8 * gaps < tiles->width + tiles->height;
}

/* Whether the tiles would be a lattice with one more line of wall on this side. */
static bool has_lost_side(const struct bitmap *tiles, int side)
{
    struct area cut = outer_side(tiles, side);
    if (area_size(cut) % 2 == 0 || area_size(cut) < 3 || (tiles->width + tiles->height) % 2 == 0 ||
        !fits_lattice(tiles, whole_area(tiles), (struct spot){side == WEST, side == NORTH}))
        return false;
    /* A side of three tiles has a single gap, which may be the end of a corridor. */
    if (area_size(cut) == 3 && openings_are_ends(tiles))
        return false;
    return are_few_gaps(tiles, count_outer_gaps(tiles) - count_gaps(tiles, cut));
}

/* Whether a missing post of the outline is a door: it has wall on both sides, and floor inside. */
static bool is_door(const struct bitmap *tiles, struct spot post)
{
    for (int side = NORTH; side <= WEST; side++)
        if (!is_in_bitmap(tiles, step_toward(post, side, 1)))
            return is_wall_at(tiles, step_toward(post, (side + 1) % 4, 1)) &&
                   is_wall_at(tiles, step_toward(post, (side + 1) % 4, -1)) &&
                   !is_wall_at(tiles, step_toward(post, side, -1));
    return false;
}

/* Finds the first post of the outline that is plain floor. The width and height must be odd. */
static bool find_missing_post(const struct bitmap *tiles, struct spot *post)
{
    for (uint32_t y = 0; y < tiles->height; y += 2) {
        uint32_t step = y == 0 || y + 1 == tiles->height ? 2 : tiles->width - 1;
        for (uint32_t x = 0; x < tiles->width; x += step) {
            *post = (struct spot){(int32_t)x, (int32_t)y};
            if (bitmap_row(tiles, y)[x] == TILE_FLOOR)
                return true;
        }
    }
    return false;
}

/* Whether the tiles are a lattice but for its outline, and if so, which post that lacks first. */
static bool has_lost_post(const struct bitmap *tiles, struct spaces spaces, struct spot *post)
{
    if (!has_lattice_size(tiles) || MIN(tiles->width, tiles->height) < 5 ||
        !find_missing_post(tiles, post))
        return false;
    if (has_outer_wall(tiles, whole_area(tiles)) &&
        fits_lattice(tiles, inside_area(tiles), (struct spot){0, 0}))
        return !is_door(tiles, *post) || !openings_are_ends(tiles);
    /* A maze that has a shape lacks whole stretches of its outline. */
    struct area walls = bounds_of_walls(tiles);
    return spaces.are_floor && area_size(walls) == area_size(whole_area(tiles)) &&
           walls_keep_to_posts(tiles);
}

static bool check_not_nearly_lattice(struct importer *importer, struct spaces spaces)
{
    static const char *const causes[] = {[NORTH] = "this lattice has lost its top wall",
                                         [EAST] = "this lattice has lost its right wall",
                                         [SOUTH] = "this lattice has lost its bottom wall",
                                         [WEST] = "this lattice has lost its left wall"};
    const struct bitmap *tiles = &importer->tiles;
    for (int side = NORTH; side <= WEST; side++) {
        struct area cut = outer_side(tiles, side);
        if (has_lost_side(tiles, side))
            return fail_and_try(importer, (uint32_t)cut.left, (uint32_t)cut.top, TRY_TILES,
                                causes[side]);
    }
    struct spot post;
    return !has_lost_post(tiles, spaces, &post) ||
           fail_and_try(importer, (uint32_t)post.x, (uint32_t)post.y, TRY_TILES,
                        "the outline of this lattice lacks a post: it must be a rectangle");
}

/*
 * Refuses tiles outside the outer wall. An arrow at the entrance, say, would add a whole row of
 * floor.
 */
static bool check_nothing_outside(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct area walls = bounds_of_walls(tiles);
    if ((area_size(walls) == area_size(whole_area(tiles))) ||
        MIN(area_width(walls), area_height(walls)) < 3 || !has_outer_wall(tiles, walls))
        return true;
    /* The message points at the top left, or else below the walls, or else to their right. */
    bool at_left_or_top = walls.left > 0 || walls.top > 0;
    bool below = !at_left_or_top && walls.bottom < (int32_t)tiles->height;
    return fail_and_try(importer, at_left_or_top || below ? 0 : (uint32_t)walls.right,
                        below ? (uint32_t)walls.bottom : 0, TRY_TILES,
                        "something stands outside the outer wall: remove it");
}

/*
 * Whether the tiles are a lattice that has lost or repeated a row, so that its pattern shifts by
 * one from there on. A smaller map often fits that by chance.
 */
static bool has_shifted_rows(const struct bitmap *tiles)
{
    enum { LEAST_SIDE = 7 };
    if (tiles->width % 2 == 0 || tiles->height % 2 || MIN(tiles->width, tiles->height) < LEAST_SIDE)
        return false;
    struct area rest = whole_area(tiles);
    while (rest.top < rest.bottom && fits_lattice(tiles, side_of(rest, NORTH), (struct spot){0, 0}))
        rest.top++;
    return fits_lattice(tiles, rest, (struct spot){0, 1});
}

/* Whether the short rows can be explained by an editor that removes trailing spaces. */
static bool has_lost_only_spaces(const struct bitmap *tiles, struct spaces spaces)
{
    struct area all = whole_area(tiles);
    int far_side = spaces.short_row == tiles->height ? EAST : SOUTH;
    bool is_walled = is_mostly_wall(tiles, all, NORTH) &&
                     (is_mostly_wall(tiles, all, far_side) || is_mostly_wall(tiles, all, WEST));
    return spaces.are_floor &&
           (!is_walled || (spaces.short_rows_may_be_exits && openings_are_ends(tiles) &&
                           !has_shifted_rows(tiles)));
}

/* A margin is surely no floor only if it is outside an outer wall and joins no two tiles. */
static bool margin_may_be_floor(const struct bitmap *tiles, int side)
{
    return count_gaps(tiles, outer_side(tiles, side)) > 1 ||
           !are_few_gaps(tiles, count_outer_gaps(tiles));
}

static bool check_edge(struct importer *importer, struct spaces spaces)
{
    const struct bitmap *tiles = &importer->tiles;
    if (spaces.short_row && !has_lost_only_spaces(tiles, spaces))
        return fail_and_try(importer, spaces.short_at, spaces.short_row - 1, TRY_TILES,
                            "this row is shorter than another");
    if (!spaces.are_floor)
        return !spaces.before_some || check_nothing_outside(importer);
    if (spaces.before_all && margin_may_be_floor(tiles, WEST))
        return fail_and_try(importer, 0, 0, TRY_SPACES,
                            "every line begins with spaces: remove them if they are a margin");
    if (spaces.after_all && margin_may_be_floor(tiles, EAST))
        return fail_and_try(importer, tiles->width, 0, TRY_SPACES,
                            "every line ends with spaces: remove them if they are a margin");
    return importer->paragraph.keeps_spaces || check_nothing_outside(importer);
}

bool check_map(struct importer *importer, struct spaces spaces)
{
    return check_not_nearly_lattice(importer, spaces) && check_edge(importer, spaces);
}
