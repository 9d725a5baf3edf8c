/* Measures the outer walls and the thickness of a wall, and then tries each number of cells. */
#include "ruling.h"

#include "ink.h"

/* Returns where a tile begins, or with an `end` of 1, where it ends. */
static int64_t tile_border(const struct ruling *ruling, uint32_t tile, uint32_t end)
{
    uint32_t border = (ruling->thickness ? tile : 2 * tile + 1) + end;
    int64_t line = ruling->origin + border / 2 * ruling->length / ruling->cells;
    return line + (border % 2 ? ruling->thickness + ruling->slack : -ruling->slack);
}

static int32_t nearest_pixel(const struct ruling *ruling, int64_t place)
{
    return (int32_t)MIN(MAX(place + SUBPIXELS / 2, 0) / SUBPIXELS, ruling->limit);
}

struct extent tile_extent(const struct ruling *ruling, uint32_t tile)
{
    return (struct extent){nearest_pixel(ruling, tile_border(ruling, tile, 0)),
                           nearest_pixel(ruling, tile_border(ruling, tile, 1))};
}

int64_t tile_middle(const struct ruling *ruling, uint32_t tile)
{
    return (tile_border(ruling, tile, 0) + tile_border(ruling, tile, 1)) / 2;
}

uint32_t tile_near(const struct ruling *ruling, int64_t place)
{
    place -= ruling->origin;
    if (place < ruling->thickness || place >= ruling->length)
        return place < ruling->thickness ? 0 : count_tiles(ruling) - 1;
    if (is_thin(ruling))
        return 2 * (uint32_t)((place - ruling->thickness / 2) * ruling->cells / ruling->length) + 1;
    uint32_t line = (uint32_t)(place * ruling->cells / ruling->length);
    bool is_past_line = place - line * ruling->length / ruling->cells >= ruling->thickness;
    return ruling->thickness ? 2 * line + is_past_line : line;
}

bool measure_profiles(const struct bitmap *ink, struct area area, struct profile *across,
                      struct profile *down, struct error *err)
{
    size_t width = (size_t)area_width(area);
    size_t height = (size_t)area_height(area);
    uint32_t *room = allocate(2 * (width + height), sizeof *room, err);
    *across = (struct profile){area.left, area_width(area), area_height(area), room, room};
    if (!room)
        return false;
    uint32_t *restrict inked = room;
    uint32_t *restrict rises = across->rises = room + width;
    *down = (struct profile){area.top, area_height(area), area_width(area), room + 2 * width,
                             room + 2 * width + height};
    for (size_t y = 0; y < height; y++) {
        const uint8_t *row = bitmap_row(ink, (uint32_t)area.top + (uint32_t)y) + area.left;
        const uint8_t *above = y > 0 ? row - ink->width : row;
        uint32_t row_inked = 0;
        uint32_t row_rises = 0;
        /* INKED is the top bit, so `a & ~b` has that bit where a is inked and b is not. */
        for (size_t x = 0; x < width; x++) {
            inked[x] += row[x] / INKED;
            row_inked += row[x] / INKED;
            row_rises += (uint8_t)(row[x] & ~above[x]) / INKED;
        }
        for (size_t x = 1; x < width; x++)
            rises[x] += (uint8_t)(row[x] & ~row[x - 1]) / INKED;
        down->inked[y] = row_inked;
        down->rises[y] = row_rises;
    }
    return true;
}

/* Counts the pixels of a column that are not inked where the column before is. */
static uint32_t falls_at(const struct profile *profile, int32_t x)
{
    return x > 0 ? profile->rises[x] + profile->inked[x - 1] - profile->inked[x] : 0;
}

static bool is_outer_wall(const struct profile *profile, int32_t x)
{
    return 20 * (int64_t)profile->inked[x] >= 9 * (int64_t)profile->depth;
}

struct extent between_outer_walls(const struct profile *profile)
{
    int32_t first = 0;
    int32_t end = profile->count;
    while (first < end && !is_outer_wall(profile, first))
        first++;
    while (first < end && !is_outer_wall(profile, end - 1))
        end--;
    return (struct extent){profile->first + first, profile->first + end};
}

/* Returns the mean of the short runs. A longer run lies along a wall, and not across it. */
static int64_t mean_short_run(const uint32_t *runs, int32_t longest)
{
    int64_t total = 0;
    for (int32_t length = 1; length <= longest; length++)
        total += runs[length];
    int32_t quartile = 0;
    for (int64_t count = 0; 4 * count < total;)
        count += runs[++quartile];
    int64_t count = 0;
    int64_t sum = 0;
    for (int32_t length = quartile / 2; length <= MIN(quartile * 3 / 2 + 1, longest); length++) {
        count += runs[length];
        sum += (int64_t)runs[length] * length;
    }
    return sum * SUBPIXELS / MAX(count, 1);
}

