/* maze-check: says whether each maze has a property, such as being perfect. */
#include "src/analysis/check.h"
#include "src/cli/input.h"

static const struct program program = {
    .name = "maze-check",
    .operands = "[FILE...]",
    .summary = "Check that mazes are correct. Exit 0 if all are, 1 if not, 2 on an error.",
    .example = "maze-gen 15 10 -n 1000 | maze-check",
    .trouble = EXIT_TROUBLE};

enum { OPT_REQUIRE, OPT_QUIET };

static const struct cli_option options[] = {
    [OPT_REQUIRE] = {"require", 0, "NAME", .help = "what to prove (default perfect)",
                     .choices = property_table},
    [OPT_QUIET] = {"quiet", 'q', NULL, .help = "print no verdicts"},
    {0},
};

static void set_option(void *settings, const struct given *given)
{
    struct checker *checker = settings;
    if (given->index == OPT_REQUIRE)
        checker->property = given_choice(given);
    else
        checker->verdicts = NULL;
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct checker checker = {.verdicts = &cli.out};
    const struct option_group groups[] = {{options, set_option, .settings = &checker}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && input_from_operands(&input, &cli)) {
        while (input.source.next_maze(&input.source))
            check_maze(&checker, &input.source);
        if (!cli.err.failed)
            check_summarise(&checker);
        cli.answered_no = checker.failures > 0;
    }
    checker_free(&checker);
    input_free(&input);
    return cli_finish(&cli);
}
