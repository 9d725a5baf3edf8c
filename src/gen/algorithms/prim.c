/*
 * Prim's algorithm, in the form that keeps a list of cells and not of weighted walls. The list,
 * called the frontier, holds the cells that touch the maze but are not yet in it.
 *
 * Random draws: it starts at random_cell. A cell that joins the maze appends its unseen neighbours
 * to the frontier. Then below(size) picks a frontier cell, the last one takes its place in the
 * list, and below(count) picks the carved neighbour that it joins.
 */
#include "src/gen/algorithm.h"

/*
 * Appends a cell's unseen neighbours to the frontier, and returns its new size. It writes every
 * neighbour but counts only the unseen ones, which avoids a branch that is hard to predict.
 */
static ALWAYS_INLINE size_t extend_frontier(struct walk walk, cell_id cell,
                                            const struct exits *exits, uint32_t *frontier,
                                            size_t size)
{
    for (int side = 0; side < walk.sides; side++) {
        cell_id next = cell + exits->step[side];
        bool unseen = get_mark(walk, next) == UNMARKED;
        walk.cells[next] |= (uint8_t)(unseen * (MARK_WAITING << MARK_SHIFT));
        frontier[size] = (uint32_t)next;
        size += unseen;
    }
    return size;
}

/*
 * Asks for the next round's cell and its neighbours to be cached, which saves a third of the time
 * of a very large maze. The frontier may grow first, and then the guess is wrong but harmless.
 */
static ALWAYS_INLINE void prefetch_guess(struct walk walk, const uint32_t *frontier, size_t size,
                                         struct rng rng)
{
    rng_draw(&rng); /* for this round's side */
    cell_id likely = frontier[rng_below(&rng, (uint32_t)size)];
    PREFETCH(walk.cells, likely);
    PREFETCH(walk.cells, likely - walk.maze->stride);
    PREFETCH(walk.cells, likely + walk.maze->stride);
}

static ALWAYS_INLINE bool grow_from_frontier(struct walk walk, struct carving *carving)
{
    struct rng rng = carving->rng;
    cell_id cell = random_cell(walk.maze, &rng);
    set_mark(walk, cell, MARK_CARVED);
    const struct exits *exits = exits_at(walk, cell);
    for (size_t size = 0; ARRAY_RESERVE(carving->list, size + MAX_SIDES, carving->err);) {
        uint32_t *frontier = carving->list.items;
        size = extend_frontier(walk, cell, exits, frontier, size);
        if (size == 0)
            return true;
        uint32_t *chosen = &frontier[rng_below(&rng, (uint32_t)size)];
        cell = *chosen;
        *chosen = frontier[--size];
        prefetch_guess(walk, frontier, size, rng);
        exits = exits_at(walk, cell);
        attach(walk, cell, exits, &carving->sets, &rng);
    }
    return false;
}

bool carve_prim(struct carving *carving)
{
    return WALK(carving->maze, grow_from_frontier, carving);
}
