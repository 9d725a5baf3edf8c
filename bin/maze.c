#include "src/commands/gen_command.h"
#include "src/commands/jobs.h"
#include "src/commands/play_command.h"

static const struct program program = {
    .name = "maze",
    .operands = GEN_OPERANDS,
    .summary = "Make a maze and draw it: maze-gen and maze-render in one.",
    .example = "maze 15 10 --seed 42 --solve",
    .trouble = EXIT_FAILURE};

struct command {
    struct gen_command gen;
    struct renderer renderer;
    struct job_command render;
    int fog;
    bool animates, plays;
    struct stage stage;
    struct animation animation;
};

#define FLAG(name) SETTING_FLAG, .offset = offsetof(struct command, name)

static const struct setting options[] = {
    {"animate", NULL, "first show it being carved, and with --solve solved", FLAG(animates),
     .heading = "in the terminal"},
    {"play", NULL, "walk through it instead, as in maze-play", FLAG(plays)},
    {0},
};

/* Opens the terminal for --play or --animate. A maze to play fits the window by default. */
static bool prepare_terminal(struct command *command, struct cli *cli)
{
    const struct setting *drawing_option = command->render.job.first_given;
    if (command->fog && !command->plays)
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
        play_all(command->fog, mazes, &command->stage, cli);
        return;
    }
    command->animation.solves = command->render.job.finds_route;
    if (mazes && command->animates)
        mazes = animation_start(&command->animation);
    /* Asked now, so that a refusal need not wait for a large maze to be carved. */
    if (mazes && job_accepts(&command->render.job, mazes))
        jobs_run(&command->render, mazes, cli);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct command command = {.animation = {.film = film_new(&cli.err),
                                            .generator = &command.gen.generator,
                                            .stage = &command.stage,
                                            .cli = &cli}};
    command.render = render_command(&command.renderer);
    const struct option_group groups[] = {
        GEN_GROUPS(command.gen),
        {options, .values = &command},
        {play_option_table, .values = &command.fog},
        {render_output_options, &command.render, &command.render.job},
        {render_setting_table, &command.renderer, &command.render.job},
        {0}};
    command.gen.always_tells_seed = true;
    if (cli_start(&cli, &program, groups, argc, argv) && render_start(&command.render, &cli) &&
        prepare_terminal(&command, &cli))
        run(&command, &cli);
    stage_free(&command.stage);
    film_free(&command.animation.film);
    gen_free(&command.gen);
    renderer_free(&command.renderer);
    return cli_finish(&cli);
}
