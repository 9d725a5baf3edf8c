/*
 * Finds the marks that may be ends. A mark is a blob of paint no larger than about a cell, anything
 * in the middle of a cell that is not on the way of a route, or an arrow or colored thing at a gap.
 */
#include "marks.h"

/* Returns the commonest hue of an area, by its contrast, or NO_HUE if it is nearly all gray. */
static enum hue hue_in(const struct picture_reader *reader, struct area area)
{
    int64_t amounts[HUES + 1] = {0};
    area = area_in_both(area, whole_area(&reader->tones.pixels));
    for (int32_t y = area.top; y < area.bottom; y++) {
        const uint8_t *tones = bitmap_row(&reader->tones.pixels, (uint32_t)y);
        for (int32_t x = area.left; x < area.right; x++)
            amounts[hue_of(tones[x])] += reader->ink.contrast[tones[x]];
    }
    amounts[NO_HUE] /= 2;
    enum hue commonest = NO_HUE;
    for (enum hue hue = RED; hue < HUES; hue++)
        commonest = amounts[hue] > amounts[commonest] ? hue : commonest;
    return commonest;
}

static struct end_mark *mark_at(struct end_marks *marks, struct spot tile)
{
    for (int i = 0; i < marks->count; i++)
        if (same_spot(marks->items[i].tile, tile))
            return &marks->items[i];
    return NULL;
}

/* Noise can break a mark into pieces, so a tile has one mark however many are found in it. */
static struct end_mark *add_mark(const struct picture_reader *reader, struct end_marks *marks,
                                 struct spot tile, struct area pixels)
{
    struct end_mark *mark = mark_at(marks, tile);
    if (!mark && marks->count < MOST_MARKS) {
        mark = &marks->items[marks->count++];
        *mark = (struct end_mark){tile, pixels, hue_in(reader, pixels),
                                  is_star(reader, tile) ? ROLE_GOAL : ROLE_FLOOR};
    }
    return mark;
}

static bool is_small(const struct ruling *ruling, int32_t pixels, int64_t quarters)
{
    return 4 * (int64_t)pixels * SUBPIXELS <= quarters * pitch_of(ruling);
}

static void add_blob(const struct picture_reader *reader, struct end_marks *marks, struct area blob)
{
    const struct proposal *grid = &reader->proposal;
    int64_t cell = pitch_of(&grid->across) / SUBPIXELS * (pitch_of(&grid->down) / SUBPIXELS);
    if (100 * area_size(blob) < cell)
        return;
    uint32_t x = tile_near(&grid->across, (int64_t)(blob.left + blob.right) * SUBPIXELS / 2);
    uint32_t y = tile_near(&grid->down, (int64_t)(blob.top + blob.bottom) * SUBPIXELS / 2);
    const struct bitmap *tiles = &reader->importer->tiles;
    /* A mark that is painted over a thin outer wall makes a gap there. */
    bool cuts_outer_wall = has_thin_walls(grid) && 16 * area_size(blob) >= cell &&
                           is_on_border(tiles, x, y) && (x + y) % 2;
    /* A solid block may fill two cells. Anything else of that length is a very short route. */
    bool is_solid =
        count_pixels(&reader->ink.bitmap, blob, (struct values){PAINT, PAINT}) == area_size(blob);
    if (is_small(&grid->across, area_width(blob), is_solid ? 7 : 5) &&
        is_small(&grid->down, area_height(blob), is_solid ? 7 : 5) &&
        2 * area_size(area_in_both(blob, grid_area(grid))) >= area_size(blob) &&
        (!is_wall(tiles, x, y) || cuts_outer_wall))
        add_mark(reader, marks, (struct spot){(int32_t)x, (int32_t)y}, blob);
    else
        marks->has_stray_paint = true;
}

static bool find_painted_marks(const struct picture_reader *reader, struct end_marks *marks)
{
    const struct bitmap *ink = &reader->ink.bitmap;
    struct area grid = grid_area(&reader->proposal);
    int32_t reach = (int32_t)(2 * pitch_of(&reader->proposal.across) / SUBPIXELS);
    struct area near = {grid.left - reach, grid.top - reach, grid.right + reach,
                        grid.bottom + reach};
    struct blobs blobs = {0};
    if (reader->ink.has_paint)
        find_blobs(&blobs, ink, area_in_both(near, whole_area(ink)), (struct values){PAINT, PAINT},
                   reader->importer->err);
    for (size_t i = 0; i < blobs.list.count; i++)
        add_blob(reader, marks, blobs.list.items[i].bounds);
    free(blobs.list.items);
    return !reader->importer->err->failed;
}

