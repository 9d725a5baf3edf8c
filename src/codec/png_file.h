/* Writes a PNG with a palette or in true colour, a row at a time. */
#ifndef CODEC_PNG_FILE_H
#define CODEC_PNG_FILE_H

#include "checksum.h"
#include "color.h"
#include "deflate.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

struct png_file {
    struct sink *out;
    uint32_t width, rows;
    unsigned depth;  /* bits for each palette index, or for each channel */
    size_t row_size; /* in the file, in bytes */
    struct sink chunk;
    struct deflater *deflater;
    uint8_t *last_row, *changes; /* the second is a row less the row above it */
    uint8_t *packed;             /* room for pack_row */
    struct crc_table crc_table;
};

/*
 * Writes the header and the palette. A pixel takes the fewest bits that can index the palette. A
 * null palette means true colour with alpha. Call png_end afterwards even if this fails. All these
 * functions record a failure in out->err.
 */
bool png_begin(struct png_file *png, struct sink *out, uint32_t width, uint32_t height,
               const struct color *palette, size_t colors);

/* Records the dots per inch. This is optional, and must come before the first row. */
void png_set_resolution(struct png_file *png, uint32_t dpi);

/* Adds a row of `width` bytes, each of which is an index into the palette. */
void png_add_row(struct png_file *png, const uint8_t *pixels);

/* Adds a row of `width` colours, to a file that has no palette. */
void png_add_colors(struct png_file *png, const struct color *colors);

/* Finishes the file unless something has failed, and frees the memory of `png`. */
void png_end(struct png_file *png);

#endif
