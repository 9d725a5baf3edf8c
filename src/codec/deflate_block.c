/* Turns literals and matches into the symbols of RFC 1951, and writes them with their Huffman
 * codes. */
#include "deflate_block.h"

#include "huffman.h"

/* More bytes than a literal, a match, or a block's header and end can take. */
enum { LITERAL_ROOM = 2, MATCH_ROOM = 6, HEADER_ROOM = 1024 };

/* Writes bits into memory that is known to have room, the lowest bit of each byte first. */
struct bit_writer {
    uint8_t *next;
    uint64_t bits;
    unsigned count;
};

/* At most 56 bits may be added between two calls of flush_bits. */
static inline void add_bits(struct bit_writer *writer, uint64_t value, unsigned count)
{
    writer->bits |= value << writer->count;
    writer->count += count;
}

/* Stores all eight bytes and keeps only the full ones, which needs one store and no branch. */
static inline void flush_bits(struct bit_writer *writer)
{
    for (int i = 0; i < 8; i++)
        writer->next[i] = (uint8_t)(writer->bits >> 8 * i);
    writer->next += writer->count / 8;
    writer->bits >>= writer->count / 8 * 8;
    writer->count %= 8;
}

static inline void put_bits(struct bit_writer *writer, unsigned value, unsigned count)
{
    add_bits(writer, value, count);
    flush_bits(writer);
}

static inline void add_symbol(struct bit_writer *writer, const struct huffman *huffman,
                              size_t symbol)
{
    add_bits(writer, huffman->code[symbol], huffman->length[symbol]);
}

static inline void put_coded(struct bit_writer *writer, const struct huffman *huffman,
                             struct coded coded)
{
    add_symbol(writer, huffman, coded.symbol);
    put_bits(writer, coded.extra, coded.extra_bits);
}

/* Returns how many bits a number below 2^16 needs. Branches would be slow, being unpredictable. */
static unsigned bit_width(unsigned number)
{
    static const uint8_t widths[16] = {0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4};
    unsigned shift = 8U * (number > 0xff);
    shift += 4U * (number >> shift > 0xf);
    return shift + widths[number >> shift];
}

/*
 * Splits a number into its symbol and its extra bits. This replaces the RFC's tables of lengths and
 * distances, in which the ranges double in size after every `group` symbols.
 */
static inline struct coded code_range(unsigned number, unsigned group, unsigned first_symbol)
{
    unsigned bits = bit_width(number / (2 * group));
    return (struct coded){(uint16_t)(first_symbol + bits * group + (number >> bits)),
                          (uint16_t)bits, (uint16_t)(number & ((1U << bits) - 1))};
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

/* Neighbours are counted in separate tables, or each would wait for the count of the one before. */
static void count_literals(uint32_t *uses, const uint8_t *literals, size_t count)
{
    enum { TABLES = 4 };
    uint32_t tables[TABLES][UINT8_MAX + 1] = {0};
    size_t i = 0;
    for (; i + TABLES <= count; i += TABLES)
        for (size_t table = 0; table < TABLES; table++)
            tables[table][literals[i + table]]++;
    for (; i < count; i++)
        uses[literals[i]]++;
    for (size_t table = 0; table < TABLES; table++)
        for (size_t byte = 0; byte <= UINT8_MAX; byte++)
            uses[byte] += tables[table][byte];
}

static inline void put_literals(struct bit_writer *writer, const struct huffman *values,
                                const uint8_t *next, const uint8_t *end)
{
    for (; end - next >= 3; next += 3) {
        for (int i = 0; i < 3; i++)
            add_symbol(writer, values, next[i]);
        flush_bits(writer);
    }
    for (; next < end; next++)
        add_symbol(writer, values, *next);
    flush_bits(writer);
}

/* The writer is passed by value so that it can stay in registers. */
static struct bit_writer put_contents(struct bit_writer writer, const struct deflate_block *block,
                                      const struct huffman *values, const struct huffman *distances)
{
    const uint8_t *next = block->literals;
    for (size_t i = 0; i < block->match_count; i++) {
        const struct block_match *match = &block->matches[i];
        const uint8_t *end = block->literals + match->literals_before;
        put_literals(&writer, values, next, end);
        next = end;
        put_coded(&writer, values, match->length);
        put_coded(&writer, distances, match->distance);
    }
    put_literals(&writer, values, next, block->literals + block->literal_count);
    put_coded(&writer, values, (struct coded){.symbol = END_OF_BLOCK});
    return writer;
}

void deflate_block_write(struct deflate_block *block, bool last)
{
    struct huffman values = {.uses[END_OF_BLOCK] = 1};
    struct huffman distances = {0};
    count_literals(values.uses, block->literals, block->literal_count);
    for (size_t i = 0; i < block->match_count; i++) {
        values.uses[block->matches[i].length.symbol]++;
        distances.uses[block->matches[i].distance.symbol]++;
    }
    huffman_build(&values, MAX_CODE);
    huffman_build(&distances, MAX_CODE);

    char *room = sink_room(block->out, HEADER_ROOM + LITERAL_ROOM * block->literal_count +
                                           MATCH_ROOM * block->match_count);
    if (room) {
        struct bit_writer writer = {(uint8_t *)room, block->spare_bits, block->spare_count};
        put_bits(&writer, last, 1);
        put_bits(&writer, DYNAMIC_CODES, 2);
        put_codes(&writer, &values, &distances);
        writer = put_contents(writer, block, &values, &distances);
        if (last)
            put_bits(&writer, 0, (8 - writer.count) % 8);
        sink_keep(block->out, (char *)writer.next);
        block->spare_bits = (uint8_t)writer.bits;
        block->spare_count = (uint8_t)writer.count;
    }
    block->literal_count = block->match_count = 0;
}

void deflate_block_add_literals(struct deflate_block *block, const uint8_t *bytes, size_t count)
{
    while (count > 0) {
        if (block->literal_count == BLOCK_LITERALS)
            deflate_block_write(block, false);
        size_t taken = MIN(count, BLOCK_LITERALS - block->literal_count);
        memcpy(block->literals + block->literal_count, bytes, taken);
        block->literal_count += taken;
        bytes += taken;
        count -= taken;
    }
}

void deflate_block_add_match(struct deflate_block *block, uint32_t length, uint32_t distance)
{
    if (block->match_count == BLOCK_MATCHES)
        deflate_block_write(block, false);
    struct block_match *match = &block->matches[block->match_count++];
    match->literals_before = (uint32_t)block->literal_count;
    match->length = length == MAX_MATCH ? (struct coded){.symbol = LONGEST_LENGTH}
                                        : code_range(length - 3, 4, FIRST_LENGTH);
    match->distance = code_range(distance - 1, 2, 0);
}
