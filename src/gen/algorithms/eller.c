/*
 * Eller's algorithm keeps the cells of one row in sets, by which of them the rows above connect. It
 * joins some neighbours that are in different sets, and opens each set downward at least once.
 *
 * Each set is a circular linked list of its cells from left to right, called a ring. Passages
 * cannot cross, so neither can sets. Two neighbouring cells are therefore in the same set exactly
 * when they are neighbours in its ring.
 *
 * Random draws: a row takes one for every 32 cells, or part of 32, and each cell uses two bits,
 * lowest first. If the first bit is 1, the cell joins the next one, unless they are in the same
 * set. If the second is 1, the cell is then closed to the south and leaves its set, unless it is
 * the only cell left in it. The last row draws nothing, and acts as if every bit were 1.
 */
#include "src/gen/algorithm.h"

struct rings {
    uint32_t *left, *right;
};

static void link_cells(struct rings rings, uint32_t left, uint32_t right)
{
    rings.right[left] = right;
    rings.left[right] = left;
}

static uint8_t carve_cell(struct rings rings, uint32_t x, bool may_join, bool may_close)
{
    uint8_t walls = WALL_NEXT;
    if (may_join && rings.right[x] != x + 1) {
        link_cells(rings, rings.left[x + 1], rings.right[x]);
        link_cells(rings, x, x + 1);
        walls = 0;
    }
    if (may_close && rings.right[x] != x) {
        link_cells(rings, rings.left[x], rings.right[x]);
        link_cells(rings, x, x);
        walls |= WALL_DOWN;
    }
    return walls;
}

void carve_eller(struct row_carving *row)
{
    uint8_t *cells = row->cells;
    uint32_t width = row->width;
    struct rings rings = {row->links, row->links + width};
    for (uint32_t x = 0; row->first && x < width; x++)
        link_cells(rings, x, x);
    for (uint32_t x = 0; x < width;) {
        uint64_t bits = row->last ? UINT64_MAX : rng_draw(&row->rng);
        for (uint32_t end = MIN(x + 32, width); x < end; x++, bits >>= 2)
            cells[x] = carve_cell(rings, x, bits & 1 && x + 1 < width, bits & 2);
    }
    for (uint32_t x = 0; row->last && x < width; x++)
        cells[x] |= WALL_DOWN;
}
