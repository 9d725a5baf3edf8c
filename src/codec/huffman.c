/* Builds a Huffman tree to find the length of each symbol's code, and then numbers the codes. */
#include "huffman.h"

#include "format/base/array.h"

const uint8_t header_code_order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                     11, 4,  12, 3, 13, 2, 14, 1, 15};

struct tree {
    struct node {
        uint32_t weight;
        int parent; /* 0 for none: the first node is a leaf, and so nobody's parent */
        int symbol;
    } nodes[2 * MAX_SYMBOLS];
    int count;
};

/*
 * Finds the lightest node that has no parent, makes it a child of the node that will be added next,
 * and returns its weight.
 */
static uint32_t adopt_lightest(struct tree *tree)
{
    struct node *nodes = tree->nodes;
    int lightest = tree->count - 1;
    while (nodes[lightest].parent)
        lightest--;
    for (int i = lightest; i-- > 0;)
        if (!nodes[i].parent && nodes[i].weight <= nodes[lightest].weight)
            lightest = i;
    nodes[lightest].parent = tree->count;
    return nodes[lightest].weight;
}

/*
 * Sets the length of each symbol's code, and returns the longest. A symbol's weight is its number
 * of uses, shifted right by `flattening` bits.
 */
static int assign_lengths(struct huffman *huffman, int flattening)
{
    struct tree tree = {0};
    for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++)
        if (huffman->uses[symbol])
            tree.nodes[tree.count++] =
                (struct node){MAX(huffman->uses[symbol] >> flattening, 1), 0, symbol};
    int leaves = tree.count;
    for (; tree.count < 2 * leaves - 1; tree.count++) {
        uint32_t first = adopt_lightest(&tree);
        tree.nodes[tree.count].weight = first + adopt_lightest(&tree);
    }
    int longest = 0;
    for (int leaf = 0; leaf < leaves; leaf++) {
        int depth = 0;
        for (int node = leaf; tree.nodes[node].parent; node = tree.nodes[node].parent)
            depth++;
        huffman->length[tree.nodes[leaf].symbol] = (uint8_t)depth;
        huffman->count = tree.nodes[leaf].symbol + 1;
        longest = MAX(longest, depth);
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
    unsigned code = 0;
    for (int length = 1; length <= max_length; length++, code <<= 1)
        for (int symbol = 0; symbol < huffman->count; symbol++)
            if (huffman->length[symbol] == length)
                huffman->code[symbol] = reverse_bits(code++, length);
}
