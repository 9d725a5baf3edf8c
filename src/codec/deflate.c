/*
 * The first half of compression: it finds runs of bytes that occurred earlier, called matches.
 * deflate_block.c then writes the matches and the remaining bytes in Huffman codes.
 *
 * Two tables give the last place at which the same bytes were seen: one by a hash of 6 bytes, and
 * one by a hash of 48. In a picture, the last place with the same few bytes seldom matches for
 * long, and the second table finds most of what a slow search through all such places would.
 *
 * A place is an index into the buffer, and a position counts all the bytes that the compressor has
 * ever taken. The tables hold the low 16 bits of positions. An entry may be stale, which does no
 * harm because the bytes are always compared.
 */
#include "deflate.h"

#include "checksum.h"
#include "deflate_block.h"

enum {
    WINDOW = 1 << 15,
    BUFFER_SIZE = 4 * WINDOW,
    HASH_BITS = 14,
    SHORT_KEY = 6,
    LONG_KEY = 48,
    INDEXED_TAIL = 2, /* only this many of a match's last places are hashed, for speed */
    /* Where nothing matches, the search steps one byte further for each so many that it passes. */
    BYTES_PER_STEP = 32,
    MAX_STEP = 128,
};

struct deflater {
    struct deflate_block block;
    uint32_t adler;
    uint32_t shortest; /* match that is worth writing */
    /* Positions keep rising from one stream to the next, so the tables never need clearing. */
    uint32_t base;         /* the position of buffer[0] */
    uint32_t done, filled; /* how many bytes of the buffer are compressed, and are in use */
    uint16_t by_short_key[1 << HASH_BITS], by_long_key[1 << HASH_BITS];
    uint8_t buffer[BUFFER_SIZE + LONG_KEY]; /* Keys and comparisons may read past the last byte. */
};

struct match {
    uint32_t length, distance;
};

struct deflater *deflater_new(struct error *err)
{
    return allocate(1, sizeof(struct deflater), err);
}

void deflate_begin(struct deflater *deflater, struct sink *out)
{
    deflater->block.out = out;
    deflater->adler = ADLER_START;
    deflater->shortest = SHORT_KEY;
    deflater->base += deflater->filled;
    deflater->done = deflater->filled = 0;
    put_text(out, "\x78\x9c"); /* deflate, with a window of 32 KiB */
}

void deflate_set_shortest_match(struct deflater *deflater, uint32_t length)
{
    deflater->shortest = length;
}

static inline uint64_t short_key(const uint8_t *bytes)
{
    return little_endian_word(bytes) << 8 * (8 - SHORT_KEY);
}

static inline uint64_t long_key(const uint8_t *bytes)
{
    uint64_t key = 0;
    for (int i = 0; i < LONG_KEY; i += 8)
        key = (key << 11 | key >> 53) + little_endian_word(bytes + i);
    return key;
}

/* Records a position under the hash of its key, and returns the distance to the one it replaces. */
static inline uint32_t record(uint16_t *table, uint64_t key, uint32_t position)
{
    uint16_t *entry = &table[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - HASH_BITS)];
    uint16_t distance = (uint16_t)(position - *entry);
    *entry = (uint16_t)position;
    return distance;
}

/* The distances to the places that the two tables suggest. */
struct candidates {
    uint32_t by_short_key, by_long_key;
};

static inline struct candidates index_place(struct deflater *deflater, uint32_t place)
{
    const uint8_t *bytes = deflater->buffer + place;
    uint32_t position = deflater->base + place;
    return (struct candidates){record(deflater->by_short_key, short_key(bytes), position),
                               record(deflater->by_long_key, long_key(bytes), position)};
}

/* Counts the zero bytes at the low end of a word that is not 0, without a branch. */
static inline uint32_t low_zero_bytes(uint64_t word)
{
    const uint64_t one_in_each_byte = UINT64_MAX / 0xff;
    uint64_t below_lowest_bit = (word - 1) & ~word;
    uint64_t one_for_each_zero = below_lowest_bit >> 7 & one_in_each_byte;
    return (uint32_t)(one_for_each_zero * one_in_each_byte >> 56);
}

/* Measures the match at a distance from `place`. A distance out of reach gives a length of 0. */
static inline struct match match_at(const struct deflater *deflater, uint32_t place,
                                    uint32_t distance)
{
    if (distance == 0 || distance > MIN(place, WINDOW))
        return (struct match){0};
    const uint8_t *here = deflater->buffer + place;
    const uint8_t *earlier = here - distance;
    uint32_t most = MIN(deflater->filled - place, MAX_MATCH);
    for (size_t length = 0; length < most; length += 8) {
        uint64_t difference =
            little_endian_word(here + length) ^ little_endian_word(earlier + length);
        if (difference)
            return (struct match){MIN((uint32_t)length + low_zero_bytes(difference), most),
                                  distance};
    }
    return (struct match){most, distance};
}

static struct match find_match(struct deflater *deflater, uint32_t place)
{
    struct candidates candidates = index_place(deflater, place);
    struct match first = match_at(deflater, place, candidates.by_long_key);
    if (first.length >= LONG_KEY)
        return first;
    struct match second = match_at(deflater, place, candidates.by_short_key);
    return second.length >= first.length ? second : first;
}

static void add_literals_up_to(struct deflater *deflater, uint32_t place)
{
    if (place > deflater->done)
        deflate_block_add_literals(&deflater->block, deflater->buffer + deflater->done,
                                   place - deflater->done);
    deflater->done = place;
}

/* The search may have stepped past the true start of the match, so this first extends it back. */
static void add_match(struct deflater *deflater, uint32_t place, struct match match)
{
    const uint8_t *buffer = deflater->buffer;
    while (place > deflater->done && place > match.distance && match.length < MAX_MATCH &&
           buffer[place - 1] == buffer[place - 1 - match.distance]) {
        place--;
        match.length++;
    }
    add_literals_up_to(deflater, place);
    deflate_block_add_match(&deflater->block, match.length, match.distance);
    deflater->done += match.length;
    for (uint32_t back = INDEXED_TAIL; back > 0; back--)
        index_place(deflater, deflater->done - back);
}

static void compress_buffer(struct deflater *deflater)
{
    for (uint32_t place = deflater->done; place < deflater->filled;) {
        struct match match = find_match(deflater, place);
        if (match.length >= deflater->shortest) {
            add_match(deflater, place, match);
            place = deflater->done;
        } else {
            place += MIN(1 + (place - deflater->done) / BYTES_PER_STEP, MAX_STEP);
        }
    }
    add_literals_up_to(deflater, deflater->filled);
}

void deflate_put(struct deflater *deflater, const void *bytes, size_t size)
{
    for (const uint8_t *next = bytes; size > 0;) {
        if (deflater->filled == BUFFER_SIZE) {
            compress_buffer(deflater);
            memcpy(deflater->buffer, deflater->buffer + BUFFER_SIZE - WINDOW, WINDOW);
            deflater->base += BUFFER_SIZE - WINDOW;
            deflater->done = deflater->filled = WINDOW;
        }
        uint32_t taken = (uint32_t)MIN(size, BUFFER_SIZE - deflater->filled);
        memcpy(deflater->buffer + deflater->filled, next, taken);
        deflater->adler = adler_add(deflater->adler, next, taken);
        deflater->filled += taken;
        next += taken;
        size -= taken;
    }
}

void deflate_end(struct deflater *deflater)
{
    compress_buffer(deflater);
    deflate_block_write(&deflater->block, true);
    put_big_endian(deflater->block.out, deflater->adler);
}
