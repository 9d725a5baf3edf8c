/*
 * The colors of a raster. A pixel is one byte, an index into a palette that holds every mix of two
 * inks, or of an ink and the background, at each level of coverage. Pixel 0 is the background, and
 * the lowest ink's level of coverage on it is also the value of the pixel.
 */
#ifndef CANVAS_PALETTE_H
#define CANVAS_PALETTE_H

#include "primitive.h"

enum { PALETTE_SIZE = MAX_INKS * (MAX_INKS + 1) / 2 * COVERS, BLEND_BLOCK = 32 };

struct palette {
    struct color colors[PALETTE_SIZE];
    /* What a pixel becomes under an ink at some level. Each entry is worked out at its first use.
     */
    uint8_t blends[MAX_INKS][COVERS][UINT8_MAX + 1];
};

void palette_fill(struct palette *palette, struct color background, const struct color *inks);

/*
 * Lays an ink over pixels that hold only lower inks, and sets its levels of coverage back to zero.
 * Both arrays must have room for `count` rounded up to a multiple of BLEND_BLOCK.
 */
void palette_blend(struct palette *palette, unsigned ink, uint8_t *levels, uint8_t *pixels,
                   size_t count);

#endif
