/* Looks at the gaps in the outer wall for signs of two drawings, or of a part of one. */
#include "whole_drawing.h"

#include "tile_lines.h"

static struct tile_line column_at(const struct bitmap *tiles, uint32_t x)
{
    return (struct tile_line){x, 0, 0, 1, tiles->height};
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
            return fail_at_tile(importer, first, 0,
                                "two drawings seem to stand side by side: put one under the other, "
                                "or give " SETTING("from") " if this is one");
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

bool check_whole_drawing(struct importer *importer, bool is_lattice)
{
    const struct bitmap *tiles = &importer->tiles;
    if (importer->reading.in_text && MIN(tiles->width, tiles->height) == 1)
        return fail_at_tile(importer, 0, 0,
                            "this is a single line of tiles, and a blank line ends a maze; if it "
                            "is a map as it stands, give " SETTING("tiles"));
    if (importer->settings->kind)
        return true;
    if (!check_one_drawing(importer))
        return false;
    return !is_lattice || !breaks_off(tiles) ||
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

bool check_not_continued(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct earlier_tiles earlier = importer->earlier;
    /*
     * Two rows may be too few to show that their tiles are wide, so we compare widths in the text.
     */
    uint32_t width = tiles->width * MAX(importer->reading.pitch_x, 1);
    bool has_start = has_tile(tiles, TILE_START);
    importer->earlier = (struct earlier_tiles){importer->reading.in_text ? width : 0,
                                               is_closed(tiles, SOUTH), has_start};
    bool both_closed = earlier.closed_below && is_closed(tiles, NORTH);
    if (earlier.width != width || importer->reading.has_caption || both_closed ||
        (earlier.has_start && has_start))
        return true;
    return fail_at_tile(importer, 0, 0,
                        "this carries on the drawing above: remove the blank line between, or "
                        "give " SETTING("tiles") " if they are two maps");
}
