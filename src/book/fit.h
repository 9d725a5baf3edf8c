/*
 * Scales the drawing of a maze (a scene) to fit its space on a page (a slot), keeping its lines and
 * marks thick enough to print.
 */
#ifndef BOOK_FIT_H
#define BOOK_FIT_H

#include "src/scene/scene.h"

/* The thinnest line that print shops accept, in points. A thinner one may break up. */
#define FINEST_LINE 0.75

struct fit {
    double scale;        /* the factor from the scene's units to points */
    struct point size;   /* in points */
    bool too_fine;       /* The default wall had to be thinner than FINEST_LINE. */
    bool label_too_long; /* A label had to be smaller than SMALLEST_TEXT. */
    bool held_by_cell;   /* The cell setting, and not the slot, limited the size. */
};

/* Sets the sizes and the origin in the scene, for a slot of this size in points. It cannot fail. */
struct fit fit_scene(struct scene *scene, struct point slot);

#endif
