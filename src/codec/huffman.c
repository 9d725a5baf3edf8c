/* Builds a Huffman tree to find the length of each symbol's code, and then numbers the codes. */
#include "huffman.h"

#include "format/base/macros.h"

#include <stdbool.h>

const uint8_t header_code_order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                     11, 4,  12, 3, 13, 2, 14, 1, 15};

/*
 * The leaves come first, sorted by weight. The inner nodes follow in the order that they are made,
 * which is by weight too. So the lightest node without a parent is the next leaf or the next inner
 * node.
 */
struct tree {
    struct node {
        uint32_t weight;
        int symbol, parent, depth;
    } nodes[2 * MAX_SYMBOLS];
    int leaves, count, next_leaf, next_inner;
};

static void add_leaf(struct tree *tree, int symbol, uint32_t weight)
{
    int place = tree->leaves++;
    for (; place > 0 && tree->nodes[place - 1].weight > weight; place--)
        tree->nodes[place] = tree->nodes[place - 1];
    tree->nodes[place] = (struct node){.weight = weight, .symbol = symbol};
}

/*
 * Finds the lightest node that has no parent, makes it a child of the node that will be added next,
 * and returns its weight.
 */
static uint32_t adopt_lightest(struct tree *tree)
{
    struct node *leaf = &tree->nodes[tree->next_leaf];
    struct node *inner = &tree->nodes[tree->next_inner];
    bool takes_leaf = tree->next_leaf < tree->leaves &&
                      (tree->next_inner == tree->count || leaf->weight <= inner->weight);
    struct node *lightest = takes_leaf ? leaf : inner;
    tree->next_leaf += takes_leaf;
    tree->next_inner += !takes_leaf;
    lightest->parent = tree->count;
    return lightest->weight;
}

/*
 * Sets the length of each symbol's code, and returns the longest. A symbol's weight is its number
 * of uses, shifted right by `flattening` bits.
 */
static int assign_lengths(struct huffman *huffman, int flattening)
{
    struct tree tree = {0};
    for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++) {
        if (huffman->uses[symbol]) {
            add_leaf(&tree, symbol, MAX(huffman->uses[symbol] >> flattening, 1));
            huffman->count = symbol + 1;
        }
    }
    tree.next_inner = tree.leaves;
    for (tree.count = tree.leaves; tree.count < 2 * tree.leaves - 1; tree.count++) {
        uint32_t first = adopt_lightest(&tree);
        tree.nodes[tree.count].weight = first + adopt_lightest(&tree);
    }
    /* The root is last, and every other node comes before its parent. */
    for (int node = tree.count - 2; node >= 0; node--)
        tree.nodes[node].depth = tree.nodes[tree.nodes[node].parent].depth + 1;
    for (int leaf = 0; leaf < tree.leaves; leaf++)
        huffman->length[tree.nodes[leaf].symbol] = (uint8_t)tree.nodes[leaf].depth;
    return tree.nodes[0].depth;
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
