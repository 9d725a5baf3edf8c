/* maze-check: says whether each maze has a property, such as being perfect. */
#include "src/analysis/check.h"
#include "src/cli/input.h"

static const struct program program = {
    .name = "maze-check",
    .operands = "[FILE...]",
    .summary = "Check that mazes are correct. Exit 0 if all are, 1 if not, 2 on an error.",
    .example = "maze-gen 15 10 -n 1000 | maze-check",
    .trouble = EXIT_TROUBLE};

struct command {
    struct checker checker;
    bool quiet;
};

static const struct setting options[] = {
    {"require", "NAME", "what to prove (default perfect)", SETTING_ROW,
     offsetof(struct command, checker.property), .choices = property_table},
    {"quiet", NULL, "print no verdicts", SETTING_FLAG, offsetof(struct command, quiet),
     .letter = 'q'},
    {0},
};

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct command command = {0};
    struct checker *checker = &command.checker;
    const struct option_group groups[] = {{options, .values = &command}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && input_from_operands(&input, &cli)) {
        checker->verdicts = command.quiet ? NULL : &cli.out;
        while (input.source.next_maze(&input.source))
            check_maze(checker, &input.source);
        if (!cli.err.failed)
            check_summarise(checker);
        cli.answered_no = checker->failures > 0;
    }
    checker_free(checker);
    input_free(&input);
    return cli_finish(&cli);
}
