/*
 * Makes a map of tiles in which an exact share of the tiles are walls. Every choice of those tiles
 * is equally likely, except that the ends always stay floor.
 *
 * Random draws: each other tile draws in reading order, and becomes a wall if below(tiles left) is
 * less than the number of walls left to place.
 */
#include "src/gen/algorithm.h"

#include "src/edit/to_tiles.h"

bool carve_obstacles(struct carving *carving)
{
    struct maze *maze = carving->maze;
    struct walk walk = walk_of(maze);
    uint32_t tiles = carving->cell_count;
    for (size_t i = 0; i < maze->header.ends.count; i++) {
        cell_id cell = maze_id(maze, maze->header.ends.items[i].spot);
        tiles -= get_mark(walk, cell) == UNMARKED;
        set_mark(walk, cell, MARK_END);
    }
    uint64_t walls = ((uint64_t)carving->cell_count * carving->density + 50) / 100;
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));) {
        if (get_mark(walk, cell) == UNMARKED && rng_below(&carving->rng, tiles--) < walls) {
            walk.cells[cell] = NO_CELL;
            walls--;
        }
    }
    open_all_walls(maze);
    return true;
}
