/*
 * Hunt-and-kill walks through unvisited cells until it is stuck. It then hunts for the first
 * unvisited cell that touches the maze, joins that cell to the maze, and walks on from there.
 *
 * The hunt scans the grid only once. In a shaped maze it can pass cells that touch nothing yet. It
 * gives those MARK_WAITING, and a walk that later comes beside one puts it on a stack for the next
 * hunt.
 *
 * Random draws: the first walk starts at the first cell. Each step is below(count) among the
 * unvisited neighbours. A hunt takes the newest unvisited cell on the stack, or else the next in
 * reading order that touches the maze. Then below(count) picks the carved neighbour that it joins.
 */
#include "src/gen/algorithm.h"

/* Returns the unvisited sides, and pushes the neighbours that the hunt has passed on the stack. */
static ALWAYS_INLINE unsigned look_around(struct walk walk, cell_id cell, const struct exits *exits,
                                          struct carving *carving)
{
    unsigned passed = sides_marked(walk, cell, exits, MARK_WAITING);
    for (int side = 0; passed >> side; side++)
        if (passed >> side & 1 &&
            !ARRAY_PUSH(carving->list, (uint32_t)(cell + exits->step[side]), carving->err))
            return 0;
    return passed | unmarked_sides(walk, cell, exits);
}

static ALWAYS_INLINE void walk_until_stuck(struct walk walk, cell_id cell, struct carving *carving,
                                           struct rng *rng)
{
    for (;;) {
        const struct exits *exits = exits_at(walk, cell);
        unsigned unvisited = look_around(walk, cell, exits, carving);
        if (!unvisited)
            return;
        cell = carve_into(walk, cell, exits, pick_side(&carving->sets, unvisited, rng_draw(rng)));
    }
}

/* Returns the cell to walk from next, or 0 when every cell is in the maze. */
static ALWAYS_INLINE cell_id hunt(struct walk walk, cell_list *stack, cell_id *cursor)
{
    while (stack->count > 0)
        if (get_mark(walk, stack->items[--stack->count]) == MARK_WAITING)
            return stack->items[stack->count];
    for (cell_id end = walk.maze->cells.count; ++*cursor < end;) {
        if (get_mark(walk, *cursor) != UNMARKED)
            continue;
        if (sides_marked(walk, *cursor, exits_at(walk, *cursor), MARK_CARVED))
            return *cursor;
        set_mark(walk, *cursor, MARK_WAITING);
    }
    return 0;
}

static ALWAYS_INLINE bool hunt_and_kill(struct walk walk, struct carving *carving)
{
    struct rng rng = carving->rng;
    cell_id cursor = 0;
    cell_id cell = maze_next_cell(walk.maze, 0);
    set_mark(walk, cell, MARK_CARVED);
    carving->list.count = 0;
    for (;;) {
        walk_until_stuck(walk, cell, carving, &rng);
        cell = hunt(walk, &carving->list, &cursor);
        if (!cell)
            return !carving->err->failed;
        attach(walk, cell, exits_at(walk, cell), &carving->sets, &rng);
    }
}

bool carve_hunt_and_kill(struct carving *carving)
{
    return WALK(carving->maze, hunt_and_kill, carving);
}
