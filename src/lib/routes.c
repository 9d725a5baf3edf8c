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

/* Counts the cells on the way to each one that was reached. Each comes after the cell before it. */
static ALWAYS_INLINE void count_cells_to(struct walk walk, const cell_list *reached,
                                         int32_t *restrict counts)
{
    const uint32_t *cells = reached->items;
    counts[cells[0]] = 1;
    for (size_t i = 1, count = reached->count; i < count; i++)
        counts[cells[i]] = counts[search_step_back(walk, cells[i])] + 1;
}

static void find_distances(struct maze *maze, cell_id from, int32_t *restrict distances,
                           struct error *err)
{
    struct search search = {.keeps_cells = true};
    int32_t *counts = allocate(maze->cells.count, sizeof *counts, err); /* by cell id */
    if (counts && search_from(&search, maze, from, err) && search_run(&search, maze, err)) {
        WALK(maze, count_cells_to, &search.queue, counts);
        for (int32_t y = 0; y < maze_height(maze); y++) {
            const int32_t *row = counts + maze_id(maze, (struct spot){0, y});
            for (size_t x = 0, width = maze->header.board.width; x < width; x++)
                *distances++ = row[x] - 1;
        }
    }
    maze_clear_marks(maze);
    free(search.queue.items);
    free(counts);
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
    if (capacity < places)
        fail(&err, "%zu distances do not fit in an array of %zu", places, capacity);
    else
        find_distances(maze, maze_id(maze, (struct spot){from.x, from.y}), distances, &err);
    return report(&err, NULL, error);
}
