/*
 * Compresses in two steps. The search turns the input into tokens: literals, which are bytes that
 * stand for themselves, and matches, which repeat earlier bytes. Each block of tokens is then
 * written in Huffman codes that are made for it. See RFC 1951, section 3.2.7.
 *
 * Two tables give the last place at which the same bytes were seen: one by a hash of 6 bytes, and
 * one by a hash of 48. In a picture, the last place with the same few bytes seldom matches for
 * long, and the second table finds most of what a slow search through all such places would.
 */
#include "deflate.h"

#include "checksum.h"
#include "huffman.h"

enum {
    WINDOW = 1 << 15,
    BUFFER_SIZE = 4 * WINDOW,
    BLOCK_TOKENS = 1 << 15,
    HASH_BITS = 14,
    SHORT_KEY = 6,
    LONG_KEY = 48,
};

/* Deflate writes a number as a symbol for its range, and then bits for its place in that range. */
struct coded {
    uint16_t symbol, extra_bits, extra;
};

struct deflate_token {
    struct coded value;    /* a literal, or the length of a match */
    struct coded distance; /* used only for a match */
};

/* Writes bits into memory that is known to have room, the lowest bit of each byte first. */
struct bit_writer {
    uint8_t *next;
    uint32_t bits, count;
};

/*
 * A place is an index into the buffer, and a position counts all the bytes that the compressor has
 * ever taken. The hash tables hold the low 16 bits of positions. They never need clearing: a stale
 * entry does no harm, because the bytes are always compared.
 */
struct deflater {
    struct sink *out;
    struct bit_writer writer; /* between blocks, it holds the bits that do not yet fill a byte */
    uint32_t adler;
    uint32_t shortest;     /* match that is worth writing */
    uint32_t base;         /* the position of buffer[0] */
    uint32_t done, filled; /* how many bytes of the buffer are compressed, and are in use */
    size_t token_count;
    struct deflate_token tokens[BLOCK_TOKENS];
    uint16_t by_short_key[1 << HASH_BITS], by_long_key[1 << HASH_BITS];
    uint8_t buffer[BUFFER_SIZE + LONG_KEY]; /* Keys and comparisons may read past the last byte. */
};

struct match {
    uint32_t length, distance;
};

/* Adds up to 16 bits. It stores all four bytes and keeps only the full ones, to save a branch. */
static inline void put_bits(struct bit_writer *writer, uint32_t value, uint32_t count)
{
    uint32_t bits = writer->bits | value << writer->count;
    for (int i = 0; i < 4; i++)
        writer->next[i] = (uint8_t)(bits >> 8 * i);
    count += writer->count;
    *writer = (struct bit_writer){writer->next + count / 8, bits >> count / 8 * 8, count % 8};
}

static inline void put_coded(struct bit_writer *writer, const struct huffman *huffman,
                             struct coded coded)
{
    put_bits(writer, huffman->code[coded.symbol], huffman->length[coded.symbol]);
    if (coded.extra_bits > 0)
        put_bits(writer, coded.extra, coded.extra_bits);
}

/* Turns a code's lengths into symbols, with one for each run of zeros. Returns how many it made. */
static int code_lengths(struct coded *coded, const struct huffman *huffman)
{
    int count = 0;
    for (int i = 0, zeros; i < huffman->count; i += zeros < 3 ? 1 : zeros) {
        for (zeros = 0; zeros < 138 && huffman->length[i + zeros] == 0;)
            zeros++;
        if (zeros < 3)
            coded[count++] = (struct coded){.symbol = huffman->length[i]};
        else if (zeros < 11)
            coded[count++] = (struct coded){FEW_ZEROS, 3, (uint16_t)(zeros - 3)};
        else
            coded[count++] = (struct coded){MANY_ZEROS, 7, (uint16_t)(zeros - 11)};
    }
    return count;
}

/* Writes a block's header: the lengths of its two codes, which are written in a third code. */
static void put_codes(struct bit_writer *writer, const struct huffman *values,
                      const struct huffman *distances)
{
    struct coded lengths[2 * MAX_SYMBOLS];
    int count = code_lengths(lengths, values);
    count += code_lengths(lengths + count, distances);
    struct huffman header = {0};
    for (int i = 0; i < count; i++)
        header.uses[lengths[i].symbol]++;
    huffman_build(&header, MAX_HEADER_CODE);

    put_bits(writer, (unsigned)values->count - FIRST_LENGTH, 5);
    put_bits(writer, (unsigned)distances->count - 1, 5);
    put_bits(writer, COUNT_OF(header_code_order) - 4, 4);
    for (size_t i = 0; i < COUNT_OF(header_code_order); i++)
        put_bits(writer, header.length[header_code_order[i]], 3);
    for (int i = 0; i < count; i++)
        put_coded(writer, &header, lengths[i]);
}

