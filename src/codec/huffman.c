/* Builds a Huffman tree to find the length of each symbol's code, and then numbers the codes. */
#include "huffman.h"

#include "format/base/macros.h"

const uint8_t header_code_order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                     11, 4,  12, 3, 13, 2, 14, 1, 15};

/* A tree is an array of these: first the leaves, and then the inner nodes as they are made. */
struct node {
    uint32_t weight;
    int symbol, depth;
    int parent; /* 0 until it has one */
};

/* Makes the lightest node that has no parent a child of nodes[parent]. */
static void adopt_lightest(struct node *nodes, int parent)
{
    int lightest = -1;
    for (int i = 0; i < parent; i++)
        if (!nodes[i].parent && (lightest < 0 || nodes[i].weight < nodes[lightest].weight))
            lightest = i;
    nodes[lightest].parent = parent;
    nodes[parent].weight += nodes[lightest].weight;
}

/*
 * Sets the length of each symbol's code, and returns the longest. A symbol's weight is its number
 * of uses, shifted right by `flattening` bits.
 */
static int assign_lengths(struct huffman *huffman, int flattening)
{
    struct node nodes[2 * MAX_SYMBOLS] = {{0}};
    int leaves = 0;
    for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++) {
        if (huffman->uses[symbol]) {
            nodes[leaves++] =
                (struct node){MAX(huffman->uses[symbol] >> flattening, 1), .symbol = symbol};
            huffman->count = symbol + 1;
        }
    }
    int root = 2 * leaves - 2;
    for (int parent = leaves; parent <= root; parent++) {
        adopt_lightest(nodes, parent);
        adopt_lightest(nodes, parent);
    }
    int longest = 0;
    for (int i = root - 1; i >= 0; i--) {
        nodes[i].depth = nodes[nodes[i].parent].depth + 1;
        longest = MAX(longest, nodes[i].depth);
        if (i < leaves)
            huffman->length[nodes[i].symbol] = (uint8_t)nodes[i].depth;
    }
    return longest;
}

static uint16_t reverse_bits(unsigned code, int length)
{
    unsigned reversed = 0;
    for (int i = 0; i < length; i++, code >>= 1)
        reversed = reversed << 1 | (code & 1);
    return (uint16_t)reversed;
}

void huffman_build(struct huffman *huffman, int max_length)
{
    /* A code of fewer than two symbols is incomplete, and some readers refuse it. */
    huffman->uses[0] += !huffman->uses[0];
    huffman->uses[1] += !huffman->uses[1];
    /*
     * If a code is too long, try again with weights that are more alike, which make a shallower
     * tree. This is seldom needed.
     */
    for (int flattening = 0; assign_lengths(huffman, flattening) > max_length;)
        flattening++;
    unsigned with_length[MAX_CODE + 1] = {0};
    for (int symbol = 0; symbol < huffman->count; symbol++)
        with_length[huffman->length[symbol]]++;
    unsigned next_code[MAX_CODE + 1] = {0};
    for (int length = 1; length < max_length; length++)
        next_code[length + 1] = (next_code[length] + with_length[length]) << 1;
    for (int symbol = 0; symbol < huffman->count; symbol++) {
        int length = huffman->length[symbol];
        huffman->code[symbol] = reverse_bits(next_code[length]++, length);
    }
}
