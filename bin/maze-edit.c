#include "src/cli/input.h"
#include "src/cli/progress.h"
#include "src/commands/shared_options.h"
#include "src/edit/editor.h"

static const struct program program = {
    .name = "maze-edit",
    .operands = "[FILE...]",
    .summary = "Change every maze of a stream. The changes are made in the order listed here.",
    .example = "maze-gen 9 9 | maze-edit --rotate 90 --ends anywhere --copies 3",
    .trouble = EXIT_FAILURE};

struct command {
    struct maze_edits settings;
    struct end_options ends;
    struct seed_options seeding;
    uint64_t copies;
};

static const struct setting options[] = {
    {"copies", "N", "write each maze N times, with new random choices", SETTING_WIDE_NUMBER,
     .offset = offsetof(struct command, copies), 1},
    {0},
};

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
    struct seed_options *seeding = &command->seeding;
    if (seeding->quiet)
        progress_stop();
    if (edits_need_random_numbers(&edits) && !seeding->was_given && draw_seed(seeding, &cli->err))
        tell_seed(seeding, cli);
    struct edit_batch batch = {seeding->seed, settings->first, command->copies};
    edit_stream(&edits, batch, &input->source, &cli->out);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct command command = {0};
    const struct option_group groups[] = {{edit_settings, .values = &command.settings},
                                          {options, .values = &command},
                                          {seed_option_table, .values = &command.seeding},
                                          {end_option_table, .values = &command.ends},
                                          {0}};
    if (cli_start(&cli, &program, groups, argc, argv))
        run(&command, &input, &cli);
    free(command.ends.goals.items);
    input_free(&input);
    return cli_finish(&cli);
}
