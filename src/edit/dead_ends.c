/* The two edits that work on dead ends: braiding opens them, and thinning out fills them in. */
#include "passes.h"

/*
 * Opens a random wall of a dead end, and returns the cell behind it, or 0 if it opened none.
 * Tunnels and stairs are never added, and a crossing, which has a tunnel under it, keeps its walls.
 */
static cell_id open_dead_end(struct walk walk, cell_id cell, struct rng *rng)
{
    const struct exits *exits = exits_at(walk, cell);
    int closed[MAX_SIDES] = {0};
    uint32_t count = 0;
    for (int side = 0; side < walk.maze->header.board.grid->wall_sides; side++) {
        cell_id next = cell + exits->step[side];
        if (exits->bit[side] && walk.cells[next] != NO_CELL && !is_open(walk, cell, exits, side) &&
            !is_crossing(walk.maze, next))
            closed[count++] = side;
    }
    if (count == 0 || count_passages(walk, cell) != 1)
        return 0;
    int side = closed[rng_below(rng, count)];
    open_wall(walk, cell, exits, side);
    return cell + exits->step[side];
}

/*
 * The order of random draws: the dead ends are listed in reading order, and below(how many remain)
 * takes one. If it is still a dead end and has walls toward other cells, below(how many) picks one
 * to open. The last of the list then takes its place, unless the cell behind the wall had no
 * passage: that cell is now a dead end, and takes the place instead. This goes on until enough dead
 * ends are gone. One opening can remove two.
 */
bool braid_maze(struct maze *maze, uint32_t percent, struct rng rng, struct error *err)
{
    struct walk walk = walk_of(maze);
    cell_list dead_ends = {0};
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
        if (count_passages(walk, cell) == 1 && !ARRAY_PUSH(dead_ends, (uint32_t)cell, err))
            break;

    int64_t wanted = ((int64_t)dead_ends.count * percent + 50) / 100;
    int64_t removed = 0;
    while (removed < wanted && dead_ends.count > 0) {
        uint32_t *taken = &dead_ends.items[rng_below(&rng, (uint32_t)dead_ends.count)];
        cell_id next = open_dead_end(walk, *taken, &rng);
        int passages = next ? count_passages(walk, next) : 0;
        if (passages == 1) {
            *taken = (uint32_t)next; /* The dead end has only moved on. */
            continue;
        }
        removed += (passages > 0) + (passages == 2); /* With two, `next` was a dead end as well. */
        *taken = dead_ends.items[--dead_ends.count];
    }
    free(dead_ends.items);
    return removed > 0;
}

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

/*
 * The order of random draws: the cells that have at most one passage and hold no end are listed in
 * reading order, and below(how many remain) takes one to fill in. If that makes its neighbour a
 * dead end, the neighbour takes its place in the list. Otherwise the last of the list does.
 */
bool thin_out(struct maze *maze, uint32_t percent, struct rng rng, struct error *err)
{
    struct walk walk = walk_of(maze);
    for (size_t i = 0; i < maze->header.ends.count; i++)
        set_mark(walk, maze_id(maze, maze->header.ends.items[i].spot), MARK_END);
    uint64_t cells = 0;
    cell_list list = {0};
    if (maze->header.board.grid->has_tunnels)
        keep_crossings(walk);
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell)); cells++)
        if (get_mark(walk, cell) == UNMARKED && count_passages(walk, cell) <= 1 &&
            !ARRAY_PUSH(list, (uint32_t)cell, err))
            break;

    /* Even a maze without ends keeps a cell. */
    uint64_t wanted = MIN((cells * percent + 50) / 100, cells - 1);
    for (uint64_t gone = 0; gone < wanted && list.count > 0; gone++) {
        uint32_t *taken = &list.items[rng_below(&rng, (uint32_t)list.count)];
        cell_id next = fill_in(walk, *taken);
        bool is_dead_end =
            next && get_mark(walk, next) == UNMARKED && count_passages(walk, next) == 1;
        *taken = is_dead_end ? (uint32_t)next : list.items[--list.count];
    }
    maze_clear_marks(maze);
    free(list.items);
    return !err->failed;
}
