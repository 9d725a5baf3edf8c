/*
 * Finds the maze on a page. All the ink is tried first, since most pictures hold nothing else.
 * Failing that, the maze is the largest blob of ink together with the blobs that belong to it.
 * Words and clip art are small blobs, and a frame is a large but simple one that can be set aside.
 */
#include "scan.h"

/* Only the largest blobs are considered, and only the first few grids that fit. */
enum { MOST_BLOBS = 64, MOST_TRIES = 5, MOST_FITS = 3 };

/*
 * Tries the grids that fit the profiles, the coarsest first. The longer side of a cell may be up to
 * `stretch` percent of the shorter.
 */
static bool try_grids(struct scan *scan, const struct profile *across, const struct profile *down,
                      int64_t stretch)
{
    scan->across.cells = 1;
    for (int i = 0; i < MOST_FITS && fit_more_cells(&scan->across, across); i++) {
        int64_t width = pitch_of(&scan->across);
        scan->down.cells = (uint32_t)MAX(100 * scan->down.length / (width * stretch), 1);
        for (int k = 0; k < MOST_FITS && fit_more_cells(&scan->down, down); k++) {
            if (pitch_of(&scan->down) * stretch < 100 * width || scan->importer->err->failed)
                break;
            scan->blot_count = 0;
            if (scan->wants_map
                    ? judge_tiles(scan)
                    : judge_walls(scan) && check_lattice_outline(scan) && check_not_outlines(scan))
                return true;
        }
    }
    return false;
}

static bool read_grid(struct scan *scan, struct area area, const struct profile *across,
                      const struct profile *down)
{
    const struct bitmap *ink = &scan->ink;
    int64_t thick_across = scan->wants_map ? 0 : usual_thickness(ink, area, true);
    int64_t thick_down = scan->wants_map ? 0 : usual_thickness(ink, area, false);
    if (!scan->wants_map && MIN(thick_across, thick_down) == 0)
        return false;
    scan->across = ruling_between(across, thick_across, (int32_t)ink->width);
    scan->down = ruling_between(down, thick_down, (int32_t)ink->height);
    /* Square cells are the likeliest. The tiles of a map are never far from square. */
    return try_grids(scan, across, down, 108) ||
           try_grids(scan, across, down, scan->wants_map ? 160 : 300);
}

/* Reads an area as it stands. If it fails, *walled becomes the part within any outer walls. */
static bool read_exact_area(struct scan *scan, struct area area, struct area *walled)
{
    struct profile across;
    struct profile down;
    if (area_size(area) == 0 ||
        !measure_profiles(&scan->ink, area, &across, &down, scan->importer->err))
        return false;
    struct extent columns = between_outer_walls(&across);
    struct extent rows = between_outer_walls(&down);
    *walled = (struct area){columns.first, rows.first, columns.end, rows.end};
    bool found = read_grid(scan, area, &across, &down);
    free(across.inked);
    return found;
}

/* A map inside a page needs an outer wall, or nothing would show where it ends. */
static bool is_bounded(const struct scan *scan)
{
    enum { LEAST_SIDE = 5 };
    const struct bitmap *tiles = &scan->importer->tiles;
    return !scan->wants_map || (MIN(tiles->width, tiles->height) >= LEAST_SIDE &&
                                has_outer_wall(tiles, whole_rect(tiles)));
}

/* Reads an area, or else the same without whatever sticks out of its outer walls. */
static bool read_area(struct scan *scan, struct area area, bool may_trim)
{
    struct area walled = area;
    if (read_exact_area(scan, area, &walled) && is_bounded(scan))
        return true;
    if (may_trim && area_size(walled) < area_size(area) &&
        2 * area_size(walled) > area_size(area) && read_exact_area(scan, walled, &walled) &&
        is_bounded(scan))
        return true;
    return may_trim && set_back(scan, FOUND_INK, (struct spot){area.left, area.top},
                                "no even grid fits the drawing that begins");
}

/* Keeps only the largest blobs, with the largest first. */
static void keep_largest(struct blobs *blobs)
{
    struct blob *items = blobs->list.items;
    size_t kept = 0;
    for (size_t i = 0; i < blobs->list.count; i++) {
        struct blob blob = items[i];
        size_t place = kept;
        kept = MIN(kept + 1, MOST_BLOBS);
        for (; place > 0 && area_size(items[place - 1].bounds) < area_size(blob.bounds); place--)
            if (place < kept)
                items[place] = items[place - 1];
        if (place < kept)
            items[place] = blob;
    }
    blobs->list.count = kept;
}

