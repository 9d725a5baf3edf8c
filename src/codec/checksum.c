/* Adler-32 as RFC 1950 defines it, and CRC-32 as the PNG standard does. */
#include "checksum.h"

/*
 * `low` is the sum of the bytes, and `high` is the sum of every value that `low` has had. So each
 * byte of a stretch adds to `high` once for each place from it to the end. Compilers can do many
 * such products at once, which saves a quarter of the time of a large picture.
 */
uint32_t adler_add(uint32_t sum, const uint8_t *bytes, size_t size)
{
    enum { MODULUS = 65521, STRETCH = 2048 };
    uint32_t low = sum & 0xffff;
    uint32_t high = sum >> 16;
    for (size_t count; size > 0; bytes += count, size -= count) {
        count = MIN(size, STRETCH);
        int16_t places = (int16_t)count;
        high += low * (uint32_t)count;
        for (size_t i = 0; i < count; i++, places--) {
            low += bytes[i];
            high += (uint32_t)(places * bytes[i]);
        }
        low %= MODULUS;
        high %= MODULUS;
    }
    return high << 16 | low;
}

void crc_table_fill(struct crc_table *table)
{
    for (uint32_t byte = 0; byte <= UINT8_MAX; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? UINT32_C(0xedb88320) : 0);
        table->entries[byte] = crc;
    }
}

uint32_t crc_add(const struct crc_table *table, uint32_t crc, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    crc = ~crc;
    for (size_t i = 0; i < size; i++)
        crc = table->entries[(crc ^ next[i]) & 0xff] ^ crc >> 8;
    return ~crc;
}

void put_big_endian(struct sink *out, uint32_t word)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        put_char(out, (int)(word >> shift & 0xff));
}
