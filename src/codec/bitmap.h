/*
 * A rectangle of bytes, such as the pixels of a mask or the tiles of a map. It can be built from
 * rows of different lengths, which are padded at the end.
 */
#ifndef CODEC_BITMAP_H
#define CODEC_BITMAP_H

#include "format/base/lines.h"

/* Start from {0}. It can be cleared and filled again, and is released with bitmap_free. */
struct bitmap {
    uint32_t width, height;
    ARRAY(uint8_t) pixels;
    ARRAY(uint32_t) row_lengths; /* of the rows added so far, for bitmap_square_up */
};

static inline uint8_t *bitmap_row(const struct bitmap *bitmap, uint32_t y)
{
    return bitmap->pixels.items + (size_t)y * bitmap->width;
}

/* Empties a bitmap, and keeps its memory. */
void bitmap_clear(struct bitmap *bitmap);

/* Refuses a side longer than `max_side`, or an area past MAX_CELLS, at the line being read. */
bool bitmap_check_size(struct lines *lines, uint64_t width, uint64_t height, uint32_t max_side);

/* Returns room for a new row of up to `most` pixels, or null if memory runs out. */
uint8_t *bitmap_begin_row(struct bitmap *bitmap, size_t most, struct error *err);

/* Keeps `length` pixels of that row. It fails if the bitmap grows too large or memory runs out. */
bool bitmap_end_row(struct bitmap *bitmap, size_t length, struct lines *lines, uint32_t max_side);

/* Pads every row with zeros to the length of the longest. Call it before using bitmap_row. */
bool bitmap_square_up(struct bitmap *bitmap, struct error *err);

void bitmap_free(struct bitmap *bitmap);

#endif
