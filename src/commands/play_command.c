/* Runs the game: turns keys into moves, keeps the clock, and reports each result. */
#include "play_command.h"

#include "src/play/game.h"

#include <ctype.h>
#include <unistd.h>

/* The clock and the window's size are checked this often. */
enum { TICK_MILLISECONDS = 100 };

const struct setting play_option_table[] = {
    {"fog", "N", "show only what is within N moves", SETTING_NUMBER, .least = 1, MAX_SIDE_LENGTH},
    {0},
};

static int side_for_key(int key)
{
    static const int keys[][3] = {
        [NORTH] = {KEY_UP, 'w', 'k'},         [EAST] = {KEY_RIGHT, 'd', 'l'},
        [SOUTH] = {KEY_DOWN, 's', 'j'},       [WEST] = {KEY_LEFT, 'a', 'h'},
        [UPSTAIRS] = {KEY_PAGE_UP, '<', ','}, [DOWNSTAIRS] = {KEY_PAGE_DOWN, '>', '.'},
    };
    for (int side = 0; side < (int)COUNT_OF(keys); side++)
        if (key == keys[side][0] || key == keys[side][1] || key == keys[side][2])
            return side;
    return NO_SIDE;
}

/*
 * Writes the player's moves, or a dash for a skipped maze, unless the output is a terminal. It
 * flushes at once, because a signal may end the game later.
 */
static void report(const struct game *game, struct cli *cli)
{
    if (isatty(cli->out.handle))
        return;
    if (game_is_won(game))
        put_route_moves(&cli->out, &game->walk, &game->maze->header.board);
    put_text(&cli->out, game_is_won(game) ? "\n" : "-\n");
    sink_flush(&cli->out);
}

/* Plays one maze. Returns false if the player quits or the terminal fails. */
static bool play(struct game *game, struct stage *stage, struct cli *cli)
{
    double began = seconds_now();
    double seconds = 0;
    for (bool was_won = false; stage_begin(stage);) {
        if (!was_won)
            seconds = seconds_now() - began;
        if (!was_won && (was_won = game_is_won(game)))
            report(game, cli);
        game_draw(game, &stage->screen, (uint64_t)seconds);
        int key = stage_show(stage, TICK_MILLISECONDS);
        key = key < NO_KEY ? tolower(key) : key;
        if (key == 'n' && !was_won)
            report(game, cli);
        if (key == 'q' || key == KEYS_ENDED)
            return false;
        if (key == 'n' || (was_won && (key == ' ' || key == '\n')))
            return true;
        game->shows_hint |= key == '?' && !was_won;
        if (!was_won && side_for_key(key) != NO_SIDE)
            game_move(game, side_for_key(key), &cli->err);
    }
    return false;
}

void play_all(int fog, struct source *source, struct stage *stage, struct cli *cli)
{
    struct maze maze = {0};
    for (bool goes_on = true; goes_on && source->next_maze(source) && maze_load(&maze, source);) {
        struct game game;
        goes_on = game_start(&game, &maze, number_or(fog, 0), &cli->err) ? play(&game, stage, cli)
                                                                         : source_locate(source);
        game_free(&game);
    }
    maze_release(&maze);
}
