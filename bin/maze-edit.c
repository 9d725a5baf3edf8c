#include "src/cli/input.h"
#include "src/cli/progress.h"
#include "src/commands/end_options.h"
#include "src/commands/seed.h"
#include "src/edit/editor.h"

static const struct program program = {
    .name = "maze-edit",
    .operands = "[FILE...]",
    .summary = "Change every maze of a stream. The changes are made in the order listed here.",
    .example = "maze-gen 9 9 | maze-edit --rotate 90 --ends anywhere --copies 3",
    .trouble = EXIT_FAILURE};

static const struct cli_option options[] = {
    {"rotate", 0, "DEGREES", .help = "turn it", .choices = rotation_table, .heading = "changes"},
    {"flip", 0, "NAME", .help = "reflect it", .choices = flip_table},
    {"braid", 0, "PERCENT", .help = "turn this share of the dead ends into loops"},
    {"ends", 0, "NAME", .help = "choose a new start and goal", .choices = ends_table},
    {"start", 0, "X,Y[,SIDE]", .help = "start here"},
    {"goal", 0, "X,Y[,SIDE]", .help = "finish here; may repeat"},
    {"sparse", 0, "PERCENT", .help = "fill in this share of the cells, from dead ends"},
    {"mirror", 0, NULL, .help = "join it to its reflection, for two players"},
    {"to-tiles", 0, NULL, .help = "make a cell of each tile of floor"},
    {"corridor", 0, "N", .help = "with corridors N tiles wide (default 1)"},
    {"wall", 0, "N", .help = "and walls N tiles thick (default 1)"},
    {"copies", 0, "N", .help = "write each maze N times, with new random choices",
     .heading = "random choices"},
    {"seed", 's', "N", .help = "the same seed gives the same changes (default random)"},
    {"first", 0, "K", .help = "count the mazes written from K (default 0)"},
    {"quiet", 'q', NULL, .help = "do not print the seed or progress"},
    {0},
};

struct command {
    struct maze_edits settings;
    struct end_options ends;
    uint64_t copies;
    bool seed_given, quiet;
};

/* Takes the options that have no row in edit_settings. */
static void set_option(void *settings, const struct given *given)
{
    struct command *command = settings;
    if (option_is(given, "seed"))
        command->seed_given = given_number(given, 0, UINT64_MAX, &command->settings.seed);
    else if (option_is(given, "copies"))
        given_number(given, 1, UINT64_MAX, &command->copies);
    else if (option_is(given, "quiet"))
        command->quiet = true;
    else
        end_options_add(&command->ends, option_is(given, "start") ? START : GOAL, given);
}

static void run(struct command *command, struct input *input, struct cli *cli)
{
    struct maze_edits *settings = &command->settings;
    struct given_ends ends = end_options_result(&command->ends);
    settings->start = ends.start;
    settings->goals = ends.goals;
    settings->goal_count = ends.goal_count;
    struct edits edits;
    if (!edits_settle(&edits, settings, &cli->err) || !input_from_operands(input, cli))
        return;
    if (command->quiet)
        progress_stop();
    if (edits_need_random_numbers(&edits) && !command->seed_given &&
        draw_seed(&settings->seed, &cli->err) && !command->quiet)
        tell_seed(settings->seed, cli);
    struct edit_batch batch = {settings->seed, settings->first, command->copies};
    edit_stream(&edits, batch, &input->source, &cli->out);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct command command = {.ends.takes_sides = true};
    const struct option_group groups[] = {
        {options, set_option, &command, edit_settings, &command.settings}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv))
        run(&command, &input, &cli);
    free(command.ends.goals.items);
    input_free(&input);
    return cli_finish(&cli);
}
