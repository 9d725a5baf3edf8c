/*
 * Straightens a picture that is slightly askew, as a scan is. Over so small an angle, a rotation is
 * the same as sliding the rows sideways and the columns up or down.
 */
#include "picture_reader.h"

#include <string.h>

/* A slope is the pixels of slide for every SLOPE_UNIT pixels. The steepest is about a degree. */
enum { SLOPE_UNIT = 1 << 16, STEEPEST = SLOPE_UNIT / 56, MOST_STEPS = 64, SAMPLES = 96 };

/* Returns the slide of row `at` out of `count`, rounded. The middle row stays where it is. */
static int32_t slide_of(int32_t slope, int32_t at, int32_t count)
{
    int64_t slide = (int64_t)slope * (at - count / 2);
    return (int32_t)((slide + (slide < 0 ? -SLOPE_UNIT : SLOPE_UNIT) / 2) / SLOPE_UNIT);
}

/* The places where ink begins or ends, in a sample of the rows or of the columns. */
struct crossings {
    ARRAY(struct spot) list; /* x is the place along the line, and y says which line */
    int32_t length, depth;   /* of a line, and of the lines together */
};

static bool list_crossings(struct crossings *crossings, const struct bitmap *ink, bool across,
                           struct error *err)
{
    struct scan scan = scan_of(ink, bounds_of_pixels(ink, WALL_INK), across);
    crossings->length = scan.length;
    crossings->depth = scan.lines;
    for (int32_t y = 0; y < scan.lines; y += MAX(scan.lines / SAMPLES, 4))
        for (int32_t x = 1; x < scan.length; x++)
            if (scan_at(scan, y, x) >= INKED && scan_at(scan, y, x - 1) < INKED &&
                !ARRAY_PUSH(crossings->list, ((struct spot){x, y}), err))
                return false;
    return true;
}

/* Scores a slope by the pairs of crossings that it puts in line. `counts` is working space. */
static uint64_t pairs_in_line(const struct crossings *crossings, int32_t slope, uint32_t *counts)
{
    uint64_t pairs = 0;
    memset(counts, 0, (size_t)crossings->length * sizeof *counts);
    for (size_t i = 0; i < crossings->list.count; i++) {
        struct spot crossing = crossings->list.items[i];
        int32_t x = crossing.x - slide_of(slope, crossing.y, crossings->depth);
        if (x >= 0 && x < crossings->length)
            pairs += counts[x]++;
    }
    return pairs;
}

/* Returns the slope of the lines that cross the rows, or of those that cross the columns. */
static int32_t find_slope(const struct bitmap *ink, bool across, struct error *err)
{
    struct crossings crossings = {0};
    uint32_t *counts = NULL;
    int32_t best = 0;
    if (list_crossings(&crossings, ink, across, err) && crossings.list.count > 0)
        counts = allocate((size_t)crossings.length, sizeof *counts, err);
    /* A slope must do clearly better than none, so that chance never tilts a straight picture. */
    uint64_t most = counts ? pairs_in_line(&crossings, 0, counts) * 9 / 8 : 0;
    int32_t step = MAX(SLOPE_UNIT / 2 / MAX(crossings.depth, 1), STEEPEST / MOST_STEPS);
    for (int32_t slope = -STEEPEST; counts && slope <= STEEPEST; slope += step) {
        uint64_t pairs = pairs_in_line(&crossings, slope, counts);
        best = pairs > most ? slope : best;
        most = MAX(most, pairs);
    }
    free(counts);
    free(crossings.list.items);
    return best;
}

bool straighten(struct bitmap *tones, const struct bitmap *ink, struct error *err)
{
    struct area all = whole_area(ink);
    int32_t sideways = find_slope(ink, true, err);
    int32_t downward = find_slope(ink, false, err);
    struct bitmap straight = {.width = ink->width, .height = ink->height};
    straight.pixels.count = ink->pixels.count;
    if (!(sideways || downward) || !ARRAY_RESERVE(straight.pixels, ink->pixels.count, err) ||
        !straight.pixels.items)
        return false;
    uint8_t *next = straight.pixels.items;
    for (int32_t y = 0; y < all.bottom; y++) {
        int32_t slide = slide_of(sideways, y, all.bottom);
        for (int32_t x = 0; x < all.right; x++) {
            int32_t row = MIN(MAX(y + slide_of(downward, x, all.right), 0), all.bottom - 1);
            *next++ = bitmap_row(tones, (uint32_t)row)[MIN(MAX(x + slide, 0), all.right - 1)];
        }
    }
    bitmap_free(tones);
    *tones = straight;
    return true;
}
