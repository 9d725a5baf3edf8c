/* A picture in full color with its transparency, such as a user puts at the start of a maze. */
#ifndef CODEC_COLOR_IMAGE_H
#define CODEC_COLOR_IMAGE_H

#include "png_file.h"

#include "format/base/lines.h"

enum { MAX_IMAGE_SIDE = 4096 };

/* Starts as {0}, and is released with image_free. */
struct image {
    uint32_t width, height; /* in pixels */
    struct color *pixels;   /* row by row from the top; the colors are not multiplied by alpha */
    uint64_t fingerprint;   /* a hash of all of the above, by which to know a picture again */
};

/*
 * Reads a PNG of any color type and depth into an empty image. It refuses a file that is no PNG,
 * is damaged, or has a side longer than MAX_IMAGE_SIDE, and records the failure in lines->err.
 */
bool image_read(struct image *image, struct lines *lines);

/* An image as it looks when it is stretched or shrunk to `width` by `height` pixels. */
struct scaled_image {
    const struct image *image;
    uint32_t width, height;
};

/* Returns one pixel of a scaled image, as a smooth blend of the original pixels near it. */
struct color scaled_pixel(const struct scaled_image *scaled, uint32_t x, uint32_t y);

/* Writes an image as a PNG, shrunk if a side is over `max_side`. A failure goes to out->err. */
void put_image_as_png(struct sink *out, const struct image *image, uint32_t max_side);

void image_free(struct image *image);

#endif
