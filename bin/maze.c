#include "src/commands/animation.h"
#include "src/commands/gen_command.h"
#include "src/commands/play_command.h"
#include "src/commands/render_command.h"

static const struct program program = {
    .name = "maze",
    .operands = GEN_OPERANDS,
    .summary = "Make a maze and draw it: maze-gen and maze-render in one.",
    .example = "maze 15 10 --seed 42 --solve",
    .trouble = EXIT_FAILURE};

enum { OPT_ANIMATE, OPT_PLAY };

static const struct cli_option options[] = {
    [OPT_ANIMATE] = {"animate", 0, NULL,
                     .help = "first show it being carved, and with --solve solved",
                     .heading = "in the terminal"},
    [OPT_PLAY] = {"play", 0, NULL, .help = "walk through it instead, as in maze-play"},
    {0},
};

struct command {
    struct gen_command gen;
    struct render_command render;
    struct play_command play;
    bool animates, plays;
    struct stage stage;
    struct animation animation;
};

static void set_option(void *settings, const struct given *given)
{
    struct command *command = settings;
    *(given->index == OPT_ANIMATE ? &command->animates : &command->plays) = true;
}

/* Opens the terminal for --play or --animate. A maze to play fits the window by default. */
static bool prepare_terminal(struct command *command, struct cli *cli)
{
    const struct cli_option *drawing_option = command->render.job.first_option;
    if (command->play.fog && !command->plays)
        return fail(&cli->err, "--fog needs --play");
    if (command->plays && (command->animates || drawing_option))
        return fail(&cli->err, "--%s does not apply to --play",
                    command->animates ? "animate" : drawing_option->name);
    if (!command->plays && !command->animates)
        return true;
    if (!terminal_open(&command->stage.terminal, command->plays ? "--play" : "--animate",
                       &cli->err))
        return false;
    struct window window = terminal_window(&command->stage.terminal);
    struct spot room = cells_in_window(window.width, window.height);
    /* An animation keeps the usual size, since it must show the maze that the seed always gives. */
    if (command->plays)
        command->gen.recipe.usual_size = (struct spot){MAX(room.x, 3), MAX(room.y, 3)};
    command->gen.recipe.watcher = command->animates ? &command->animation.film.watcher : NULL;
    return true;
}

static void run(struct command *command, struct cli *cli)
{
    struct source *mazes = gen_start(&command->gen, cli);
    if (mazes && command->plays) {
        play_all(&command->play, mazes, &command->stage, cli);
        return;
    }
    command->animation.solves = command->render.job.plan.finds_route;
    if (mazes && command->animates)
        mazes = animation_start(&command->animation);
    /* Asked now, so that a refusal need not wait for a large maze to be carved. */
    if (mazes && job_plan_accepts(&command->render.job.plan, mazes))
        jobs_run(&command->render.job, mazes, cli);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct command command = {.animation = {.film = film_new(&cli.err),
                                            .generator = &command.gen.generator,
                                            .stage = &command.stage,
                                            .cli = &cli}};
    const struct option_group groups[] = {gen_options(&command.gen),
                                          {options, set_option, .settings = &command},
                                          play_options(&command.play),
                                          render_options(&command.render),
                                          picture_options(&command.render),
                                          page_options(&command.render),
                                          {0}};
    command.gen.always_tells_seed = true;
    if (cli_start(&cli, &program, groups, argc, argv) && render_start(&command.render, &cli) &&
        prepare_terminal(&command, &cli))
        run(&command, &cli);
    stage_free(&command.stage);
    film_free(&command.animation.film);
    gen_free(&command.gen);
    render_free(&command.render);
    return cli_finish(&cli);
}
