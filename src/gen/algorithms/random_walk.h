/*
 * The steps of a random walk, for the algorithms of Wilson and of Aldous and Broder. On a thin maze
 * they take billions of steps, and each must wait for the one before, so a step avoids exits_of.
 */
#ifndef ALGORITHMS_RANDOM_WALK_H
#define ALGORITHMS_RANDOM_WALK_H

#include "src/gen/algorithm.h"

/*
 * A random walk takes its sides from the bits of a draw, lowest first. It uses two bits for each
 * step on a grid of up to four sides, and otherwise three. If a side leads to no cell, the walk
 * stays where it is, which keeps the real neighbours equally likely.
 */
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
 * On a cylinder or a torus, a walk steps as it does on plain squares. If that would take it into
 * the border, it takes the step `at_border` instead, to the opposite edge.
 */
struct steps {
    cell_id even[EXIT_SLOTS];        /* from a cell whose id is even */
    cell_id more_if_odd[EXIT_SLOTS]; /* what an odd id adds to that */
    cell_id at_border[EXIT_SLOTS];   /* 0 where the grid does not wrap */
    bool vary_by_row;                /* so that only exits_of knows them */
};

static inline struct steps steps_of(const struct maze *maze)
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
        return cell + exits_at(walk, cell)->step[side];
    cell_id next = cell + steps->even[side] + (steps->more_if_odd[side] & (0 - cell % 2));
    return walk.irregular && walk.cells[next] == NO_CELL ? cell + steps->at_border[side] : next;
}

#endif
