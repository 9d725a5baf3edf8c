/*
 * Finds the marks at the ends of a maze. A mark is a blob of paint no larger than about a cell,
 * so a drawn route is none. It stands on the floor, or just outside a gap as an arrow does.
 */
#include "scan.h"

/*
 * If both marks are red, the one whose shape has a clearly higher score is the start. A mark inside
 * the maze scores the percentage of its bounds that it fills: 79 for a disc, and under 50 for a
 * star.
 */
enum { ARROW_OUT = -100, NO_ARROW = 60, ARROW_IN = 200, CLEAR_LEAD = 12 };

struct end_mark {
    struct spot tile;
    int paint;
    bool is_outside;
    int64_t size;
    int score;
};

/* More marks than this are a pattern or a dotted route. */
enum { MOST_MARKS = 8 };

struct end_marks {
    struct end_mark items[MOST_MARKS + 1];
    int count;
};

/* Returns how far outside the grid, in pixels, a mark may stand. */
static int32_t reach_of(const struct scan *scan, const struct ruling *ruling)
{
    return has_thin_walls(scan) ? (int32_t)(2 * pitch_of(ruling) / SUBPIXELS) : 0;
}

/*
 * Returns the tile at the middle of the pixels from `first` to `end`, and sets *is_outside if that
 * is beyond the outer wall. Between thin walls the tile is a cell, or else in the outer wall.
 */
static int32_t tile_at(const struct scan *scan, const struct ruling *ruling, struct extent pixels,
                       bool *is_outside)
{
    int64_t place = (int64_t)(pixels.first + pixels.end) * SUBPIXELS / 2 - ruling->origin;
    int32_t cells = (int32_t)ruling->cells;
    if (scan->wants_map)
        return (int32_t)MIN(MAX(place, 0) * cells / ruling->length, cells - 1);
    *is_outside |=
        place < -ruling->slack || place > ruling->length + ruling->thickness + ruling->slack;
    if (place < ruling->thickness || place >= ruling->length)
        return place < ruling->thickness ? 0 : 2 * cells;
    if (has_thin_walls(scan))
        return 2 * (int32_t)((place - ruling->thickness / 2) * cells / ruling->length) + 1;
    int32_t line = (int32_t)(place * cells / ruling->length);
    return 2 * line + (place - line * ruling->length / cells >= ruling->thickness);
}

static bool is_small(const struct ruling *ruling, int32_t pixels)
{
    return 2 * (int64_t)pixels * SUBPIXELS <= 3 * pitch_of(ruling);
}

static int64_t red_in(const struct scan *scan, struct area area)
{
    return count_pixels(&scan->ink, area, (struct values){RED_PAINT, RED_PAINT});
}

/* Returns how wide a mark is at this many pixels from its top, or from its left. */
static int64_t breadth_at(const struct scan *scan, struct area blob, bool is_upright, int32_t at)
{
    struct area row = {blob.left, blob.top + at, blob.right, blob.top + at + 1};
    struct area column = {blob.left + at, blob.top, blob.left + at + 1, blob.bottom};
    return red_in(scan, area_in_both(blob, is_upright ? row : column));
}

/*
 * From its tail to its tip, an arrow widens in jumps and narrows little by little. So the cubes of
 * the changes in its breadth add up to more than 0 in the direction in which it points.
 */
static int score_of_arrow(const struct scan *scan, struct area blob, struct spot tile)
{
    bool is_upright = tile.x % 2;
    int64_t sum = 0;
    for (int32_t at = 0; at <= (is_upright ? area_height(blob) : area_width(blob)); at++) {
        int64_t change =
            breadth_at(scan, blob, is_upright, at) - breadth_at(scan, blob, is_upright, at - 1);
        sum += change * change * change;
    }
    bool is_at_top_or_left = (is_upright ? tile.y : tile.x) == 0;
    return sum == 0 ? NO_ARROW : (sum > 0) == is_at_top_or_left ? ARROW_IN : ARROW_OUT;
}

static void add_mark(struct end_marks *marks, struct end_mark mark)
{
    /* Noise can break a mark into pieces, or fringe it with another color. The largest counts. */
    for (struct end_mark *old = marks->items; old < marks->items + marks->count; old++)
        if (same_spot(old->tile, mark.tile)) {
            *old = mark.size > old->size ? mark : *old;
            return;
        }
    if (marks->count <= MOST_MARKS)
        marks->items[marks->count++] = mark;
}

