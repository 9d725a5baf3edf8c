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

#include <string.h>

enum { CELLS_A_DRAW = 32 };

struct rings {
    uint32_t *left, *right;
};

static void link_cells(struct rings rings, uint32_t left, uint32_t right)
{
    rings.right[left] = right;
    rings.left[right] = left;
}

/* Joins a cell to the next one, unless they are in the same set. */
static void join_next(struct rings rings, uint8_t *cells, uint32_t x)
{
    if (rings.right[x] == x + 1)
        return;
    link_cells(rings, rings.left[x + 1], rings.right[x]);
    link_cells(rings, x, x + 1);
    cells[x] = 0;
}

/* Closes a cell to the south and takes it out of its set. A cell that is alone stays open. */
static void close_south(struct rings rings, uint8_t *cells, uint32_t x)
{
    cells[x] |= rings.right[x] != x ? WALL_DOWN : 0;
    link_cells(rings, rings.left[x], rings.right[x]);
    link_cells(rings, x, x);
}

void carve_eller(struct row_carving *row)
{
    uint8_t *cells = row->cells;
    uint32_t width = row->width;
    struct rings rings = {row->links, row->links + width};
    for (uint32_t x = 0; row->first && x < width; x++)
        link_cells(rings, x, x);
    memset(cells, WALL_NEXT, width);
    uint64_t bits = 0;
    for (uint32_t x = 0; x < width; x++, bits >>= 2) {
        if (x % CELLS_A_DRAW == 0)
            bits = row->last ? UINT64_MAX : rng_draw(&row->rng);
        if (bits & 1 && x + 1 < width)
            join_next(rings, cells, x);
        if (bits & 2)
            close_south(rings, cells, x);
    }
    for (uint32_t x = 0; row->last && x < width; x++)
        cells[x] |= WALL_DOWN;
}
