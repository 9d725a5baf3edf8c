/*
 * Lays grids over the ink for the judge. A grid may cover all the ink, since most pictures hold
 * nothing but the maze. It may also cover a large blob together with the blobs that belong to it.
 * Words and clip art are small blobs, and a frame is a large but simple one.
 */
#include "picture_reader.h"

/* Only the largest blobs are considered, and only the coarsest few grids that fit. */
enum { MOST_BLOBS = 64, MOST_GROUPS = 5, MOST_FITS = 3 };

/* Returns the largest size of tile that puts every edge of the ink on a border between tiles. */
static uint32_t find_scale(const struct bitmap *ink, struct area area)
{
    uint32_t width = (uint32_t)area_width(area);
    uint32_t height = (uint32_t)area_height(area);
    uint32_t scale = greatest_divisor(width, height);
    for (uint32_t y = 0; y < height && scale > 1; y++) {
        const uint8_t *row = bitmap_row(ink, (uint32_t)area.top + y) + area.left;
        if (y > 0 && memcmp(row, row - ink->width, width) == 0)
            continue;
        scale = greatest_divisor(y, scale);
        for (uint32_t x = 1; x < width; x++)
            if (row[x] != row[x - 1])
                scale = greatest_divisor(x, scale);
    }
    return MAX(scale, 1);
}

static struct ruling exact_ruling(int32_t first, int32_t pixels, uint32_t scale, uint32_t limit)
{
    return (struct ruling){(int64_t)first * SUBPIXELS, (int64_t)pixels * SUBPIXELS,
                           .cells = (uint32_t)pixels / scale, .limit = (int32_t)limit};
}

void lay_exact_grid(struct picture_reader *reader, struct area area)
{
    const struct bitmap *ink = &reader->ink.bitmap;
    uint32_t scale = find_scale(&reader->tones.pixels, area);
    reader->proposal = (struct proposal){
        exact_ruling(area.left, area_width(area), scale, ink->width),
        exact_ruling(area.top, area_height(area), scale, ink->height), .is_exact = true};
}

void propose_exact_grids(struct picture_reader *reader)
{
    struct area all = whole_area(&reader->ink.bitmap);
    struct area inked = bounds_of_pixels(&reader->ink.bitmap, (struct values){DARK_INK, FULL_INK});
    lay_exact_grid(reader, all);
    judge(reader);
    if (area_size(inked) > 0 && area_size(inked) < area_size(all) &&
        !reader->importer->settings->tiles) {
        lay_exact_grid(reader, inked);
        judge(reader);
    }
}

/* Whether a grid can only repeat a coarser one that agrees with the ink already. */
static bool only_repeats(const struct proposal *fine, const struct proposal *coarse)
{
    return has_equal_tiles(fine) || (fine->across.cells % coarse->across.cells == 0 &&
                                     fine->down.cells % coarse->down.cells == 0);
}

/*
 * Proposes the grids that fit two profiles, with lines of this thickness between their cells. The
 * longer side of a cell may be up to `stretch` percent of the shorter.
 */
static bool propose_rulings(struct picture_reader *reader, const struct profile profiles[2],
                            const int64_t thickness[2], int64_t stretch)
{
    const struct bitmap *ink = &reader->ink.bitmap;
    struct ruling across = ruling_between(&profiles[0], thickness[0], (int32_t)ink->width);
    struct ruling down = ruling_between(&profiles[1], thickness[1], (int32_t)ink->height);
    struct proposal agreed = {0};
    bool accepted = false;
    for (int i = 0; i < MOST_FITS && fit_more_cells(&across, &profiles[0]); i++) {
        int64_t width = pitch_of(&across);
        down.cells = (uint32_t)MAX(100 * down.length / (width * stretch), 1);
        for (int k = 0; k < MOST_FITS && fit_more_cells(&down, &profiles[1]) &&
                        pitch_of(&down) * stretch >= 100 * width;
             k++) {
            reader->proposal = (struct proposal){across, .down = down};
            if (agreed.agrees && only_repeats(&reader->proposal, &agreed))
                continue;
            accepted |= judge(reader);
            agreed = reader->proposal.agrees && !agreed.agrees ? reader->proposal : agreed;
        }
    }
    return accepted;
}

