/*
 * A canvas that paints one band of pixels. A pixel is a byte: how much of it each ink covers, in
 * four bits each. Overlaps keep the greater cover, so the order of drawing does not matter.
 */
#ifndef DRAW_RASTER_H
#define DRAW_RASTER_H

#include "canvas.h"

enum { COVER_BITS = 4, FULL_COVER = 15 };

struct raster {
    struct canvas canvas;
    uint8_t *pixels;
    int32_t width, top, bottom; /* the band's rows, without `bottom` itself */
    struct pen pen;
    struct point corners[MAX_POLYGON];
    int corner_count;
};

/* The caller owns the pixels, and sets `top` and `bottom` for each band. */
struct raster raster_on(uint8_t *pixels, int32_t width);

#endif
