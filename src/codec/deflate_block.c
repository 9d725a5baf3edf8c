/* Turns tokens into the symbols of RFC 1951, and writes them with their Huffman codes. */
#include "deflate_block.h"

#include "huffman.h"

/* Deflate writes a number as a symbol for its range, and then bits for its place in that range. */
struct coded {
    int symbol, extra_bits;
    unsigned extra;
};

static void put_bits(struct deflate_block *block, unsigned value, int count)
{
    block->bits |= value << block->bit_count;
    for (block->bit_count += count; block->bit_count >= 8; block->bit_count -= 8) {
        put_char(block->out, (int)(block->bits & 0xff));
        block->bits >>= 8;
    }
}

static void put_coded(struct deflate_block *block, const struct huffman *huffman,
                      struct coded coded)
{
    put_bits(block, huffman->code[coded.symbol], huffman->length[coded.symbol]);
    put_bits(block, coded.extra, coded.extra_bits);
}

/*
 * Splits a number into its symbol and its extra bits. This replaces the RFC's tables of lengths and
 * distances, in which the ranges double in size after every `group` symbols.
 */
static struct coded code_range(unsigned number, unsigned group, int first_symbol)
{
    int bits = 0;
    while (number >> bits >= 2 * group)
        bits++;
    return (struct coded){first_symbol + bits * (int)group + (int)(number >> bits), bits,
                          number & ((1U << bits) - 1)};
}

static struct coded code_value(struct token token)
{
    if (!token.distance || token.value == 258)
        return (struct coded){.symbol = token.distance ? LONGEST_LENGTH : token.value};
    return code_range(token.value - 3U, 4, FIRST_LENGTH);
}

static struct coded code_distance(struct token token)
{
    return code_range(token.distance - 1U, 2, 0);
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
            coded[count++] = (struct coded){FEW_ZEROS, 3, (unsigned)zeros - 3};
        else
            coded[count++] = (struct coded){MANY_ZEROS, 7, (unsigned)zeros - 11};
    }
    return count;
}

/* Writes a block's header: the lengths of its two codes, which are written in a third code. */
static void put_codes(struct deflate_block *block, const struct huffman *values,
                      const struct huffman *distances)
{
    struct coded lengths[2 * MAX_SYMBOLS];
    int count = code_lengths(lengths, values);
    count += code_lengths(lengths + count, distances);
    struct huffman header = {0};
    for (int i = 0; i < count; i++)
        header.uses[lengths[i].symbol]++;
    huffman_build(&header, MAX_HEADER_CODE);

    put_bits(block, (unsigned)values->count - FIRST_LENGTH, 5);
    put_bits(block, (unsigned)distances->count - 1, 5);
    put_bits(block, COUNT_OF(header_code_order) - 4, 4);
    for (size_t i = 0; i < COUNT_OF(header_code_order); i++)
        put_bits(block, header.length[header_code_order[i]], 3);
    for (int i = 0; i < count; i++)
        put_coded(block, &header, lengths[i]);
}

void deflate_block_write(struct deflate_block *block, bool last)
{
    struct huffman values = {.uses[END_OF_BLOCK] = 1};
    struct huffman distances = {0};
    for (size_t i = 0; i < block->count; i++) {
        values.uses[code_value(block->tokens[i]).symbol]++;
        if (block->tokens[i].distance)
            distances.uses[code_distance(block->tokens[i]).symbol]++;
    }
    huffman_build(&values, MAX_CODE);
    huffman_build(&distances, MAX_CODE);

    put_bits(block, last, 1);
    put_bits(block, DYNAMIC_CODES, 2);
    put_codes(block, &values, &distances);
    for (size_t i = 0; i < block->count; i++) {
        put_coded(block, &values, code_value(block->tokens[i]));
        if (block->tokens[i].distance)
            put_coded(block, &distances, code_distance(block->tokens[i]));
    }
    put_coded(block, &values, (struct coded){.symbol = END_OF_BLOCK});
    if (last)
        put_bits(block, 0, (8 - block->bit_count) % 8);
    block->count = 0;
}

void deflate_block_add(struct deflate_block *block, struct token token)
{
    if (block->count == COUNT_OF(block->tokens))
        deflate_block_write(block, false);
    block->tokens[block->count++] = token;
}
