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

/*
 * A pixel counts as coloured if its channels differ by enough, compared with its distance from
 * white. The pale, smoothed edge of a coloured line then counts as coloured too.
 */
static inline uint8_t shade_of(const uint8_t rgb[3])
{
    enum { LEAST_COLOR = 12 };
    int least = MIN(rgb[0], MIN(rgb[1], rgb[2]));
    int color = MAX(rgb[0], MAX(rgb[1], rgb[2])) - least;
    int lightness = (77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2]) >> 9; /* the weights of BT.601 */
    int is_colored = (color >= LEAST_COLOR) & (3 * color > UINT8_MAX - least);
    return (uint8_t)(lightness + COLORED * is_colored);
}

/* The bitmap grows as rows arrive, so a header that claims a huge size takes no memory. */
static bool take_run(struct pixel_taker *taker, const struct pixel_run *run, struct error *err)
{
    struct bitmap *shades = HOLDER_OF(taker, struct shader, taker)->shades;
    shades->width = taker->width;
    shades->height = MAX(shades->height, run->y + 1);
    shades->pixels.count = (size_t)shades->width * shades->height;
    if (!ARRAY_RESERVE(shades->pixels, shades->pixels.count, err))
        return false;
    uint8_t *restrict row = bitmap_row(shades, run->y) + run->x;
    for (size_t i = 0, count = run->count, step = run->step; i < count; i++)
        row[i * step] = shade_of(run->rgb[i]);
    return true;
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