/* Whether a tile is floor, and has something drawn near its middle. */
static bool is_drawn_on(const struct picture_reader *reader, struct spot tile)
{
    const struct bitmap *tiles = &reader->importer->tiles;
    if (!is_in_bitmap(tiles, tile) || is_wall_at(tiles, tile))
        return false;
    struct area area = tile_area(&reader->proposal, tile);
    /* A route that takes a bend in a curve passes to one side of the very middle. */
    struct spot margin = {area_width(area) / 4, area_height(area) / 4};
    for (int32_t y = area.top + margin.y; y < area.bottom - margin.y; y++)
        for (int32_t x = area.left + margin.x; x < area.right - margin.x; x++)
            if (contrast_at(reader, x, y) >= DRAWN)
                return true;
    return false;
}

/* Counts the sides by which a drawn route leaves a tile and reaches the next cell. */
static int count_ways_on(const struct picture_reader *reader, struct spot tile)
{
    int ways = 0;
    for (int side = NORTH; side <= WEST; side++) {
        struct spot beyond = step_toward(tile, side, 2);
        ways += is_drawn_on(reader, step_toward(tile, side, 1)) &&
                (has_equal_tiles(&reader->proposal) ||
                 !is_in_bitmap(&reader->importer->tiles, beyond) || is_drawn_on(reader, beyond));
    }
    return ways;
}

static bool is_part_of_mark(const struct end_marks *marks, struct area area)
{
    for (int i = 0; i < marks->count; i++)
        if (area_size(area_in_both(marks->items[i].pixels, area)) > 0)
            return true;
    return false;
}

/* Finds the cells in which a route ends. A dark or dull mark counts as a route of one cell. */
static void find_route_ends(const struct picture_reader *reader, struct end_marks *marks)
{
    const struct bitmap *tiles = &reader->importer->tiles;
    uint32_t first = !has_equal_tiles(&reader->proposal);
    if (reader->proposal.is_exact && reader->tones.used <= 2)
        return;
    for (uint32_t y = first; y < tiles->height && marks->count < MOST_MARKS; y += 1 + first) {
        for (uint32_t x = first; x < tiles->width; x += 1 + first) {
            struct spot tile = {(int32_t)x, (int32_t)y};
            if (!is_drawn_on(reader, tile) || count_ways_on(reader, tile) > 1)
                continue;
            struct area middle = middle_third(tile_area(&reader->proposal, tile));
            if (!is_part_of_mark(marks, middle))
                add_mark(reader, marks, tile, middle);
        }
    }
}

/* A mark in the gap, one in the cell behind it and a sign outside it all belong to one end. */
static bool look_at_gap(const struct picture_reader *reader, struct end_marks *marks,
                        struct gap *gap)
{
    struct spot behind = step_toward(gap->tile, gap->side, -1);
    struct end_mark *mark = mark_at(marks, gap->tile);
    if (!mark && reader->proposal.is_lattice)
        mark = mark_at(marks, behind);
    struct sign sign;
    if (!read_sign(reader, *gap, false, &sign))
        return false;
    bool is_alone = mark && count_ways_on(reader, behind) <= is_drawn_on(reader, gap->tile);
    if (is_alone && sign.role == ROLE_FLOOR && mark->role == ROLE_FLOOR &&
        !read_sign(reader, *gap, true, &sign))
        return false;
    if (!mark && (sign.role != ROLE_FLOOR || hue_in(reader, sign.pixels) != NO_HUE))
        mark = add_mark(reader, marks, gap->tile, sign.pixels);
    if (mark && sign.role != ROLE_FLOOR)
        *mark = (struct end_mark){gap->tile, sign.pixels, hue_in(reader, sign.pixels), sign.role};
    gap->is_marked = mark;
    gap->label = mark ? 0 : sign.amount;
    return true;
}

bool find_marks(const struct picture_reader *reader, struct end_marks *marks)
{
    const struct bitmap *tiles = &reader->importer->tiles;
    bool ok = find_painted_marks(reader, marks);
    find_route_ends(reader, marks);
    for (int side = NORTH; side <= WEST; side++) {
        struct area line = outer_side(tiles, side);
        for (int32_t i = 0; ok && i < area_size(line) && marks->gap_count < MOST_MARKS; i++) {
            if (is_wall_at(tiles, spot_along(line, i)))
                continue;
            struct gap *gap = &marks->gaps[marks->gap_count++];
            *gap = (struct gap){spot_along(line, i), .side = side};
            ok = look_at_gap(reader, marks, gap);
        }
    }
    return ok;
}
