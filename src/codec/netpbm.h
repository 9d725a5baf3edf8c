/* Reads Netpbm's PBM, PGM and PPM, plain or raw, as pbm(5), pgm(5) and ppm(5) describe them. */
#ifndef CODEC_NETPBM_H
#define CODEC_NETPBM_H

#include "pixel_runs.h"

/* Whether the next bytes begin such an image. It consumes nothing. */
bool netpbm_is_next(struct lines *lines);

/*
 * Reads the next image and the white space after it, and gives its pixels to `taker`. A failure is
 * recorded in lines->err.
 */
bool netpbm_read(struct lines *lines, struct pixel_taker *taker);

#endif
