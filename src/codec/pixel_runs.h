/* How the readers of pictures hand over their pixels, whatever order a file keeps them in. */
#ifndef CODEC_PIXEL_RUNS_H
#define CODEC_PIXEL_RUNS_H

#include "format/base/lines.h"

enum { MAX_RUN = 1024 };

/* `count` pixels of row y, from x on and `step` apart. */
struct pixel_run {
    uint32_t x, y, step, count;
    uint8_t rgb[MAX_RUN][3];
    uint8_t alpha[MAX_RUN]; /* set only for a taker that keeps alpha */
};

/*
 * Receives the pixels. Embed it in your own struct, which `take` can then find with HOLDER_OF. If
 * `take` returns false, reading stops.
 */
struct pixel_taker {
    uint32_t max_side; /* a larger picture is refused */
    bool keeps_alpha;  /* for a PNG only; otherwise transparent pixels are blended with white */
    uint32_t width, height; /* the reader sets these before the first run */
    bool (*take)(struct pixel_taker *taker, const struct pixel_run *run, struct error *err);
};

/* Scales a sample from the range 0 to `most` to the range 0 to 255, rounding to the nearest. */
static inline uint8_t scale_to_byte(uint32_t sample, uint32_t most)
{
    return (uint8_t)(most == UINT8_MAX ? sample : (sample * UINT8_MAX + most / 2) / most);
}

#endif
