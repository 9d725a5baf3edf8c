/* Reads a picture that may be PNG or Netpbm, either as colours or as one shade for each pixel. */
#ifndef CODEC_PICTURE_H
#define CODEC_PICTURE_H

#include "bitmap.h"
#include "pixel_runs.h"

/* A shade is a pixel's lightness, from 0 to WHITE_SHADE, plus COLORED unless it is near a gray. */
enum { WHITE_SHADE = 127, MID_SHADE = 64, COLORED = 128, SHADES = 256 };

/* Returns the lightness of a colour, from 0 to 255, by the weights of BT.601. */
static inline int lightness_of(int red, int green, int blue)
{
    return (77 * red + 150 * green + 29 * blue) >> 8;
}

/*
 * A pixel counts as coloured if its weakest and strongest channels differ by enough, compared with
 * its distance from white. The pale, smoothed edge of a coloured line then counts as coloured too.
 */
static inline bool is_colored(int least, int most)
{
    enum { LEAST_COLOR = 12 };
    return (most - least >= LEAST_COLOR) & (3 * (most - least) > UINT8_MAX - least);
}

/* Skips a byte order mark and blank lines, and returns whether a picture begins after them. */
bool picture_is_next(struct lines *lines);

/* Gives the pixels of the next picture to `taker`. A failure is recorded in lines->err. */
bool picture_read_pixels(struct lines *lines, struct pixel_taker *taker);

/*
 * For a taker that keeps a byte for each pixel: returns the place of the run's first pixel, or null
 * if memory runs out. The bitmap grows as rows arrive, so a huge size in a header takes no memory.
 */
uint8_t *room_for_run(struct bitmap *bitmap, const struct pixel_taker *taker,
                      const struct pixel_run *run, struct error *err);

/* Fills the caller's bitmap with the shades of the next picture. It fails in the same way. */
bool picture_read_shades(struct lines *lines, struct bitmap *shades, uint32_t max_side);

/* Counts how many pixels have each shade. */
void count_shades(const struct bitmap *shades, size_t counts[SHADES]);

#endif