static void put_block(struct deflater *deflater, bool last)
{
    /* More bytes than a token, or a block's header and end, can take. */
    enum { TOKEN_ROOM = 6, HEADER_ROOM = 1024 };
    const struct deflate_token *end = deflater->tokens + deflater->token_count;
    struct huffman values = {.uses[END_OF_BLOCK] = 1};
    struct huffman distances = {0};
    for (const struct deflate_token *token = deflater->tokens; token < end; token++) {
        values.uses[token->value.symbol]++;
        if (token->value.symbol >= FIRST_LENGTH)
            distances.uses[token->distance.symbol]++;
    }
    huffman_build(&values, MAX_CODE);
    huffman_build(&distances, MAX_CODE);

    char *room = sink_room(deflater->out, HEADER_ROOM + TOKEN_ROOM * deflater->token_count);
    deflater->token_count = 0;
    if (!room)
        return;
    struct bit_writer writer = {(uint8_t *)room, deflater->writer.bits, deflater->writer.count};
    put_bits(&writer, last, 1);
    put_bits(&writer, DYNAMIC_CODES, 2);
    put_codes(&writer, &values, &distances);
    for (const struct deflate_token *token = deflater->tokens; token < end; token++) {
        put_coded(&writer, &values, token->value);
        if (token->value.symbol >= FIRST_LENGTH)
            put_coded(&writer, &distances, token->distance);
    }
    put_coded(&writer, &values, (struct coded){.symbol = END_OF_BLOCK});
    if (last)
        put_bits(&writer, 0, (8 - writer.count) % 8);
    sink_keep(deflater->out, (char *)writer.next);
    deflater->writer = writer;
}

/* Adds a token, for the caller to fill in. If the block is full, it is written out first. */
static inline struct deflate_token *add_token(struct deflater *deflater)
{
    if (deflater->token_count == BLOCK_TOKENS)
        put_block(deflater, false);
    return &deflater->tokens[deflater->token_count++];
}

/*
 * Splits a number into its symbol and its extra bits. This replaces the RFC's tables of lengths and
 * distances, in which the ranges double in size after every `group` symbols.
 */
static struct coded code_range(unsigned number, unsigned group, unsigned first_symbol)
{
    unsigned bits = 0;
    while (number >> bits >= 2 * group)
        bits++;
    return (struct coded){(uint16_t)(first_symbol + bits * group + (number >> bits)),
                          (uint16_t)bits, (uint16_t)(number & ((1U << bits) - 1))};
}

/* Reads eight bytes, the least significant first. Compilers turn this form into one load. */
static inline uint64_t little_endian_word(const uint8_t *bytes)
{
    return bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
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

/* Measures the match at a distance from `place`. A distance out of reach gives a length of 0. */
static inline struct match match_at(const struct deflater *deflater, uint32_t place,
                                    uint32_t distance)
{
    if (distance == 0 || distance > MIN(place, WINDOW))
        return (struct match){0};
    const uint8_t *here = deflater->buffer + place;
    const uint8_t *earlier = here - distance;
    uint32_t most = MIN(deflater->filled - place, MAX_MATCH);
    uint32_t length = 0;
    while (length < most && memcmp(here + length, earlier + length, 8) == 0)
        length += 8;
    while (length < most && here[length] == earlier[length])
        length++;
    return (struct match){MIN(length, most), distance};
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
    for (uint32_t i = deflater->done; i < place; i++)
        add_token(deflater)->value = (struct coded){.symbol = deflater->buffer[i]};
    deflater->done = place;
}

/* The search may have stepped past the true start of the match, so this first extends it back. */
static void add_match(struct deflater *deflater, uint32_t place, struct match match)
{
    enum { INDEXED_TAIL = 2 }; /* Only this many of a match's last places are hashed, for speed. */
    const uint8_t *buffer = deflater->buffer;
    while (place > deflater->done && place > match.distance && match.length < MAX_MATCH &&
           buffer[place - 1] == buffer[place - 1 - match.distance]) {
        place--;
        match.length++;
    }
    add_literals_up_to(deflater, place);
    struct deflate_token *token = add_token(deflater);
    token->value = match.length == MAX_MATCH ? (struct coded){.symbol = LONGEST_LENGTH}
                                             : code_range(match.length - 3, 4, FIRST_LENGTH);
    token->distance = code_range(match.distance - 1, 2, 0);
    deflater->done += match.length;
    for (uint32_t back = INDEXED_TAIL; back > 0; back--)
        index_place(deflater, deflater->done - back);
}

/* Where nothing matches, the search takes longer steps, so that it soon passes over noise. */
static void compress_buffer(struct deflater *deflater)
{
    enum { BYTES_PER_STEP = 32, MAX_STEP = 128 };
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

struct deflater *deflater_new(struct error *err)
{
    return allocate(1, sizeof(struct deflater), err);
}

void deflate_begin(struct deflater *deflater, struct sink *out)
{
    deflater->out = out;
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
    put_block(deflater, true);
    put_big_endian(deflater->out, deflater->adler);
}
