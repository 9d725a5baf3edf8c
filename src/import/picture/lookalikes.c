/*
 * Refuses drawings of other things that fit a grid as well as a plain maze does. Unlike the signs
 * in oddities.c, these are not forgiven in a perfect maze.
 */
#include "scan.h"

#include "src/import/lattice.h"

/*
 * Whether any wall stops at an inner post. One always does if all the cells are joined up, unless
 * there are no inner walls, and then nothing shows how large a cell is. The outlines of a weave's
 * corridors or of a map never stop.
 */
static bool has_loose_end(const struct bitmap *tiles)
{
    for (uint32_t y = 2; y + 1 < tiles->height; y += 2)
        for (uint32_t x = 2; x + 1 < tiles->width; x += 2)
            if (count_walls_round(tiles, x, y) == 1)
                return true;
    return false;
}

bool is_map_of_outlines(const struct bitmap *tiles)
{
    /* A mark or a letter may add a few such tiles to the outlines. */
    enum { RARE = 200 };
    size_t walls = 0;
    size_t tips_and_blocks = 0;
    for (uint32_t y = 1; y + 1 < tiles->height && RARE * tips_and_blocks < tiles->pixels.count; y++)
        for (uint32_t x = 1; x + 1 < tiles->width; x++) {
            if (!is_wall(tiles, x, y))
                continue;
            bool is_block = is_wall(tiles, x + 1, y) && is_wall(tiles, x, y + 1) &&
                            is_wall(tiles, x + 1, y + 1);
            walls++;
            tips_and_blocks += is_block || count_walls_round(tiles, x, y) <= 1;
        }
    return RARE * tips_and_blocks < walls;
}

bool check_not_outlines(struct scan *scan)
{
    return !has_thin_walls(scan) || has_loose_end(&scan->importer->tiles) ||
           set_back(scan, FOUND_WALLS, middle_of(tile_area(scan, 0, 0)),
                    "no wall has a loose end, so these may be mere outlines that begin");
}

/* Returns the bounds of the ink that stands within a cell's length outside a gap. */
static struct area label_beside(const struct scan *scan, uint32_t x, uint32_t y)
{
    struct area gap = tile_area(scan, x, y);
    struct area near = gap;
    int32_t width = (int32_t)(pitch_of(&scan->across) / SUBPIXELS);
    int32_t height = (int32_t)(pitch_of(&scan->down) / SUBPIXELS);
    if (y % 2) {
        near.left = x == 0 ? gap.left - width : gap.right;
        near.right = near.left + width;
    } else {
        near.top = y == 0 ? gap.top - height : gap.bottom;
        near.bottom = near.top + height;
    }
    return bounds_within(&scan->ink, area_in_both(near, whole_area(&scan->ink)), WALL_INK);
}

/* An arrow has ink all along its shaft, where most letters have a break. */
static bool is_arrow(const struct bitmap *ink, struct area label, bool points_sideways)
{
    struct spot middle = middle_of(label);
    struct area shaft = points_sideways
                            ? (struct area){label.left, middle.y, label.right, middle.y + 1}
                            : (struct area){middle.x, label.top, middle.x + 1, label.bottom};
    return 8 * count_pixels(ink, shaft, WALL_INK) >= 7 * area_size(shaft) &&
           (!points_sideways || area_width(label) >= area_height(label));
}

/* Whether nearly every inked pixel of one label is at or next to ink in the other. */
static bool is_covered_by(const struct bitmap *ink, struct area label, struct area other)
{
    int64_t missed = 0;
    for (int32_t y = 0; y < area_height(label); y++)
        for (int32_t x = 0; x < area_width(label); x++) {
            struct area near = {other.left + x - 1, other.top + y - 1, other.left + x + 2,
                                other.top + y + 2};
            missed += bitmap_row(ink, (uint32_t)(label.top + y))[label.left + x] >= INKED &&
                      !count_pixels(ink, area_in_both(near, other), WALL_INK);
        }
    return 16 * missed < count_pixels(ink, label, WALL_INK);
}

static bool gaps_are_ends(const struct bitmap *tiles)
{
    return count_outer_gaps(tiles) == USUAL_GAPS &&
           !count_pixels(tiles, whole_area(tiles), (struct values){TILE_WALL + 1, UINT8_MAX});
}

/*
 * Whether a tile of the top or left wall and the one facing it are gaps with the same label. Arrows
 * at an entrance and an exit are alike too, but they do not count.
 */
static bool wraps_round(const struct scan *scan, uint32_t x, uint32_t y)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    uint32_t far_x = x == 0 ? tiles->width - 1 : x;
    uint32_t far_y = y == 0 ? tiles->height - 1 : y;
    if (is_wall(tiles, x, y) || is_wall(tiles, far_x, far_y))
        return false;
    struct area label = label_beside(scan, x, y);
    struct area far_label = label_beside(scan, far_x, far_y);
    return is_covered_by(&scan->ink, label, far_label) &&
           is_covered_by(&scan->ink, far_label, label) &&
           !(is_arrow(&scan->ink, label, x == 0) && gaps_are_ends(tiles));
}

static bool check_gap(struct scan *scan, uint32_t x, uint32_t y)
{
    if (!wraps_round(scan, x, y))
        return true;
    scan->setback = (struct setback){
        FOUND_MAZE, "two facing gaps have the same label, so a passage wraps round",
        middle_of(tile_area(scan, x, y))};
    return false;
}

bool check_not_wrapped(struct scan *scan)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    bool ok = true;
    for (uint32_t x = 1; ok && !scan->wants_map && x < tiles->width; x += 2)
        ok = check_gap(scan, x, 0);
    for (uint32_t y = 1; ok && !scan->wants_map && y < tiles->height; y += 2)
        ok = check_gap(scan, 0, y);
    return ok;
}
