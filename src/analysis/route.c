/* Finds the shortest route with a breadth-first search, and writes it as text. */
#include "route.h"

const char *missing_end(const struct header *header)
{
    if (!header_end(header, START))
        return "no start";
    return header_end(header, GOAL) ? NULL : "no goal";
}

bool require_ends(const struct header *header, struct error *err)
{
    const char *missing = missing_end(header);
    return !missing || fail(err, "the maze has %s", missing);
}

bool route_search(struct route *route, struct maze *maze, struct error *err)
{
    struct walk walk = walk_of(maze);
    cell_id cell = maze_id(maze, route->start);
    route->search.target = cell;
    if (!search_run(&route->search, maze, err))
        return false;
    route->found = get_mark(walk, cell) != UNMARKED;
    for (; route->found && get_mark(walk, cell) != MARK_END; cell = search_step_back(walk, cell))
        if (!ARRAY_PUSH(route->moves, (uint8_t)marked_side(get_mark(walk, cell)), err))
            return false;
    return true;
}

bool route_find(struct route *route, struct maze *maze, struct error *err)
{
    const struct header *header = &maze->header;
    route->found = false;
    route->moves.count = 0;
    if (missing_end(header))
        return true;
    route->start = header_end(header, START)->spot;

    /*
     * The search runs backward from the goals, so its marks lead forward from the start. If several
     * routes are equally short, the order of the goals decides which one is found.
     */
    for (size_t i = 0; i < header->placed.count; i++) {
        const struct end *end = &header->placed.items[i];
        if (end->role == GOAL && !search_from(&route->search, maze, maze_id(maze, end->spot), err))
            return false;
    }
    return route_search(route, maze, err);
}

void route_mark(const struct route *route, struct maze *maze)
{
    maze_clear_marks(maze);
    if (!route->found)
        return;
    struct spot spot = route->start;
    for (size_t i = 0; i < route->moves.count; i++) {
        set_mark(walk_of(maze), maze_id(maze, spot), mark_toward(route->moves.items[i]));
        spot = board_across(&maze->header.board, spot, route->moves.items[i]);
    }
    set_mark(walk_of(maze), maze_id(maze, spot), MARK_END);
}

void route_free(struct route *route)
{
    free(route->moves.items);
    free(route->search.queue.items);
    *route = (struct route){0};
}

void put_route_moves(struct sink *out, const struct route *route, const struct board *board)
{
    struct spot spot = route->start;
    for (size_t i = 0; i < route->moves.count; i++) {
        if (i > 0)
            put_char(out, ' ');
        put_text(out, board_side(board, spot, route->moves.items[i])->name);
        spot = board_across(board, spot, route->moves.items[i]);
    }
}

void put_route_cells(struct sink *out, const struct route *route, const struct board *board,
                     const char *separator)
{
    struct spot spot = route->start;
    put_spot(out, spot);
    for (size_t i = 0; i < route->moves.count; i++) {
        spot = board_across(board, spot, route->moves.items[i]);
        put_text(out, separator);
        put_spot(out, spot);
    }
}
