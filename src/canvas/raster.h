/*
 * A canvas that paints pixels with smooth edges, one horizontal band at a time. What is drawn on it
 * waits in a queue until the bands reach it. Inks have a fixed order from bottom to top, so the
 * order of drawing does not matter.
 */
#ifndef CANVAS_RASTER_H
#define CANVAS_RASTER_H

#include "palette.h"
#include "stencils.h"

/* A band is low enough to stay in the processor's cache while it is painted. */
enum { BAND_ROWS = 32 };

struct queued_stencil {
    struct box box;
    int number;
};

struct queued_primitive {
    struct box box;
    struct primitive primitive;
};

/* All that is still to be painted in one ink. A primitive is kept only if it has no stencil. */
struct ink_queue {
    ARRAY(struct queued_stencil) stencils;
    ARRAY(struct queued_primitive) primitives;
};

struct placed_image {
    struct scaled_image scaled;
    int32_t left, top;
};

struct raster {
    struct canvas canvas;
    int32_t width;
    uint8_t *pixels; /* the band, as indices into the palette */
    uint8_t *levels; /* the coverage of the band by the ink that is being painted */
    struct pen pen;
    struct point corners[MAX_POLYGON];
    int corner_count;
    struct ink_queue queues[MAX_INKS];
    struct stencils stencils;
    struct palette palette;
    ARRAY(struct placed_image) images;
    ARRAY(struct color) row;
};

/* Returns null if memory runs out. Later failures of the raster are recorded in `err` too. */
struct raster *raster_new(int32_t width, struct color background, const struct color *inks,
                          struct error *err);

/*
 * Paints at most BAND_ROWS rows into raster->pixels, from `top` to the row before `bottom`. Bands
 * must be painted from the top down, each after all that touches it has been drawn.
 */
void raster_paint_band(struct raster *raster, int32_t top, int32_t bottom);

/*
 * The palette lacks the colors of images, so this copies row y, which is at `pixels` in the band,
 * to raster->row in true color, and lays the images over it. It fails if memory runs out.
 */
bool raster_true_colors(struct raster *raster, const uint8_t *pixels, int32_t y);

void raster_free(struct raster *raster);

#endif