/* Adds the blob if it is a mark. Returns false if it is a route. */
static bool add_blob(const struct scan *scan, struct end_marks *marks, struct area blob, int paint)
{
    struct end_mark mark = {.paint = paint, .size = area_size(blob)};
    mark.tile.x =
        tile_at(scan, &scan->across, (struct extent){blob.left, blob.right}, &mark.is_outside);
    mark.tile.y =
        tile_at(scan, &scan->down, (struct extent){blob.top, blob.bottom}, &mark.is_outside);
    int64_t cell = pitch_of(&scan->across) / SUBPIXELS * (pitch_of(&scan->down) / SUBPIXELS);
    if (!is_small(&scan->across, area_width(blob)) || !is_small(&scan->down, area_height(blob)))
        return mark.is_outside;
    bool is_on_floor =
        bitmap_row(&scan->importer->tiles, (uint32_t)mark.tile.y)[mark.tile.x] == TILE_FLOOR;
    bool cuts_outer_wall =
        has_thin_walls(scan) && !mark.is_outside && (mark.tile.x + mark.tile.y) % 2;
    if (paint == RED_PAINT)
        mark.score = mark.is_outside ? score_of_arrow(scan, blob, mark.tile)
                                     : (int)(100 * red_in(scan, blob) / mark.size);
    if (100 * mark.size >= cell && (is_on_floor || cuts_outer_wall))
        add_mark(marks, mark);
    return true;
}

static void find_marks(const struct scan *scan, struct end_marks *marks)
{
    int32_t x = reach_of(scan, &scan->across);
    int32_t y = reach_of(scan, &scan->down);
    struct area grid = grid_area(scan);
    struct area near = {grid.left - x, grid.top - y, grid.right + x, grid.bottom + y};
    struct area area = area_in_both(near, whole_area(&scan->ink));
    struct blobs blobs = {0};
    for (int paint = GREEN_PAINT; paint <= OTHER_PAINT; paint++) {
        if (!memchr(scan->ink.pixels.items, paint, scan->ink.pixels.count))
            continue;
        bool found =
            find_blobs(&blobs, &scan->ink, area, (struct values){(uint8_t)paint, (uint8_t)paint},
                       scan->importer->err);
        /* Small blobs in the color of a route may be only scraps of it. */
        struct end_marks more = *marks;
        for (size_t i = 0; found && i < blobs.list.count; i++)
            found = add_blob(scan, &more, blobs.list.items[i].bounds, paint);
        *marks = found ? more : *marks;
    }
    free(blobs.list.items);
}

/* Drops the other marks if just one is green and one red. They may be a very short route. */
static void prefer_green_and_red(struct end_marks *marks)
{
    struct end_marks kept = {0};
    for (int i = 0; i < marks->count; i++)
        if (marks->items[i].paint != OTHER_PAINT)
            kept.items[kept.count++] = marks->items[i];
    if (kept.count == 2 && kept.items[0].paint != kept.items[1].paint)
        *marks = kept;
}

/* A green mark comes first and a red one last. Then their shapes decide, and then reading order. */
static bool comes_first(struct end_mark a, struct end_mark b)
{
    if (a.paint != b.paint)
        return a.paint == GREEN_PAINT || b.paint == RED_PAINT;
    if (abs(a.score - b.score) >= CLEAR_LEAD)
        return a.score > b.score;
    return a.tile.y != b.tile.y ? a.tile.y < b.tile.y : a.tile.x < b.tile.x;
}

bool mark_ends(struct scan *scan)
{
    struct end_marks marks = {0};
    find_marks(scan, &marks);
    for (int i = 0; i < scan->blot_count; i++)
        add_mark(&marks, (struct end_mark){.tile = scan->blots[i], .paint = OTHER_PAINT});
    prefer_green_and_red(&marks);
    struct end_mark *pair = marks.items;
    /* Clip art at the two gaps may have any colors, so only green with red tells them apart. */
    bool is_clip_art = pair[0].is_outside && pair[1].is_outside &&
                       (pair[0].paint == OTHER_PAINT || pair[1].paint == OTHER_PAINT);
    for (int i = 0; i < 2 && marks.count == 2 && !is_clip_art; i++)
        bitmap_row(&scan->importer->tiles, (uint32_t)pair[i].tile.y)[pair[i].tile.x] =
            comes_first(pair[i], pair[1 - i]) ? TILE_START : TILE_GOAL;
    return !scan->importer->err->failed;
}
