/*
 * The second half of compression: it gathers literals and matches into blocks, and writes each
 * block with Huffman codes made for it. See RFC 1951, section 3.2.7.
 */
#ifndef CODEC_DEFLATE_BLOCK_H
#define CODEC_DEFLATE_BLOCK_H

#include "format/base/sink.h"

enum { MAX_MATCH = 258, BLOCK_LITERALS = 1 << 16, BLOCK_MATCHES = 1 << 14 };

/* Deflate writes a number as a symbol for its range, and then bits for its place in that range. */
struct coded {
    uint16_t symbol, extra_bits, extra;
};

/* Set `out`, and zero the rest. Any failure is recorded by `out`. */
struct deflate_block {
    struct sink *out;
    uint8_t spare_bits, spare_count; /* output that does not yet fill a byte */
    size_t literal_count, match_count;
    struct block_match {
        uint32_t literals_before; /* in the whole block */
        struct coded length, distance;
    } matches[BLOCK_MATCHES];
    uint8_t literals[BLOCK_LITERALS];
};

/*
 * These add literals, which are bytes that stand for themselves, or a match, which repeats the
 * bytes that begin `distance` back. If the block is full, it is written out first.
 */
void deflate_block_add_literals(struct deflate_block *block, const uint8_t *bytes, size_t count);
void deflate_block_add_match(struct deflate_block *block, uint32_t length, uint32_t distance);

/* Writes out the block. The last block of a stream is padded to a whole byte. */
void deflate_block_write(struct deflate_block *block, bool last);

#endif
