/* Looks at the gaps in the outer wall for signs of two drawings, or of a part of one. */
#include "damage.h"

#include "src/import/tile_lines.h"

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
    uint32_t left_gaps = count_gaps(tiles, side_of(left, EAST));
    uint32_t right_gaps = count_gaps(tiles, side_of(right, WEST));
    return MAX(left_gaps, right_gaps) <= USUAL_GAPS &&
           (left_gaps + right_gaps == 0 || count_outer_gaps(tiles) > USUAL_GAPS * (end - first));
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
    for (uint32_t first = 0, end; first < tiles->width && tries > 0; first = end + 1) {
        for (end = first; end < tiles->width && is_open_column(tiles, end);)
            end++;
        if (end > first && tries-- && parts_two_drawings(tiles, first, end))
            return fail_and_try(importer, first, 0, TRY_FROM,
                                "two drawings seem to stand side by side: put one under the other");
    }
    return true;
}

/* Whether the bottom wall alone has many gaps, as it would if the rows below it were lost. */
static bool breaks_off(const struct bitmap *tiles)
{
    /* Real mazes have been seen with three exits in the bottom wall. */
    enum { MOST_EXITS = 3 };
    uint32_t below = count_gaps(tiles, side_of(whole_rect(tiles), SOUTH));
    return below > MOST_EXITS && count_outer_gaps(tiles) - below <= USUAL_GAPS;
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

/* Refuses the second half of a drawing that a blank line has cut in two. */
static bool check_not_continued(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct reading *reading = &importer->reading;
    struct tiles_summary earlier = importer->earlier;
    /* Two rows may be too few to show that their tiles are wide, so we compare widths in the text.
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
