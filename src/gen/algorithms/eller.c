/*
 * Eller's algorithm: keep the cells of one row in sets, by what the rows above connect. Join some
 * neighbours that are in different sets, and send each set down at least once.
 *
 * Each set is a ring of its cells from left to right. Passages cannot cross, so neither can sets,
 * and two neighbours are in one set exactly when they are neighbours in its ring.
 *
 * Draws: one for every 32 cells of a row, or part of 32, and two of its bits for each cell, lowest
 * first. If the first is 1, the cell joins the next unless they are in one set. If the second is 1,
 * it then leaves its set and is closed to the south, unless it is the last in that set. The last
 * row draws nothing, and acts as if every bit were 1.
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
