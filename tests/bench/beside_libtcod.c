/*
 * Times routes and distances beside libtcod's, on the same dungeons as tiles and between the same
 * random cells, with no diagonal moves. It exits 1 if the two libraries disagree about a length.
 */
#include "src/lib/maze.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>
#include <time.h>

enum { PAIRS = 200, CONTESTS = 2 };

struct dungeon {
    struct maze *maze;
    int side;
    int32_t *distances;
    TCOD_path_t astar;
    TCOD_dijkstra_t dijkstra;
    struct maze_cell cells[2 * PAIRS];
};

/* Each of these returns the moves between two cells. */
typedef int contestant(struct dungeon *dungeon, struct maze_cell from, struct maze_cell to);

static int our_route(struct dungeon *dungeon, struct maze_cell from, struct maze_cell to)
{
    size_t count = 0;
    maze_free_memory(maze_route(dungeon->maze, from, to, &count, NULL));
    return (int)count - 1;
}

static int their_route(struct dungeon *dungeon, struct maze_cell from, struct maze_cell to)
{
    TCOD_path_compute(dungeon->astar, from.x, from.y, to.x, to.y);
    return TCOD_path_size(dungeon->astar);
}

static int our_distances(struct dungeon *dungeon, struct maze_cell from, struct maze_cell to)
{
    maze_distances(dungeon->maze, from, dungeon->distances,
                   (size_t)dungeon->side * (size_t)dungeon->side, NULL);
    return dungeon->distances[to.y * dungeon->side + to.x];
}

static int their_distances(struct dungeon *dungeon, struct maze_cell from, struct maze_cell to)
{
    TCOD_dijkstra_compute(dungeon->dijkstra, from.x, from.y);
    return (int)(TCOD_dijkstra_get_distance(dungeon->dijkstra, to.x, to.y) + 0.5F);
}

/* Returns the microseconds for each call, and adds up the moves. */
static double time_calls(struct dungeon *dungeon, contestant *call, long *moves)
{
    long calls = 0;
    clock_t start = clock();
    for (; clock() - start < CLOCKS_PER_SEC / 4; calls += PAIRS) {
        *moves = 0;
        for (const struct maze_cell *pair = dungeon->cells;
             pair < dungeon->cells + (size_t)2 * PAIRS; pair += 2)
            *moves += call(dungeon, pair[0], pair[1]);
    }
    return 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / (double)calls;
}

static void choose_cells(struct dungeon *dungeon)
{
    uint32_t state = 1;
    for (int i = 0; i < 2 * PAIRS;
         i += maze_has_cell(dungeon->maze, dungeon->cells[i].x, dungeon->cells[i].y)) {
        state = state * 1103515245 + 12345;
        int place = (int)(state >> 8) % (dungeon->side * dungeon->side);
        dungeon->cells[i] = (struct maze_cell){place % dungeon->side, place / dungeon->side};
    }
}

static bool compare_on(int side)
{
    static contestant *const contests[CONTESTS][2] = {{our_route, their_route},
                                                      {our_distances, their_distances}};
    struct maze *cells =
        maze_generate(&(struct maze_options){side / 2, side / 2, 1, .algorithm = "dungeon"}, NULL);
    struct dungeon dungeon = {maze_edit(cells, &(struct maze_edits){.to_tiles = true}, NULL), side,
                              .distances = calloc((size_t)side * (size_t)side, sizeof(int32_t))};
    TCOD_map_t map = TCOD_map_new(side, side);
    for (int i = 0; i < side * side; i++)
        TCOD_map_set_properties(map, i % side, i / side, true,
                                maze_has_cell(dungeon.maze, i % side, i / side));
    dungeon.astar = TCOD_path_new_using_map(map, 0);
    dungeon.dijkstra = TCOD_dijkstra_new(map, 0);
    choose_cells(&dungeon);
    bool agree = true;
    printf("%3d x %-3d", side, side);
    for (int i = 0; i < CONTESTS; i++) {
        long moves[2] = {0, 0};
        double ours = time_calls(&dungeon, contests[i][0], &moves[0]);
        double theirs = time_calls(&dungeon, contests[i][1], &moves[1]);
        printf(" %9.1f %6.1f", ours, theirs / ours);
        agree &= moves[0] == moves[1];
    }
    putchar('\n');
    TCOD_path_delete(dungeon.astar);
    TCOD_dijkstra_delete(dungeon.dijkstra);
    TCOD_map_delete(map);
    free(dungeon.distances);
    maze_free(dungeon.maze);
    maze_free(cells);
    return agree;
}

int main(void)
{
    printf("\n%-9s %9s %6s %9s %6s\n", "tiles", "route", "times", "distances", "times");
    return !(compare_on(41) && compare_on(129) && compare_on(257) && compare_on(513));
}
