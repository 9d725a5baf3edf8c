/* Packs a row of pixels into bytes as PNG and PBM do, with the first pixel in the highest bits. */
#ifndef CODEC_PACKED_ROW_H
#define CODEC_PACKED_ROW_H

#include <stddef.h>
#include <stdint.h>

/* Each of up to three steps of packing halves the row, and may round up by a byte. */
static inline size_t packing_room(size_t count)
{
    return count + 3;
}

/*
 * Packs `count` pixels of `depth` bits, which is 1, 2, 4 or 8, and pads the last byte with zeros.
 * `room` must hold packing_room(count) bytes. The result points into `room`, or is `row` itself.
 */
const uint8_t *pack_row(uint8_t *room, const uint8_t *row, size_t count, unsigned depth);

#endif