/*
 * Whether a blob is another part of the same maze. The way through cuts the walls in two. The parts
 * then overlap, or, if the way is straight, stand side by side and are equally long. One
 * may be a bare line, but so is the rule under a title, so such lines can be left out.
 */
static bool belongs_to(struct area group, struct area blob, bool with_lines)
{
    int32_t near = 2 + MAX(area_width(group), area_height(group)) / 50;
    struct area both = area_round_both(group, blob);
    bool is_line = MIN(area_width(blob), area_height(blob)) <= near;
    bool in_row = abs(blob.top - group.top) <= near && abs(blob.bottom - group.bottom) <= near &&
                  area_width(both) - area_width(group) - area_width(blob) < area_height(both) / 2;
    bool in_column =
        abs(blob.left - group.left) <= near && abs(blob.right - group.right) <= near &&
        area_height(both) - area_height(group) - area_height(blob) < area_width(both) / 2;
    return ((in_row || in_column) && (with_lines || !is_line)) ||
           3 * area_size(area_in_both(group, blob)) > area_size(blob);
}

/* Returns the bounds of blob `first` and of the later blobs that belong to it. */
static struct area group_from(const struct blobs *blobs, size_t first, bool with_lines)
{
    struct area group = blobs->list.items[first].bounds;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = first + 1; i < blobs->list.count; i++)
            if (belongs_to(group, blobs->list.items[i].bounds, with_lines))
                group = area_round_both(group, blobs->list.items[i].bounds);
    return group;
}

/* A frame, a rule or a solid bar crosses each row only once or twice. A maze crosses it often. */
static bool is_simple(const struct blob *blob)
{
    return blob->runs <= 3 * (uint32_t)area_height(blob->bounds);
}

/* Refuses a page on which something else is large enough to be a second maze. */
static bool check_alone(struct scan *scan, const struct blobs *blobs, size_t first)
{
    struct area maze = grid_area(scan);
    int64_t cell = MAX(pitch_of(&scan->across), pitch_of(&scan->down)) / SUBPIXELS;
    for (size_t i = first + 1; i < blobs->list.count; i++) {
        struct area other = group_from(blobs, i, false);
        bool is_large =
            2 * area_size(other) > area_size(maze) ||
            (10 * area_size(other) > area_size(maze) && !is_simple(&blobs->list.items[i]) &&
             MIN(area_width(other), area_height(other)) > 4 * cell);
        if (is_large && 2 * area_size(area_in_both(other, maze)) < area_size(other))
            return set_back(scan, FOUND_MAZE, middle_of(other), "there seems to be a second maze");
    }
    return true;
}

/* Many gaps suggest that what was set aside as a frame was really the outer wall. */
static bool has_ragged_outline(const struct scan *scan)
{
    return count_outer_gaps(&scan->importer->tiles) > 2 * USUAL_GAPS;
}

static bool read_largest_blob(struct scan *scan, const struct blobs *blobs)
{
    for (size_t i = 0; i < MIN(blobs->list.count, MOST_TRIES); i++) {
        const struct blob *blob = &blobs->list.items[i];
        struct area group = group_from(blobs, i, false);
        struct area wider = group_from(blobs, i, true);
        /* What was set aside must be round the maze or clear of it, and no rival to it. */
        for (size_t k = 0; k < i; k++) {
            struct area aside = blobs->list.items[k].bounds;
            bool is_frame = aside.left < group.left && aside.top < group.top &&
                            aside.right > group.right && aside.bottom > group.bottom;
            bool is_bar = area_size(area_in_both(aside, group)) == 0 &&
                          blobs->list.items[k].runs <= (uint32_t)area_height(aside) * 3 / 2;
            if (!is_frame && !is_bar)
                return false;
        }
        if ((area_size(wider) > area_size(group) && read_area(scan, wider, false)) ||
            read_area(scan, group, true))
            return (i == 0 || !has_ragged_outline(scan)) && check_alone(scan, blobs, i);
        if (!is_simple(blob))
            return false;
    }
    return false;
}

bool locate_maze(struct scan *scan)
{
    struct area inked = bounds_of_pixels(&scan->ink, WALL_INK);
    struct area all = whole_area(&scan->ink);
    if (read_area(scan, inked, false) || (scan->wants_map && read_exact_area(scan, all, &all)))
        return true;
    struct blobs blobs = {0};
    bool found = find_blobs(&blobs, &scan->ink, inked, WALL_INK, scan->importer->err);
    keep_largest(&blobs);
    found = found && read_largest_blob(scan, &blobs);
    free(blobs.list.items);
    return found;
}
