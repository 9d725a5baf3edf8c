/*
 * An overlay holds the images that were placed on a PNG. A raster has only the colours of its
 * palette, so the images are laid over each of its rows as that row is written.
 */
#ifndef DRAW_OVERLAY_H
#define DRAW_OVERLAY_H

#include "canvas.h"

struct placed_image {
    struct scaled_image scaled;
    int32_t left, top;
};

/* The caller sets `err`, zeroes the rest, and releases it with overlay_free. */
struct overlay {
    struct error *err;
    ARRAY(struct placed_image) placed;
    ARRAY(struct color) row;
};

/* Adds an image at the nearest whole pixels. */
void overlay_add(struct overlay *overlay, const struct image *image, struct bounds where);

/* Adds row y of a raster to a PNG in true colour, with the images laid over it. */
void overlay_put_row(struct overlay *overlay, struct png_file *png, const uint8_t *pixels,
                     const struct color *palette, int32_t y);

void overlay_free(struct overlay *overlay);

#endif
