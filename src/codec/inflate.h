/* Expands a zlib stream (RFC 1950 and 1951) whose size is known. */
#ifndef CODEC_INFLATE_H
#define CODEC_INFLATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The most that a stream can expand, since a match of 258 bytes takes at least two bits. */
enum { MOST_EXPANSION = 1032 };

/* Expands `packed` into `bytes`. False if it is damaged, or does not give exactly `size` bytes. */
bool inflate_all(uint8_t *bytes, size_t size, const uint8_t *packed, size_t packed_size);

#endif
