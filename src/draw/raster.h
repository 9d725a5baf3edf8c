/*
 * A canvas that paints one horizontal band of pixels, with smooth edges. A pixel is one byte, an
 * index into a palette. It records three things: the highest ink on the pixel, how much of the
 * pixel that ink covers, and the highest ink below it that covers half or more. Inks have a fixed
 * order from bottom to top, so the order of drawing does not matter.
 */
#ifndef DRAW_RASTER_H
#define DRAW_RASTER_H

#include "overlay.h"

enum { COVERS = 12, FULL_COVER = COVERS - 1, PALETTE_SIZE = INKS * (INKS + 1) / 2 * COVERS };

struct raster {
    struct canvas canvas;
    uint8_t *pixels;
    int32_t width, top, bottom; /* the band's rows, without `bottom` itself */
    struct pen pen;
    struct point corners[MAX_POLYGON];
    int corner_count;
    struct point ends[2], outward[2]; /* of a stroke with flat caps */
    struct overlay overlay; /* the images placed so far; the caller sets it up and frees it */
};

/* Fills in the colour of every pixel value, given the style's inks and background. */
void raster_palette(struct color palette[PALETTE_SIZE], const struct style *style);

/* The caller owns the pixels, and sets `top` and `bottom` for each band. */
struct raster raster_on(uint8_t *pixels, int32_t width);

#endif
