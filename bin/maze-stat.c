/* maze-stat: measures mazes, and prints the figures as a table. */
#include "src/analysis/stat.h"
#include "src/cli/input.h"

static const struct program program = {
    .name = "maze-stat",
    .operands = "[FILE...]",
    .summary = "Measure mazes, as a table with tabs between the columns.",
    .example = "maze-gen 20 20 -n 1000 | maze-stat --summary",
    .trouble = EXIT_FAILURE};

static const struct setting options[] = {
    {"summary", NULL, "print each figure's count, minimum, mean and maximum", .type = SETTING_FLAG},
    {0},
};

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    bool summary = false;
    const struct option_group groups[] = {{options, .values = &summary}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && input_from_operands(&input, &cli))
        (summary ? stat_summary : stat_table)(&input.source, &cli.out);
    input_free(&input);
    return cli_finish(&cli);
}
