/* Adler-32 as RFC 1950 defines it, and CRC-32 as the PNG standard does. */
#include "checksum.h"

enum { ADLER_MODULUS = 65521, LANES = 32, MAX_ROUNDS = 22 };

/* `low` is the sum of the bytes, and `high` is the sum of every value that `low` has had. */
struct adler {
    uint64_t low, high;
};

/*
 * Adds `rounds` times LANES bytes. Each lane keeps the two sums for one byte of each round, so the
 * compiler can add all the lanes at once. More than MAX_ROUNDS would overflow their 16 bits.
 */
static void adler_add_rounds(struct adler *sums, const uint8_t *bytes, size_t rounds)
{
    uint16_t low[LANES] = {0};
    uint16_t high[LANES] = {0};
    for (size_t round = 0; round < rounds; round++, bytes += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            high[lane] = (uint16_t)(high[lane] + low[lane]);
            low[lane] = (uint16_t)(low[lane] + bytes[lane]);
        }
    }
    uint32_t all_low = 0;
    uint32_t all_high = 0;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        all_low += low[lane];
        all_high += LANES * (uint32_t)high[lane] + (LANES - lane) * low[lane];
    }
    sums->high += sums->low * rounds * LANES + all_high;
    sums->low += all_low;
}

uint32_t adler_add(uint32_t sum, const uint8_t *bytes, size_t size)
{
    struct adler sums = {sum & 0xffff, sum >> 16};
    while (size >= LANES) {
        size_t rounds = MIN(size / LANES, MAX_ROUNDS);
        adler_add_rounds(&sums, bytes, rounds);
        sums = (struct adler){sums.low % ADLER_MODULUS, sums.high % ADLER_MODULUS};
        bytes += rounds * LANES;
        size -= rounds * LANES;
    }
    for (size_t i = 0; i < size; i++) {
        sums.low += bytes[i];
        sums.high += sums.low;
    }
    return (uint32_t)(sums.high % ADLER_MODULUS << 16 | sums.low % ADLER_MODULUS);
}

static uint32_t crc_add_byte(const struct crc_table *table, uint32_t crc, uint8_t byte)
{
    return table->entries[0][(crc ^ byte) & 0xff] ^ crc >> 8;
}

void crc_table_fill(struct crc_table *table)
{
    for (uint32_t byte = 0; byte <= UINT8_MAX; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? UINT32_C(0xedb88320) : 0);
        table->entries[0][byte] = crc;
    }
    for (int zeros = 1; zeros < CRC_STEP; zeros++)
        for (int byte = 0; byte <= UINT8_MAX; byte++)
            table->entries[zeros][byte] = crc_add_byte(table, table->entries[zeros - 1][byte], 0);
}

/* The look-ups for the eight bytes of a step do not wait for each other, as single bytes must. */
uint32_t crc_add(const struct crc_table *table, uint32_t crc, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    crc = ~crc;
    for (; size >= CRC_STEP; size -= CRC_STEP, next += CRC_STEP) {
        uint64_t word = little_endian_word(next) ^ crc;
        crc = 0;
        for (int i = 0; i < CRC_STEP; i++)
            crc ^= table->entries[CRC_STEP - 1 - i][word >> 8 * i & 0xff];
    }
    for (size_t i = 0; i < size; i++)
        crc = crc_add_byte(table, crc, next[i]);
    return ~crc;
}

void put_big_endian(struct sink *out, uint32_t word)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        put_char(out, (int)(word >> shift & 0xff));
}
