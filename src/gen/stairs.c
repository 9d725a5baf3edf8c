/*
 * Adds the stairs between floors. Every floor but the last gets the same number of stairs up, at
 * least one, and no cell gets two.
 *
 * Random draws: floor by floor, each cell without stairs draws in reading order. It gets stairs up
 * if below(such cells left) is less than the number of stairs left to place.
 */
#include "hidden_passages.h"

#include "src/maze/sets.h"

bool add_stairs(struct hidden_passages *work)
{
    struct maze *maze = work->maze;
    const struct board *board = &maze->header.board;
    struct walk walk = walk_of(maze);
    if (!start_cell_sets(work))
        return false;
    uint32_t area = board->width * (uint32_t)floor_height(board);
    cell_id rise = (cell_id)floor_height(board) * maze->stride;
    /* Each flight of stairs takes two cells, so the percentage is divided by 200 and not by 100. */
    uint64_t shares = 200 * (uint64_t)(board->floors - 1);
    uint64_t stairs = ((uint64_t)area * board->floors * work->percent + shares / 2) / shares;
    stairs = MIN(MAX(stairs, work->least_stairs), area / 2);
    for (uint32_t floor = 0; floor + 1 < board->floors; floor++) {
        uint32_t free_cells = area - (floor > 0 ? (uint32_t)stairs : 0);
        cell_id cell = maze_id(maze, (struct spot){0, 0}) + floor * rise;
        for (uint64_t left = stairs; left > 0; cell++) {
            if (get_mark(walk, cell) != UNMARKED || rng_below(&work->rng, free_cells--) >= left)
                continue;
            walk.cells[cell] ^= WALL_UPSTAIRS;
            set_mark(walk, cell, MARK_ENTRANCE);
            set_mark(walk, cell + rise, MARK_ENTRANCE);
            join_sets(work->sets.items, (uint32_t)cell, (uint32_t)(cell + rise));
            left--;
        }
    }
    make_perfect_again(work, (uint64_t)area * board->floors - stairs * (board->floors - 1));
    return true;
}
