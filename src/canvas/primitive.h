/*
 * A "primitive" is a straight stroke or a filled polygon, and a raster builds every path from them.
 * This file works out how much of each pixel a primitive covers.
 */
#ifndef CANVAS_PRIMITIVE_H
#define CANVAS_PRIMITIVE_H

#include "canvas.h"

/* Coverage runs from 0 to FULL_COVER. */
enum { COVERS = 12, FULL_COVER = COVERS - 1 };

/* A rectangle of pixels. It does not include the column `right` or the row `bottom`. */
struct box {
    int32_t left, top, right, bottom;
};

/*
 * Lengths are whole numbers of small steps, and points are measured from the corner of the
 * primitive's own box. So primitives that look alike have the same bytes, wherever they lie.
 */
struct primitive {
    int32_t width; /* of a stroke; 0 means a polygon */
    int32_t cap, count;
    struct {
        int32_t x, y;
    } points[MAX_POLYGON];
};

/* One byte of coverage for each pixel of a box, row by row. */
struct coverage {
    uint8_t *levels;
    struct box box;
};

/*
 * Makes the stroke between two points, or a polygon if the pen has no width. Returns the box of
 * pixels that it may touch.
 */
struct box primitive_make(struct primitive *primitive, struct pen pen, const struct point *points,
                          int count);

/* Raises the coverage of each pixel to what a primitive that lies in `box` gives it. */
void primitive_paint(const struct primitive *primitive, struct box box,
                     const struct coverage *coverage);

#endif
