/*
 * The Aldous-Broder algorithm walks at random until it has seen every cell, and opens the wall
 * through which it first enters each one. Every perfect maze is equally likely.
 *
 * Random draws: the walk starts at the middle cell, and takes its steps as take_side in
 * random_walk.h does.
 */
#include "random_walk.h"

static ALWAYS_INLINE bool wander_everywhere(struct walk walk, const struct carving *carving)
{
    struct rng rng = carving->rng;
    struct steps steps = steps_of(walk.maze);
    cell_id cell = maze_id(walk.maze, carving->middle);
    set_mark(walk, cell, MARK_CARVED);
    for (uint32_t unseen = carving->cell_count - 1; unseen > 0;) {
        uint64_t bits = rng_draw(&rng);
        for (int left = 64 / bits_a_step(walk); left > 0; left--) {
            int side = take_side(walk, &bits);
            cell_id next = step_from(walk, &steps, cell, side);
            if (get_mark(walk, next) == MARK_CARVED) {
                cell = next;
            } else if (walk.cells[next] != NO_CELL) {
                cell = carve_into(walk, cell, exits_at(walk, cell), side);
                unseen--;
            }
        }
    }
    return true;
}

bool carve_aldous_broder(struct carving *carving)
{
    return WALK(carving->maze, wander_everywhere, carving);
}
