/* The library's calls that find routes and distances. */
#include "results.h"

#include "src/analysis/route.h"

/* Returns a new array of the cells on a route, both ends included, or null if memory runs out. */
static struct maze_cell *list_cells(const struct route *route, const struct board *board,
                                    struct error *err)
{
    struct maze_cell *cells = allocate(route->moves.count + 1, sizeof *cells, err);
    if (!cells)
        return NULL;
    struct spot spot = route->start;
    cells[0] = (struct maze_cell){spot.x, spot.y};
    for (size_t i = 0; i < route->moves.count; i++) {
        spot = board_across(board, spot, route->moves.items[i]);
        cells[i + 1] = (struct maze_cell){spot.x, spot.y};
    }
    return cells;
}

/* Hands over the cells of a route if one was found, and frees the route. */
static struct maze_cell *finish_route(struct route *route, const struct maze *maze, size_t *count,
                                      struct error *err, struct maze_error *error)
{
    struct maze_cell *cells =
        route->found && !err->failed ? list_cells(route, &maze->header.board, err) : NULL;
    if (count)
        *count = cells ? route->moves.count + 1 : 0;
    route_free(route);
    report(err, NULL, error);
    return cells;
}

struct maze_cell *maze_solve(struct maze *maze, size_t *count, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    struct route route = {0};
    if (require(maze, "maze", &err) && require(count, "pointer to the count", &err) &&
        require_ends(&maze->header, &err)) {
        route_find(&route, maze, &err);
        maze_clear_marks(maze);
    }
    return finish_route(&route, maze, count, &err, error);
}

struct maze_cell *maze_route(struct maze *maze, struct maze_cell from, struct maze_cell to,
                             size_t *count, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    struct route route = {.start = {from.x, from.y}, .search.keeps_cells = true};
    if (require_cell(maze, from.x, from.y, &err) && require_cell(maze, to.x, to.y, &err) &&
        require(count, "pointer to the count", &err)) {
        if (search_from(&route.search, maze, maze_id(maze, (struct spot){to.x, to.y}), &err))
            route_search(&route, maze, &err);
        search_clear_marks(&route.search, maze);
    }
    return finish_route(&route, maze, count, &err, error);
}

static size_t place_in_rows(const struct maze *maze, cell_id cell)
{
    struct spot spot = maze_spot(maze, cell);
    return (size_t)spot.y * maze->header.board.width + (size_t)spot.x;
}

/* The search lists each cell after the one from which it was reached. */
static ALWAYS_INLINE void store_distances(struct walk walk, const cell_list *reached,
                                          int32_t *distances)
{
    distances[place_in_rows(walk.maze, reached->items[0])] = 0;
    for (size_t i = 1; i < reached->count; i++) {
        cell_id cell = reached->items[i];
        distances[place_in_rows(walk.maze, cell)] =
            distances[place_in_rows(walk.maze, search_step_back(walk, cell))] + 1;
    }
}

bool maze_distances(struct maze *maze, struct maze_cell from, int32_t *distances, size_t capacity,
                    struct maze_error *error)
{
    struct error err;
    error_start(&err);
    if (!require_cell(maze, from.x, from.y, &err) ||
        !require(distances, "array of distances", &err))
        return report(&err, NULL, error);
    size_t places = (size_t)maze_width(maze) * (size_t)maze_height(maze);
    struct search search = {.keeps_cells = true};
    if (capacity < places) {
        fail(&err, "%zu distances do not fit in an array of %zu", places, capacity);
    } else if (search_from(&search, maze, maze_id(maze, (struct spot){from.x, from.y}), &err) &&
               search_run(&search, maze, &err)) {
        memset(distances, -1, places * sizeof *distances);
        WALK(maze, store_distances, &search.queue, distances);
    }
    search_clear_marks(&search, maze);
    free(search.queue.items);
    return report(&err, NULL, error);
}
