/*
 * The order of random draws: the cells that have at most one passage and hold no end are listed in
 * reading order, and below(how many remain) takes one to fill in. If that makes its neighbour a
 * dead end, the neighbour takes its place in the list. Otherwise the last of the list does.
 */
#include "sparse.h"

/* Removes a cell and closes its passage. Returns the cell that it was joined to, or 0. */
static cell_id fill_in(struct walk walk, cell_id cell)
{
    const struct exits *exits = exits_at(walk, cell);
    cell_id neighbour = 0;
    for (int side = 0; side < walk.sides; side++) {
        neighbour = is_open(walk, cell, exits, side) ? cell + exits->step[side] : neighbour;
        walk.cells[cell + exits->owner[side]] |= exits->bit[side];
    }
    walk.cells[cell] = NO_CELL;
    return neighbour;
}

/* A crossing must stay a straight corridor, so this marks the cells at its two ends to be kept. */
static void keep_crossings(struct walk walk)
{
    for (cell_id cell = 0; (cell = maze_next_cell(walk.maze, cell));) {
        if (!is_crossing(walk.maze, cell))
            continue;
        cell_id along = walk.cells[cell] & WALL_NEXT ? walk.maze->stride : 1;
        set_mark(walk, cell - along, MARK_END);
        set_mark(walk, cell + along, MARK_END);
    }
}

bool thin_out(struct maze *maze, uint32_t percent, struct rng rng, cell_list *list,
              struct error *err)
{
    struct walk walk = walk_of(maze);
    for (size_t i = 0; i < maze->header.ends.count; i++)
        set_mark(walk, maze_id(maze, maze->header.ends.items[i].spot), MARK_END);
    uint64_t cells = 0;
    list->count = 0;
    if (maze->header.board.grid->has_tunnels)
        keep_crossings(walk);
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell)); cells++)
        if (get_mark(walk, cell) == UNMARKED && count_passages(walk, cell) <= 1 &&
            !ARRAY_PUSH(*list, (uint32_t)cell, err))
            return false;

    /* Even a maze without ends keeps a cell. */
    uint64_t wanted = MIN((cells * percent + 50) / 100, cells - 1);
    for (uint64_t gone = 0; gone < wanted && list->count > 0; gone++) {
        uint32_t *taken = &list->items[rng_below(&rng, (uint32_t)list->count)];
        cell_id next = fill_in(walk, *taken);
        bool is_dead_end =
            next && get_mark(walk, next) == UNMARKED && count_passages(walk, next) == 1;
        *taken = is_dead_end ? (uint32_t)next : list->items[--list->count];
    }
    maze_clear_marks(maze);
    return true;
}
