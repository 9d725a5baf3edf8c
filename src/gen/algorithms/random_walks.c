/*
 * The two algorithms that walk at random. With either, every perfect maze is equally likely.
 *
 * A walk takes its sides from the bits of a draw, lowest first. It uses two bits for each step on a
 * grid of up to four sides, and otherwise three. If a side leads to no cell, the walk stays where
 * it is, which keeps the real neighbours equally likely.
 */
#include "src/gen/algorithm.h"

static ALWAYS_INLINE int bits_a_step(struct walk walk)
{
    return walk.sides <= 4 ? 2 : 3;
}

static ALWAYS_INLINE int take_side(struct walk walk, uint64_t *bits)
{
    int side = (int)(*bits & ((1U << bits_a_step(walk)) - 1));
    *bits >>= bits_a_step(walk);
    return side;
}

/*
 * On a thin maze a walk takes billions of steps, and each must wait for the one before. Taking them
 * from these tables is up to three times as fast as asking exits_at. On a cylinder or a torus, a
 * step that would lead into the border gives way to `at_border`, which leads to the opposite edge.
 */
struct steps {
    cell_id even[EXIT_SLOTS];        /* from a cell whose id is even */
    cell_id more_if_odd[EXIT_SLOTS]; /* what an odd id adds to that */
    cell_id at_border[EXIT_SLOTS];   /* 0 where the grid does not wrap */
    bool vary_by_row;                /* so that only exits_at knows them */
};

static struct steps steps_of(const struct maze *maze)
{
    const struct board *board = &maze->header.board;
    struct walk walk = walk_of(maze);
    struct steps steps = {.vary_by_row = walk.irregular && walk.sides != SQUARE_SIDES};
    for (int side = 0; !walk.irregular && side < walk.sides; side++) {
        steps.even[side] = walk.exits[0].step[side];
        steps.more_if_odd[side] = walk.exits[1].step[side] - steps.even[side];
    }
    for (int side = 0; walk.irregular && !steps.vary_by_row && side < walk.sides; side++) {
        struct spot last = {(int32_t)board->width - 1, (int32_t)board->height - 1};
        cell_id corner = maze_id(maze, side == SOUTH || side == EAST ? last : (struct spot){0, 0});
        cell_id across = exits_at(walk, corner)->step[side];
        steps.at_border[side] = walk.cells[corner + across] == NO_CELL ? 0 : across;
        steps.even[side] = exits_at(walk, maze_id(maze, (struct spot){1, 1}))->step[side];
    }
    return steps;
}

/* Returns the place behind a side, which may hold NO_CELL. */
static ALWAYS_INLINE cell_id step_from(struct walk walk, const struct steps *steps, cell_id cell,
                                       int side)
{
    if (walk.uniform || steps->vary_by_row)
        return cell_behind(walk, cell, side);
    cell_id next = cell + steps->even[side] + (steps->more_if_odd[side] & (0 - cell % 2));
    return walk.irregular && walk.cells[next] == NO_CELL ? cell + steps->at_border[side] : next;
}

/*
 * The Aldous-Broder algorithm walks until it has seen every cell, and opens the wall through which
 * it first enters each one. The walk starts at the middle cell.
 */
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

/*
 * Wilson's algorithm grows a tree. From each cell outside the tree it walks at random until it hits
 * the tree, and then adds that walk without its loops. A
 * cell's mark records only the side by which the walk last left it, and that erases the loops.
 *
 * The tree starts as the middle cell, which the walks reach soonest. Walks start from
 * the other cells in reading order. Each begins with a fresh draw.
 */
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
