/* Writes a PNG with a palette or in true color, a row at a time. */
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
 * null palette means true color with alpha. Call png_end afterwards even if this fails. All these
 * functions record a failure in out->err.
 */
bool png_begin(struct png_file *png, struct sink *out, uint32_t width, uint32_t height,
               const struct color *palette, size_t colors);

/* Records the dots per inch. This is optional, and must come before the first row. */
void png_set_resolution(struct png_file *png, uint32_t dpi);

/* Adds a row of `width` bytes, each of which is an index into the palette. */
void png_add_row(struct png_file *png, const uint8_t *pixels);

/* Adds a row of `width` colors, to a file that has no palette. */
void png_add_colors(struct png_file *png, const struct color *colors);

/* Finishes the file unless something has failed, and frees the memory of `png`. */
void png_end(struct png_file *png);

/* Finds the size of a PNG without decoding it. It fails if the file is unreadable or no PNG. */
bool png_size(const char *path, uint32_t *width, uint32_t *height, struct error *err);

/* Each of up to three steps of packing halves the row, and may round up by a byte. */
static inline size_t packing_room(size_t count)
{
    return count + 3;
}

/*
 * Packs `count` pixels of `depth` bits, which is 1, 2, 4 or 8, as PNG and PBM do: the first pixel
 * takes the highest bits. It pads the last byte with zeros.
 * `room` must hold packing_room(count) bytes. The result points into `room`, or is `row` itself.
 */
const uint8_t *pack_row(uint8_t *room, const uint8_t *row, size_t count, unsigned depth);

#endif