/*
 * Proposes walls round cells, and equal tiles, for an area. Returns whether the judge accepted any.
 * *walled becomes the part of the area within any outer walls.
 */
static bool propose_for_area(struct picture_reader *reader, struct area area, struct area *walled)
{
    const struct bitmap *ink = &reader->ink.bitmap;
    struct profile profiles[2];
    if (area_size(area) == 0 ||
        !measure_profiles(ink, area, &profiles[0], &profiles[1], reader->importer->err))
        return false;
    struct extent columns = between_outer_walls(&profiles[0]);
    struct extent rows = between_outer_walls(&profiles[1]);
    *walled = (struct area){columns.first, rows.first, columns.end, rows.end};
    int64_t walls[] = {usual_thickness(ink, area, true), usual_thickness(ink, area, false)};
    bool accepted = MIN(walls[0], walls[1]) > 0 && !reader->importer->settings->tiles &&
                    propose_rulings(reader, profiles, walls, 300);
    /* Equal tiles that show the same walls would be the same reading. */
    accepted = accepted || propose_rulings(reader, profiles, (int64_t[]){0, 0}, 160);
    free(profiles[0].inked);
    return accepted;
}

/* Puts larger blobs first, and blobs of one size in reading order. */
static int compare_blobs(const void *first, const void *second)
{
    struct area a = ((const struct blob *)first)->bounds;
    struct area b = ((const struct blob *)second)->bounds;
    if (area_size(a) != area_size(b))
        return area_size(a) > area_size(b) ? -1 : 1;
    return a.top != b.top ? a.top - b.top : a.left - b.left;
}

/*
 * Whether a blob is another part of the same maze. The route from the entrance to the exit divides
 * the walls into two blobs. Their bounds overlap, or, if the route is straight, stand side by side
 * and are equally long. One may be a bare line, but so is the rule under a title, so lines can be
 * left out.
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

static void propose_for_group(struct picture_reader *reader, size_t first)
{
    struct area group = group_from(&reader->blobs, first, false);
    struct area wider = group_from(&reader->blobs, first, true);
    struct area walled = group;
    if (area_size(wider) > area_size(group))
        propose_for_area(reader, wider, &walled);
    propose_for_area(reader, group, &walled);
    if (area_size(walled) < area_size(group) && 2 * area_size(walled) > area_size(group))
        propose_for_area(reader, walled, &walled);
}

void propose_fitted_grids(struct picture_reader *reader)
{
    const struct bitmap *ink = &reader->ink.bitmap;
    struct area inked = bounds_of_pixels(ink, WALL_INK);
    struct area walled;
    /*
     * If a lattice explains all the ink, then a smaller one would leave its outer wall unexplained.
     */
    if (propose_for_area(reader, inked, &walled) && reader->rank > MAP)
        return;
    /* A map without an outer wall may have floor along an edge. */
    if (area_size(inked) < area_size(whole_area(ink)) &&
        3 * area_size(inked) > 2 * area_size(whole_area(ink)))
        propose_for_area(reader, whole_area(ink), &walled);
    if (area_size(inked) == 0 ||
        !find_blobs(&reader->blobs, ink, inked, WALL_INK, reader->importer->err))
        return;
    qsort(reader->blobs.list.items, reader->blobs.list.count, sizeof(struct blob), compare_blobs);
    reader->blobs.list.count = MIN(reader->blobs.list.count, MOST_BLOBS);
    for (size_t i = 0; i < MIN(reader->blobs.list.count, MOST_GROUPS); i++) {
        propose_for_group(reader, i);
        if (!is_simple(&reader->blobs.list.items[i]))
            return;
    }
}
