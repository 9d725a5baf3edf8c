/*
 * Reads the chunks of a PNG, and gathers all that is needed to decode its pixels. The rules are
 * those of the W3C's PNG standard.
 */
#ifndef CODEC_PNG_CHUNKS_H
#define CODEC_PNG_CHUNKS_H

#include "pixel_runs.h"

/* A colour type is a sum of these. */
enum { PNG_PALETTE = 1, PNG_COLOR = 2, PNG_ALPHA = 4 };

/* Starts as {0}, and is released with free(packed.items). */
struct png_chunks {
    uint32_t width, height;
    unsigned depth, color_type;
    bool interlaced;
    unsigned palette_size;
    uint8_t palette[256][4]; /* red, green, blue and alpha */
    bool has_clear_color;
    uint32_t clear_color[3]; /* the samples that stand for transparent */
    ARRAY(uint8_t) packed;   /* the zlib stream */
};

/*
 * Reads from the signature to the last chunk. It refuses a damaged file, or one with a side longer
 * than `max_side`, and records the failure in lines->err.
 */
bool png_chunks_read(struct png_chunks *png, struct lines *lines, uint32_t max_side);

/* Records that the PNG is damaged, and why. It returns false. */
bool png_fail_damaged(struct lines *lines, const char *cause);

#endif
