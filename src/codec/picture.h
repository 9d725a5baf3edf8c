/* Reads a picture that may be PNG or Netpbm, either as colours or as one shade for each pixel. */
#ifndef CODEC_PICTURE_H
#define CODEC_PICTURE_H

#include "bitmap.h"
#include "pixel_runs.h"

/* A shade is a pixel's lightness, from 0 to WHITE_SHADE, plus COLORED unless it is near a gray. */
enum { WHITE_SHADE = 127, MID_SHADE = 64, COLORED = 128, SHADES = 256 };

/* Skips a byte order mark and blank lines, and returns whether a picture begins after them. */
bool picture_is_next(struct lines *lines);

/* Gives the pixels of the next picture to `taker`. A failure is recorded in lines->err. */
bool picture_read_pixels(struct lines *lines, struct pixel_taker *taker);

/* Fills the caller's bitmap with the shades of the next picture. It fails in the same way. */
bool picture_read_shades(struct lines *lines, struct bitmap *shades, uint32_t max_side);

/* Counts how many pixels have each shade. */
void count_shades(const struct bitmap *shades, size_t counts[SHADES]);

#endif
