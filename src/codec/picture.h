/*
 * Reads a picture that may be PNG or Netpbm. A PNG may have any color type, depth and interlace,
 * and a PBM, PGM or PPM may be plain or raw. Each call records a failure in lines->err.
 */
#ifndef CODEC_PICTURE_H
#define CODEC_PICTURE_H

#include "bitmap.h"
#include "color.h"

/* A shade is a pixel's lightness, from 0 to WHITE_SHADE, plus COLORED unless it is near a gray. */
enum { WHITE_SHADE = 127, MID_SHADE = 64, COLORED = 128 };

/* Returns the lightness of a color, from 0 to 255, by the weights of BT.601. */
static inline int lightness_of(struct color color)
{
    return (77 * color.red + 150 * color.green + 29 * color.blue) >> 8;
}

/*
 * A pixel counts as colored if its weakest and strongest channels differ by enough, compared with
 * its distance from white. The pale, smoothed edge of a colored line then counts as colored too.
 */
static inline bool is_colored(struct color color)
{
    enum { LEAST_COLOR = 12 };
    int least = MIN(color.red, MIN(color.green, color.blue));
    int most = MAX(color.red, MAX(color.green, color.blue));
    return most - least >= LEAST_COLOR && 3 * (most - least) > UINT8_MAX - least;
}

/* Skips a byte order mark and blank lines, and returns whether a picture begins after them. */
bool picture_is_next(struct lines *lines);

/* Turns an opaque color into the byte that a bitmap keeps for it. */
typedef uint8_t color_reducer(struct color color);

/*
 * Fills the caller's bitmap with a byte for each pixel of the next picture. Transparent pixels are
 * blended with white. It refuses a side longer than `max_side`.
 */
bool picture_read(struct lines *lines, struct bitmap *pixels, uint32_t max_side,
                  color_reducer *reduce);

/* Does the same, and keeps the shade of each pixel. */
bool picture_read_shades(struct lines *lines, struct bitmap *shades, uint32_t max_side);

/* Whether the next bytes begin a PNG. It consumes nothing. */
static inline bool png_is_next(struct lines *lines)
{
    return lines_match(lines, 0, "\x89PNG");
}

/*
 * Does what picture_read does, for a PNG only. If `reduce` is null, the bitmap gets a whole struct
 * color for each pixel, with its alpha.
 */
bool png_read(struct lines *lines, struct bitmap *pixels, uint32_t max_side, color_reducer *reduce);

/* Scales a sample from the range 0 to `most` to the range 0 to 255, rounding to the nearest. */
static inline uint8_t scale_to_byte(uint32_t sample, uint32_t most)
{
    return (uint8_t)(most == UINT8_MAX ? sample : (sample * UINT8_MAX + most / 2) / most);
}

#endif
