/* Canonical Huffman codes, as RFC 1951 uses them. */
#ifndef CODEC_HUFFMAN_H
#define CODEC_HUFFMAN_H

#include <stdint.h>

enum { MAX_SYMBOLS = 286 };

/* The symbols, kinds of block and longest codes of RFC 1951, sections 3.2.3 to 3.2.7. */
enum {
    END_OF_BLOCK = 256,
    FIRST_LENGTH = 257,
    LONGEST_LENGTH = 285,
    REPEAT_LENGTH = 16,
    FEW_ZEROS = 17,
    MANY_ZEROS = 18,
    STORED = 0,
    FIXED_CODES = 1,
    DYNAMIC_CODES = 2,
    MAX_MATCH = 258,
    MAX_CODE = 15,
    MAX_HEADER_CODE = 7,
};

/* The order in which a block gives the lengths of its header's code. */
extern const uint8_t header_code_order[19];

struct huffman {
    uint32_t uses[MAX_SYMBOLS]; /* how often each symbol occurs */
    uint8_t length[MAX_SYMBOLS];
    uint16_t code[MAX_SYMBOLS]; /* reversed, ready to be written lowest bit first */
    int count;                  /* one more than the last symbol that has a code */
};

/* Makes a code of at most `max_length` bits a symbol. Set `uses`, and zero the rest, first. */
void huffman_build(struct huffman *huffman, int max_length);

#endif
