/* maze-play lets the user walk through each maze of its input in the terminal. */
#include "src/cli/input.h"
#include "src/commands/play_command.h"

static const struct program program = {
    .name = "maze-play",
    .operands = "[FILE...]",
    .summary = "Walk through mazes in the terminal. Arrows, WASD or hjkl move; ? hints; q quits.",
    .example = "maze-gen -g weave 19 11 -n 5 | maze-play",
    .trouble = EXIT_FAILURE};

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    int fog = 0;
    struct stage stage = {0};
    const struct option_group groups[] = {{play_option_table, .values = &fog}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && input_from_operands(&input, &cli) &&
        terminal_open(&stage.terminal, "the game", &cli.err))
        play_all(fog, &input.source, &stage, &cli);
    stage_free(&stage);
    input_free(&input);
    return cli_finish(&cli);
}
