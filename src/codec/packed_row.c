/* Packs a row by joining its pixels in pairs, again and again, until each pair fills a byte. */
#include "packed_row.h"

/*
 * Joins each two of `count` values into one, with the first in the high bits. Compilers do many
 * pairs at once, if the shift is written as a product.
 */
static void join_pairs(uint8_t *restrict joined, const uint8_t *restrict values, size_t count,
                       unsigned bits)
{
    uint8_t shift = (uint8_t)(1 << bits);
    for (size_t i = 0; i < count / 2; i++)
        joined[i] = (uint8_t)(values[2 * i] * shift | values[2 * i + 1]);
    if (count % 2)
        joined[count / 2] = (uint8_t)(values[count - 1] * shift);
}

const uint8_t *pack_row(uint8_t *room, const uint8_t *row, size_t count, unsigned depth)
{
    for (unsigned bits = depth; bits < 8; bits *= 2) {
        join_pairs(room, row, count, bits);
        count = (count + 1) / 2;
        row = room;
        room += count;
    }
    return row;
}
