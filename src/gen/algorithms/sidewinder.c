/*
 * Sidewinder: each row is cut into runs, and one cell of each run opens to the south. The last row
 * is a single corridor.
 *
 * Draws: one for each cell outside the last row. If it is odd, or the cell ends its row, the run
 * ends there, and the same draw gives below(length), the cell that opens, counted from the left.
 */
#include "src/gen/algorithm.h"

void carve_sidewinder(struct row_carving *row)
{
    uint8_t *cells = row->cells;
    uint32_t width = row->width;
    if (row->last) {
        memset(cells, WALL_DOWN, width);
        cells[width - 1] |= WALL_NEXT;
        return;
    }
    struct rng rng = row->rng;
    /* Whether a run ends is a coin toss, so it is used as a number: a branch would be slower. */
    for (uint32_t x = 0, run = 0; x < width; x++) {
        uint64_t draw = rng_draw(&rng);
        uint32_t ends = (draw & 1) | (x + 1 == width);
        cells[x] = (uint8_t)(WALL_DOWN | ends * WALL_NEXT);
        cells[run + scale_draw(draw, x + 1 - run)] ^= (uint8_t)(ends * WALL_DOWN);
        run += ends * (x + 1 - run);
    }
    row->rng = rng;
}
