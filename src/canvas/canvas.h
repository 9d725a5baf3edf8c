/*
 * A canvas is the interface that the SVG, PNG and PDF back ends implement. It draws paths, text and
 * images, and knows nothing about mazes.
 */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include "src/codec/color_image.h"
#include "src/maze/plane.h"

/* An ink is the number of a color. A higher ink must be drawn over a lower one. */
enum { MAX_POLYGON = 16, MAX_INKS = 6 };

/*
 * How a stroke ends: with a half circle, with half a square, or flat at its end point.
 * Only a straight stroke may have flat caps, and only a level or upright one square caps.
 */
enum cap { ROUND_CAP, SQUARE_CAP, FLAT_CAP };

/* One line of text to draw. */
struct lettering {
    const char *text;
    unsigned ink;
    double size;
    struct point middle; /* the middle of the text's baseline */
};

/* An image, stretched to fill a rectangle. */
struct image_place {
    const struct image *image;
    struct bounds where;
    struct color ground; /* the color beneath it, for a canvas that has no transparency */
};

struct pen {
    unsigned ink;
    /* A width of 0 fills the path, which must be a circle or up to MAX_POLYGON lines. */
    double width;
    enum cap cap;
};

/*
 * Each back end embeds this struct in its own, and finds its own again with HOLDER_OF. A path is
 * drawn by one call of begin, one call of add for each segment, and one call of end.
 */
struct canvas {
    void (*begin)(struct canvas *canvas, struct pen pen);
    /* `joined` means that this segment starts where the previous one ended. */
    void (*add)(struct canvas *canvas, const struct segment *segment, bool joined);
    void (*end)(struct canvas *canvas);
    void (*write)(struct canvas *canvas, const struct lettering *lettering); /* null in a PNG */
    void (*place)(struct canvas *canvas, const struct image_place *placed);
    struct error *err; /* takes a failure of the drawing */
};

/* The canvas of an SVG file. */
struct svg {
    struct canvas canvas;
    struct sink *out;
    const struct color *inks;
};

struct svg_page {
    struct point size;
    double units_a_mm; /* 0 if the size is in pixels */
    const char *title; /* or null */
    struct color background;
};

/* Writes the start of the file, and returns its canvas. Call svg_end after drawing on that. */
struct svg svg_begin(struct sink *out, const struct svg_page *page, const struct color *inks);
void svg_end(const struct svg *svg);

/* Estimates the width of a text at size 1. The viewer picks the font, so it errs on the wide side.
 */
double svg_text_width(const char *text);

#endif
