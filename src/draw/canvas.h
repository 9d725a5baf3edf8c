/*
 * A canvas is the interface that the SVG, PNG and PDF back ends implement. It draws paths, text and
 * images, and knows nothing about mazes.
 */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "style.h"

enum { MAX_POLYGON = 16 };

/*
 * How a stroke ends: with a half circle, with half a square, or flat at its end point.
 * Only a straight stroke may have flat caps, and only a level or upright one square caps.
 */
enum cap { ROUND_CAP, SQUARE_CAP, FLAT_CAP };

/* One line of text to draw. */
struct lettering {
    const char *text;
    enum ink ink;
    double size;
    struct point middle; /* the middle of the text's baseline */
};

/* A rectangle, given by its top left and bottom right corners. */
struct bounds {
    struct point least, most;
};

/* One of the style's images, stretched to fill a rectangle. */
struct image_place {
    const struct image *image;
    enum role role;
    struct bounds where;
    bool is_on_floor; /* of a corridor, and not on the background */
};

struct pen {
    enum ink ink;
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

#endif
