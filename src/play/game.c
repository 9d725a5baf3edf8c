/* Moves the player, lifts the fog, gives hints and writes the status line. */
#include "game.h"

#include <inttypes.h>
#include <stdio.h>

enum { HINT_CELLS = 5 };

/* Lights the cells within `fog` moves of the player, and darkens those that were lit before. */
static void light_up(struct game *game, struct error *err)
{
    struct walk walk = walk_of(game->maze);
    uint8_t *shows = game->view.shows;
    cell_list *lit = &game->lit;
    while (lit->count > 0)
        shows[lit->items[--lit->count]] &= (uint8_t)~LIT;
    if (ARRAY_PUSH(*lit, (uint32_t)maze_id(game->maze, game->player), err))
        shows[lit->items[0]] |= LIT;
    for (size_t depth = 0, head = 0; depth < game->fog && head < lit->count; depth++) {
        for (size_t end = lit->count; head < end; head++) {
            cell_id cell = lit->items[head];
            const struct exits *exits = exits_at(walk, cell);
            for (int side = 0; side < walk.sides; side++) {
                cell_id next = cell + exits->step[side];
                if (is_open(walk, cell, exits, side) && !(shows[next] & LIT) &&
                    ARRAY_PUSH(*lit, (uint32_t)next, err))
                    shows[next] |= LIT;
            }
        }
    }
}

static void arrive(struct game *game, struct spot spot, struct error *err)
{
    game->view.shows[maze_id(game->maze, game->player)] &= (uint8_t)~AT_PLAYER;
    game->view.shows[maze_id(game->maze, spot)] |= AT_PLAYER | TRODDEN;
    game->player = spot;
    game->shows_hint = false;
    if (game->fog)
        light_up(game, err);
}

bool game_start(struct game *game, struct maze *maze, uint32_t fog, struct error *err)
{
    const struct header *header = &maze->header;
    *game = (struct game){.maze = maze, .fog = fog};
    if (!header->board.grid->has_squares)
        return fail(err, "only mazes of squares can be played, not %s",
                    header->board.grid->id.name);
    if (missing_end(header))
        return fail(err, "the maze has %s: pipe it through maze-edit " SETTING("ends") " longest",
                    missing_end(header));
    /* One search from the goals marks each cell with its next move, which hints use. */
    for (size_t i = 0; i < header->placed.count; i++)
        if (header->placed.items[i].role == GOAL)
            search_from(&game->walk.search, maze, maze_id(maze, header->placed.items[i].spot), err);
    if (err->failed || !search_run(&game->walk.search, maze, err) ||
        !view_start(&game->view, maze, fog ? 0 : LIT, err))
        return false;
    game->player = game->walk.start = header_end(header, START)->spot;
    game->has_route = mark_of(maze_at(maze, game->player)) != UNMARKED;
    game->fewest_moves = search_steps(maze, game->player);
    arrive(game, game->player, err);
    return !err->failed;
}

void game_move(struct game *game, int side, struct error *err)
{
    const struct board *board = &game->maze->header.board;
    side = side < SQUARE_SIDES || board->grid->has_floors ? way_on(game->maze, game->player, side)
                                                          : NO_SIDE;
    if (side != NO_SIDE && ARRAY_PUSH(game->walk.moves, (uint8_t)side, err))
        arrive(game, board_across(board, game->player, side), err);
}

bool game_is_won(const struct game *game)
{
    return game->view.shows[maze_id(game->maze, game->player)] & AT_GOAL;
}

/* While a hint is on, marks the next few cells of the route. A second call clears them. */
static void toggle_hint(struct game *game)
{
    struct spot spot = game->player;
    for (int i = 0, mark; game->shows_hint && game->has_route && i < HINT_CELLS &&
                          (mark = mark_of(maze_at(game->maze, spot))) != MARK_END;
         i++) {
        spot = board_across(&game->maze->header.board, spot, marked_side(mark));
        game->view.shows[maze_id(game->maze, spot)] ^= ON_ROUTE;
    }
}

static const char *advice(const struct game *game)
{
    static const char *const ways[] = {"hint: go north",    "hint: go east",
                                       "hint: go south",    "hint: go west",
                                       "hint: go upstairs", "hint: go downstairs"};
    const struct board *board = &game->maze->header.board;
    if (!game->shows_hint)
        return board->grid->has_floors ? "< up  > down  ? hint  n next  q quit"
                                       : "arrows move  ? hint  n next  q quit";
    if (!game->has_route)
        return "there is no way to the goal";
    int side = marked_side(mark_of(maze_at(game->maze, game->player)));
    return ways[(unsigned)side % (board->grid->has_floors ? COUNT_OF(ways) : SQUARE_SIDES)];
}

void game_draw(struct game *game, struct screen *screen, uint64_t seconds)
{
    const struct board *board = &game->maze->header.board;
    toggle_hint(game);
    view_draw(&game->view, screen, game->player);
    toggle_hint(game);

    char floor[40] = "";
    char verdict[80];
    char status[200];
    size_t moves = game->walk.moves.count;
    if (board->grid->has_floors)
        snprintf(floor, sizeof floor, "floor %d of %" PRIu32 "  ",
                 (int)(game->player.y / floor_height(board) + 1), board->floors);
    if (moves == game->fewest_moves)
        snprintf(verdict, sizeof verdict, "Solved, by a shortest route!  n next  q quit");
    else
        snprintf(verdict, sizeof verdict, "Solved! The shortest route has %zu.  n next  q quit",
                 game->fewest_moves);
    snprintf(status, sizeof status, "%zu move%s  %" PRIu64 ":%02d  %s%s", moves, plural(moves),
             seconds / 60, (int)(seconds % 60), game_is_won(game) ? "" : floor,
             game_is_won(game) ? verdict : advice(game));
    screen_put(screen, 0, screen->height - 1, status, game_is_won(game) ? PLAYER_TINT : PLAIN_TINT);
}

void game_free(struct game *game)
{
    free(game->view.shows);
    free(game->lit.items);
    route_free(&game->walk);
}
