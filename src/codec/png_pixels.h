/* Reads a PNG of any colour type, depth and interlace. */
#ifndef CODEC_PNG_PIXELS_H
#define CODEC_PNG_PIXELS_H

#include "pixel_runs.h"

/* Whether the next bytes begin a PNG. It consumes nothing. */
bool png_is_next(struct lines *lines);

/* Gives the pixels of the next PNG to `taker`. A failure is recorded in lines->err. */
bool png_read(struct lines *lines, struct pixel_taker *taker);

#endif
