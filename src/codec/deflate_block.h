/*
 * The second half of compression: it gathers tokens into blocks, and writes each block with Huffman
 * codes made for it. See RFC 1951, section 3.2.7.
 */
#ifndef CODEC_DEFLATE_BLOCK_H
#define CODEC_DEFLATE_BLOCK_H

#include "format/base/sink.h"

/* A token is either one byte, called a literal, or a match, which repeats earlier bytes. */
struct token {
    uint16_t distance; /* how far back a match begins, or 0 for a literal */
    uint16_t value;    /* the byte, or the length of the match */
};

/* Set `out`, and zero the rest. Any failure is recorded by `out`. */
struct deflate_block {
    struct sink *out;
    uint32_t bits; /* output that does not yet fill a byte */
    int bit_count;
    size_t count;
    struct token tokens[1 << 15];
};

/* Adds a token. If the block is full, it is written out first. */
void deflate_block_add(struct deflate_block *block, struct token token);

/* Writes the tokens so far as a block. The last block of a stream is padded to a whole byte. */
void deflate_block_write(struct deflate_block *block, bool last);

#endif
