/*
 * A maze repeats a few primitives very many times. A "stencil" is the coverage of one primitive,
 * which is worked out once and then copied to each place where that primitive appears.
 */
#ifndef CANVAS_STENCILS_H
#define CANVAS_STENCILS_H

#include "primitive.h"

/* A stencil's rows are padded to whole blocks of pixels, which a compiler can copy in one step. */
enum { STENCIL_BLOCK = 16, STENCIL_SLOTS = 8192 };

struct stencil {
    struct primitive primitive;
    int32_t width, height;
    size_t first_level; /* an index into `levels` */
};

/* Start with all of it zero, and release it with stencils_free. */
struct stencils {
    ARRAY(struct stencil) all;
    ARRAY(uint8_t) levels;
    uint16_t slots[STENCIL_SLOTS]; /* a hash table of stencils' numbers, which count from 1 */
};

/*
 * Returns the number of the stencil for a primitive that lies in `box`, and makes that stencil if
 * it is new. Returns 0 if the primitive is too large, if there are too many, or if memory runs out.
 */
int stencil_for(struct stencils *stencils, const struct primitive *primitive, struct box box,
                struct error *err);

/*
 * Does the work of primitive_paint, for a box that passes neither the left nor the right edge of
 * the coverage. The coverage must have STENCIL_BLOCK spare bytes after its last row.
 */
void stencil_paint(const struct stencils *stencils, int number, struct box box,
                   const struct coverage *coverage);

void stencils_free(struct stencils *stencils);

#endif
