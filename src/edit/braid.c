/*
 * The order of random draws: the dead ends are listed in reading order, and below(how many remain)
 * takes one. If it is still a dead end and has walls toward other cells, below(how many) picks one
 * to open. The last of the list then takes its place, unless the cell behind the wall had no
 * passage: that cell is now a dead end, and takes the place instead. This goes on until enough dead
 * ends are gone. One opening can remove two.
 */
#include "braid.h"

/*
 * Lists the sides that are walls toward other cells, and returns how many there are. Tunnels and
 * stairs are never added, and a crossing, which has a tunnel under it, keeps its walls.
 */
static uint32_t list_closed_sides(struct walk walk, cell_id cell, const struct exits *exits,
                                  int sides[MAX_SIDES])
{
    uint32_t count = 0;
    for (int side = 0; side < walk.maze->header.board.grid->wall_sides; side++) {
        sides[count] = side;
        cell_id next = cell + exits->step[side];
        count += exits->bit[side] && walk.cells[next] != NO_CELL &&
                 !is_open(walk, cell, exits, side) && !is_crossing(walk.maze, next);
    }
    return count;
}

/* Returns the cell that it joined the dead end to, or 0 if it opened no wall. */
static cell_id open_dead_end(struct walk walk, cell_id cell, struct rng *rng)
{
    const struct exits *exits = exits_at(walk, cell);
    int closed[MAX_SIDES] = {0};
    uint32_t count = list_closed_sides(walk, cell, exits, closed);
    if (count == 0 || count_passages(walk, cell) != 1)
        return 0;
    int side = closed[rng_below(rng, count)];
    open_wall(walk, cell, exits, side);
    return cell + exits->step[side];
}

bool braid_maze(struct braid *braid, struct maze *maze, uint32_t percent, struct error *err)
{
    struct walk walk = walk_of(maze);
    cell_list *dead_ends = &braid->dead_ends;
    dead_ends->count = 0;
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
        if (count_passages(walk, cell) == 1 && !ARRAY_PUSH(*dead_ends, (uint32_t)cell, err))
            return false;

    int64_t wanted = ((int64_t)dead_ends->count * percent + 50) / 100;
    int64_t removed = 0;
    while (removed < wanted && dead_ends->count > 0) {
        uint32_t *taken = &dead_ends->items[rng_below(&braid->rng, (uint32_t)dead_ends->count)];
        cell_id next = open_dead_end(walk, *taken, &braid->rng);
        int passages = next ? count_passages(walk, next) : 0;
        if (passages == 1) {
            *taken = (uint32_t)next; /* The dead end has only moved on. */
            continue;
        }
        removed += (passages > 0) + (passages == 2); /* With two, `next` was a dead end as well. */
        *taken = dead_ends->items[--dead_ends->count];
    }
    braid->opened_any = removed > 0;
    return true;
}
