/* Shows frames on the terminal and reads keys between them, for the game and the animation. */
#include "play_command.h"

#include "src/play/game.h"

#include <ctype.h>
#include <unistd.h>

/* The clock and the window's size are checked this often. */
enum { TICK_MILLISECONDS = 100 };

enum { FILM_SECONDS = 5, FRAME_MILLISECONDS = 30 };

const struct setting play_option_table[] = {
    {"fog", "N", "show only what is within N moves", SETTING_NUMBER, .least = 1, MAX_SIDE_LENGTH},
    {0},
};

/* Begins a blank frame of the window's current size. Returns false on failure. */
static bool stage_begin(struct stage *stage)
{
    struct terminal *terminal = &stage->terminal;
    if (terminal->out.err->failed || !terminal_take(terminal))
        return false;
    struct window window = terminal_window(terminal);
    stage->screen.has_color = terminal->has_color;
    stage->screen.is_known &= !terminal_was_cleared();
    return screen_begin(&stage->screen, window.width, window.height, terminal->out.err);
}

/*
 * Shows the frame and waits for a key. Returns the key, NO_KEY if none came in time, or KEYS_ENDED
 * if the terminal can no longer be used.
 */
static int stage_show(struct stage *stage, int milliseconds)
{
    screen_show(&stage->screen, &stage->terminal.out);
    return sink_flush(&stage->terminal.out) ? terminal_key(&stage->terminal, milliseconds)
                                            : KEYS_ENDED;
}

void stage_free(struct stage *stage)
{
    terminal_close(&stage->terminal);
    free(stage->screen.glyphs.items);
}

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

static void show_film(struct animation *animation)
{
    struct stage *stage = animation->stage;
    double began = seconds_now();
    for (double share = 0; share < 1 && stage_begin(stage);) {
        share = (seconds_now() - began) / FILM_SECONDS;
        film_draw(&animation->film, &stage->screen, share);
        if (stage_show(stage, FRAME_MILLISECONDS) != NO_KEY)
            break;
    }
    terminal_give_back(&stage->terminal);
}

static bool next_maze(struct source *source)
{
    struct animation *animation = HOLDER_OF(source, struct animation, source);
    struct generator *generator = animation->generator;
    film_rewind(&animation->film);
    /* Flush the previous maze to the normal screen before the next film covers it. */
    if (!generator->source.next_maze(&generator->source) || !sink_flush(&animation->cli->out) ||
        !film_prepare(&animation->film, &generator->maze, animation->solves))
        return false;
    show_film(animation);
    return !source->err->failed;
}

static const uint8_t *next_row(struct source *source)
{
    struct source *mazes = &HOLDER_OF(source, struct animation, source)->generator->source;
    return mazes->next_row(mazes);
}

struct source *animation_start(struct animation *animation)
{
    const struct recipe *recipe = animation->generator->recipe;
    struct error *err = &animation->cli->err;
    if (!recipe->outline.board.grid->is_plain)
        fail(err, "--animate needs the square grid, not %s", recipe->outline.board.grid->id.name);
    if (recipe->algorithm->is_imperfect)
        fail(err, "--animate needs an algorithm for perfect mazes, not %s",
             recipe->algorithm->id.name);
    animation->source = animation->generator->source;
    animation->source.next_maze = next_maze;
    animation->source.next_row = next_row;
    return err->failed ? NULL : &animation->source;
}
