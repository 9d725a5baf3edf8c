/*
 * In bond percolation, each wall between two cells stands or falls independently of the others.
 *
 * Random draws: each such wall draws in reading order, at the cell that owns it and lowest bit
 * first. It stands if below(100) is less than the density.
 */
#include "src/gen/algorithm.h"

bool carve_percolation(struct carving *carving)
{
    struct walk walk = walk_of(carving->maze);
    for (cell_id cell = 0; (cell = maze_next_cell(walk.maze, cell));) {
        const cell_id *steps = exits_at(walk, cell)->owned_step;
        for (int which = 0; which < MAX_OWNED_WALLS; which++) {
            if (steps[which] == 0 || walk.cells[cell + steps[which]] == NO_CELL)
                continue;
            bool falls = rng_below(&carving->rng, 100) >= carving->density;
            walk.cells[cell] ^= (uint8_t)(falls << which);
        }
    }
    return true;
}
