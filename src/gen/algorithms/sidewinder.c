/*
 * Sidewinder cuts each row into runs of joined cells, and opens one cell of each run to the south.
 * The last row is a single corridor.
 *
 * Random draws: each cell outside the last row takes one. If it is odd, or the cell is the last of
 * its row, the run ends there. The same draw then gives below(length), which is the cell that
 * opens, counted from the left.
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
    /*
     * `run` is where the current run starts. Whether it ends is a coin toss, which a processor
     * cannot predict, so the loop multiplies by `ends` (0 or 1) in place of testing it.
     */
    for (uint32_t x = 0, run = 0; x < width; x++) {
        uint64_t draw = rng_draw(&rng);
        uint32_t ends = (draw & 1) | (x + 1 == width);
        cells[x] = (uint8_t)(WALL_DOWN | ends * WALL_NEXT);
        cells[run + scale_draw(draw, x + 1 - run)] ^= (uint8_t)(ends * WALL_DOWN);
        run += ends * (x + 1 - run);
    }
    row->rng = rng;
}
