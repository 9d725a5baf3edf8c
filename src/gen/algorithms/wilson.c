/*
 * Wilson's algorithm grows a tree. From each cell outside the tree it walks at random until it hits
 * the tree, and then adds that walk without its loops. Every perfect maze is equally likely. A
 * cell's mark records only the side by which the walk last left it, and that erases the loops.
 *
 * Random draws: the tree starts as the middle cell, which the walks reach soonest. Walks start from
 * the other cells in reading order. Each begins with a fresh draw, and takes its steps as take_side
 * in random_walk.h does.
 */
#include "random_walk.h"

static ALWAYS_INLINE void wander_to_tree(struct walk walk, const struct steps *steps, cell_id cell,
                                         struct rng *rng)
{
    for (;;) {
        uint64_t bits = rng_draw(rng);
        for (int left = 64 / bits_a_step(walk); left > 0; left--) {
            int side = take_side(walk, &bits);
            cell_id next = step_from(walk, steps, cell, side);
            set_mark(walk, cell, mark_toward(side));
            if (get_mark(walk, next) < MARK_CARVED)
                cell = next;
            else if (walk.cells[next] != NO_CELL)
                return;
        }
    }
}

static ALWAYS_INLINE void add_walk(struct walk walk, cell_id cell)
{
    for (int mark; (mark = get_mark(walk, cell)) != MARK_CARVED;) {
        const struct exits *exits = exits_at(walk, cell);
        set_mark(walk, cell, MARK_CARVED);
        open_wall(walk, cell, exits, marked_side(mark));
        cell += exits->step[marked_side(mark)];
    }
}

static ALWAYS_INLINE bool add_all_walks(struct walk walk, const struct carving *carving)
{
    struct rng rng = carving->rng;
    struct steps steps = steps_of(walk.maze);
    set_mark(walk, maze_id(walk.maze, carving->middle), MARK_CARVED);
    for (cell_id cell = 0, end = walk.maze->cells.count; cell < end; cell++) {
        if (get_mark(walk, cell) < MARK_CARVED) {
            wander_to_tree(walk, &steps, cell, &rng);
            add_walk(walk, cell);
        }
    }
    return true;
}

bool carve_wilson(struct carving *carving)
{
    return WALK(carving->maze, add_all_walks, carving);
}
