/* Adler-32 as RFC 1950 defines it, and CRC-32 as the PNG standard does. */
#include "checksum.h"

uint32_t adler_add(uint32_t sum, const uint8_t *bytes, size_t size)
{
    enum { MODULUS = 65521, BYTES_BEFORE_OVERFLOW = 1 << 20 };
    uint64_t low = sum & 0xffff;
    uint64_t high = sum >> 16;
    /* Division is slow, so the sums are reduced only as often as is needed to avoid overflow. */
    for (size_t i = 0; i < size; low %= MODULUS, high %= MODULUS) {
        for (size_t end = i + MIN(size - i, BYTES_BEFORE_OVERFLOW); i < end; i++) {
            low += bytes[i];
            high += low;
        }
    }
    return (uint32_t)(high << 16 | low);
}

void crc_table_fill(struct crc_table *table)
{
    for (uint32_t byte = 0; byte < COUNT_OF(table->entries); byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? UINT32_C(0xedb88320) : 0);
        table->entries[byte] = crc;
    }
}

uint32_t crc_add(const struct crc_table *table, uint32_t crc, const void *bytes, size_t size)
{
    crc = ~crc;
    for (size_t i = 0; i < size; i++)
        crc = table->entries[(crc ^ ((const uint8_t *)bytes)[i]) & 0xff] ^ crc >> 8;
    return ~crc;
}

void put_big_endian(struct sink *out, uint32_t word)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        put_char(out, (int)(word >> shift & 0xff));
}
