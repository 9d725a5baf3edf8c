/* Plays the film of each generated maze in the terminal, for the --animate option. */
#include "animation.h"

#define FILM_SECONDS 5.0

enum { FRAME_MILLISECONDS = 30 };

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
