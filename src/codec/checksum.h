/* The checksums of zlib and PNG, and the byte order that they write numbers in. */
#ifndef CODEC_CHECKSUM_H
#define CODEC_CHECKSUM_H

#include "format/base/sink.h"

enum { ADLER_START = 1 };

/* Adds bytes to an Adler-32 checksum, which zlib uses. The first call takes ADLER_START. */
uint32_t adler_add(uint32_t sum, const uint8_t *bytes, size_t size);

struct crc_table {
    uint32_t entries[256];
};

void crc_table_fill(struct crc_table *table);

/* Adds bytes to a CRC-32, which PNG uses. The first call takes 0. The table must be filled. */
uint32_t crc_add(const struct crc_table *table, uint32_t crc, const void *bytes, size_t size);

/* Writes four bytes, the most significant first. */
void put_big_endian(struct sink *out, uint32_t word);

/* Reads a number of up to four bytes, the most significant first. */
static inline uint32_t big_endian(const uint8_t *bytes, size_t size)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

#endif
