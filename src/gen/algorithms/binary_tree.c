/*
 * In the binary tree algorithm, each cell opens to the east or to the south. The last column can
 * only open to the south, and the last row only to the east.
 *
 * Random draws: each row but the last takes one draw for every 64 cells, or part of 64. The bits go
 * to the cells lowest first, and a cell whose bit is 1 opens to the east.
 */
#include "src/gen/algorithm.h"

void carve_binary_tree(struct row_carving *row)
{
    uint8_t *cells = row->cells;
    uint32_t width = row->width;
    for (uint32_t x = 0; x < width;) {
        uint64_t bits = row->last ? UINT64_MAX : rng_draw(&row->rng);
        for (uint32_t end = MIN(x + 64, width); x < end; x++, bits >>= 1)
            cells[x] = bits & 1 ? WALL_DOWN : WALL_NEXT;
    }
    cells[width - 1] = row->last ? WALL_NEXT | WALL_DOWN : WALL_NEXT;
}
