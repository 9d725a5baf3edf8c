/* Chooses the reader for a picture, and turns its colours into shades. */
#include "picture.h"

#include "netpbm.h"
#include "png_pixels.h"

#include <string.h>

struct shader {
    struct pixel_taker taker;
    struct bitmap *shades;
};

bool picture_is_next(struct lines *lines)
{
    lines_skip_byte_order_mark(lines);
    while (lines_peek(lines, 0) == '\n' || lines_peek(lines, 0) == '\r')
        lines->number += lines_byte(lines) == '\n';
    return netpbm_is_next(lines) || png_is_next(lines);
}

bool picture_read_pixels(struct lines *lines, struct pixel_taker *taker)
{
    if (netpbm_is_next(lines))
        return netpbm_read(lines, taker);
    if (png_is_next(lines))
        return png_read(lines, taker);
    return LINES_FAIL(lines, "not a PNG, PBM, PGM or PPM picture");
}

uint8_t *room_for_run(struct bitmap *bitmap, const struct pixel_taker *taker,
                      const struct pixel_run *run, struct error *err)
{
    bitmap->width = taker->width;
    bitmap->height = MAX(bitmap->height, run->y + 1);
    bitmap->pixels.count = (size_t)bitmap->width * bitmap->height;
    if (!ARRAY_RESERVE(bitmap->pixels, bitmap->pixels.count, err))
        return NULL;
    return bitmap_row(bitmap, run->y) + run->x;
}

static inline uint8_t shade_of(const uint8_t rgb[3])
{
    int least = MIN(rgb[0], MIN(rgb[1], rgb[2]));
    int most = MAX(rgb[0], MAX(rgb[1], rgb[2]));
    return (uint8_t)(lightness_of(rgb[0], rgb[1], rgb[2]) / 2 + COLORED * is_colored(least, most));
}

static bool take_run(struct pixel_taker *taker, const struct pixel_run *run, struct error *err)
{
    struct bitmap *shades = HOLDER_OF(taker, struct shader, taker)->shades;
    uint8_t *restrict row = room_for_run(shades, taker, run, err);
    for (size_t i = 0, count = row ? run->count : 0, step = run->step; i < count; i++)
        row[i * step] = shade_of(run->rgb[i]);
    return row;
}

bool picture_read_shades(struct lines *lines, struct bitmap *shades, uint32_t max_side)
{
    struct shader shader = {{.max_side = max_side, .take = take_run}, shades};
    bitmap_clear(shades);
    return picture_read_pixels(lines, &shader.taker);
}

void count_shades(const struct bitmap *shades, size_t counts[SHADES])
{
    memset(counts, 0, SHADES * sizeof *counts);
    for (size_t i = 0, count = shades->pixels.count; i < count; i++)
        counts[shades->pixels.items[i]]++;
}
