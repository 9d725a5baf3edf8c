/*
 * The first half of compression: it finds runs of bytes that occurred earlier, called matches.
 * deflate_block.c then writes the matches and the remaining bytes in Huffman codes.
 *
 * Earlier bytes are found through a hash of their first four. A place is an index into the buffer,
 * and a position counts all the bytes that the compressor has ever taken.
 */
#include "deflate.h"

#include "checksum.h"
#include "deflate_block.h"

enum {
    WINDOW = 1 << 15,
    BUFFER_SIZE = 4 * WINDOW,
    HASH_BITS = 15,
    HASHED_BYTES = 4,
    MAX_MATCH = 258,
    MAX_TRIES = 24,
    INDEXED_TAIL = 32, /* only this many of a match's last bytes are hashed, for speed */
};

struct deflater {
    struct deflate_block block;
    uint32_t adler;
    /* Positions keep rising from one stream to the next, so the tables never need clearing. */
    uint32_t base;         /* the position of buffer[0] */
    uint32_t done, filled; /* how many bytes of the buffer are compressed, and are in use */
    /* The latest position with each hash, and for each position the one before with that hash. */
    uint32_t newest[1 << HASH_BITS], older[WINDOW];
    uint8_t buffer[BUFFER_SIZE];
};

struct deflater *deflater_new(struct error *err)
{
    return allocate(1, sizeof(struct deflater), err);
}

void deflate_begin(struct deflater *deflater, struct sink *out)
{
    deflater->block.out = out;
    deflater->adler = ADLER_START;
    deflater->base += deflater->filled;
    deflater->done = deflater->filled = 0;
    put_text(out, "\x78\x9c"); /* deflate, with a window of 32 KiB */
}

/* Records a place under its hash, and returns the position that was there before. */
static uint32_t index_place(struct deflater *deflater, uint32_t place)
{
    const uint8_t *bytes = deflater->buffer + place;
    uint32_t word =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    uint32_t *newest = &deflater->newest[word * UINT32_C(2654435761) >> (32 - HASH_BITS)];
    uint32_t position = deflater->base + place;
    uint32_t before = deflater->older[position % WINDOW] = *newest;
    *newest = position;
    return before;
}

static uint32_t common_length(const uint8_t *a, const uint8_t *b, uint32_t most)
{
    uint32_t length = 0;
    while (length + 8 <= most && memcmp(a + length, b + length, 8) == 0)
        length += 8;
    while (length < most && a[length] == b[length])
        length++;
    return length;
}

/* Returns the longest match that it finds for the bytes at `place`, or else the one byte there. */
static struct token next_token(struct deflater *deflater, uint32_t place)
{
    const uint8_t *here = deflater->buffer + place;
    uint32_t most = MIN(deflater->filled - place, MAX_MATCH);
    struct token best = {0, *here};
    if (most < HASHED_BYTES)
        return best;
    uint32_t best_length = HASHED_BYTES - 1;
    uint32_t candidate = index_place(deflater, place);
    for (int tries = 0; tries < MAX_TRIES && best_length < most; tries++) {
        uint32_t distance = deflater->base + place - candidate;
        if (distance == 0 || distance >= WINDOW || distance > place)
            break;
        uint32_t length = common_length(here - distance, here, most);
        if (length > best_length) {
            best_length = length;
            best = (struct token){(uint16_t)distance, (uint16_t)length};
        }
        candidate = deflater->older[candidate % WINDOW];
    }
    return best;
}

static void compress_buffer(struct deflater *deflater)
{
    while (deflater->done < deflater->filled) {
        struct token token = next_token(deflater, deflater->done);
        uint32_t length = token.distance ? token.value : 1;
        deflate_block_add(&deflater->block, token);
        deflater->done += length;
        for (uint32_t place = deflater->done - MIN(length - 1, INDEXED_TAIL);
             place < deflater->done && place + HASHED_BYTES <= deflater->filled; place++)
            index_place(deflater, place);
    }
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