int64_t usual_thickness(const struct bitmap *ink, struct area area, bool across)
{
    enum { SAMPLES = 23, LONGEST = 1000 };
    uint32_t runs[LONGEST + 1] = {0};
    struct scan scan = scan_of(ink, area, across);
    for (int32_t i = 0; i < SAMPLES; i++) {
        int32_t line = (2 * i + 1) * scan.lines / (2 * SAMPLES);
        for (int32_t at = 0; at < scan.length; at++) {
            int32_t first = at;
            while (at < scan.length && scan_at(scan, line, at) >= INKED)
                at++;
            /* The outer walls count for little, since they are often thicker. */
            if (at > first)
                runs[MIN(at - first, LONGEST)] += first > 0 && at < scan.length ? 32 : 1;
        }
    }
    return mean_short_run(runs, MIN(scan.length / 3, LONGEST));
}

/*
 * Returns the distance from one end of a profile to the inner face of the outer wall, or 0 if no
 * wall stands there. The face is where the ink drops, which may take a few columns.
 */
static int64_t depth_of_outer_wall(const struct profile *profile, bool from_end)
{
    int32_t step = from_end ? -1 : 1;
    int32_t first = from_end ? profile->count - 1 : 0;
    const uint32_t *inked = profile->inked + first;
    if (profile->count < 4 ||
        10 * (int64_t)MAX(inked[0], inked[step]) < 3 * (int64_t)profile->depth)
        return 0;
    int64_t peak = 0;
    int32_t face = 0;
    for (; face + 2 < profile->count && 6 * (int64_t)inked[(ptrdiff_t)face * step] >= 5 * peak;
         face++)
        peak = MAX(peak, inked[(ptrdiff_t)face * step]);
    int64_t at_face = inked[(ptrdiff_t)face * step];
    int64_t beyond = MIN(at_face, inked[(ptrdiff_t)(face + 1) * step]);
    return (int64_t)face * SUBPIXELS + (at_face - beyond) * SUBPIXELS / MAX(peak - beyond, 1);
}

struct ruling ruling_between(const struct profile *profile, int64_t thickness, int32_t limit)
{
    int64_t origin = (int64_t)profile->first * SUBPIXELS;
    int64_t last = origin + (int64_t)profile->count * SUBPIXELS;
    if (thickness > 0) {
        /* The stubs at a missing side may or may not include its posts, so we count half. */
        origin += MAX(depth_of_outer_wall(profile, false), thickness / 2) - thickness;
        last -= MAX(depth_of_outer_wall(profile, true), thickness / 2);
    }
    return (struct ruling){origin, last - origin, thickness, .cells = 1, .limit = limit};
}

/* So many pixels of one column are at an edge, which would put a line `place` from the origin. */
struct ink_edge {
    int64_t place, pixels;
};

enum { MOST_EDGES = 400 };

/*
 * Lists the edges inside the outer walls, or a sample of them, and returns how many. Striding by a
 * large prime visits each column once, in an order that has nothing to do with the grid.
 */
static size_t sample_edges(const struct ruling *ruling, const struct profile *profile,
                           struct ink_edge *edges)
{
    enum { PRIME = 1000000007, MARGIN = 3 * SUBPIXELS / 2 };
    int32_t stride = PRIME % profile->count;
    size_t count = 0;
    for (int32_t i = 0, x = 0; i < profile->count && count + 2 <= MOST_EDGES; i++) {
        int64_t place = (int64_t)(profile->first + x) * SUBPIXELS - ruling->origin;
        bool is_inside = place > ruling->thickness + MARGIN && place < ruling->length - MARGIN;
        if (is_inside && profile->rises[x])
            edges[count++] = (struct ink_edge){place, profile->rises[x]};
        if (is_inside && falls_at(profile, x))
            edges[count++] = (struct ink_edge){place - ruling->thickness, falls_at(profile, x)};
        x = (x + stride) % profile->count;
    }
    return count;
}

/*
 * The lines fit if four fifths of the edges are within a fifth of a cell of them. The slack then
 * follows from how close they are: it is small for a neat picture, and large for one drawn by hand.
 */
static bool lines_fit(struct ruling *ruling, const struct ink_edge *edges, size_t count,
                      int64_t total)
{
    int64_t missed = 0;
    int64_t strayed = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t past = edges[i].place * ruling->cells % ruling->length;
        int64_t off = MIN(past, ruling->length - past);
        if (5 * off > ruling->length)
            missed += edges[i].pixels;
        else
            strayed += off / ruling->cells * edges[i].pixels;
        if (5 * missed > total)
            return false;
    }
    ruling->slack = MIN(4 * strayed / MAX(total - missed, 1) + 3 * SUBPIXELS / 4,
                        (pitch_of(ruling) - ruling->thickness) * 2 / 7);
    return true;
}

bool fit_more_cells(struct ruling *ruling, const struct profile *profile)
{
    /* Almost any drawing would fit a finer grid than this. */
    int64_t least_pitch = ruling->thickness ? 5 * SUBPIXELS / 2 : 7 * SUBPIXELS / 2;
    struct ink_edge edges[MOST_EDGES];
    size_t count = sample_edges(ruling, profile, edges);
    int64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += edges[i].pixels;
    int64_t most = ruling->length / MAX(least_pitch, ruling->thickness + SUBPIXELS);
    while (ruling->cells < most) {
        ruling->cells++;
        if (lines_fit(ruling, edges, count, total))
            return true;
    }
    return false;
}
