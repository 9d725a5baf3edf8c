/* maze-pick: passes on the mazes that meet some conditions, in a chosen order. */
#include "src/cli/input.h"
#include "src/pick/pick.h"

static const struct program program = {
    .name = "maze-pick",
    .operands = "[COLUMN=VALUE...] [FILE...]",
    .summary =
        "Pass on the mazes that meet every condition: steps=60, steps=60..90, algorithm=wilson.",
    .example = "maze-gen 20 20 -n 5000 | maze-pick steps=150.. --sort effort --take 20",
    .trouble = EXIT_TROUBLE};

enum { OPT_EXCLUDE, OPT_UNIQUE, OPT_SYMMETRY, OPT_SORT, OPT_REVERSE, OPT_TAKE, OPT_SPREAD };

static const struct cli_option options[] = {
    [OPT_EXCLUDE] = {"exclude", 0, "FILE", .help = "drop mazes that FILE holds; may repeat"},
    [OPT_UNIQUE] = {"unique", 0, NULL, .help = "drop mazes that came earlier"},
    [OPT_SYMMETRY] = {"symmetry", 0, NULL,
                      .help = "for both, a turn or a reflection is the same maze"},
    [OPT_SORT] = {"sort", 0, "COLUMN", .help = "order by a column, smallest first",
                  .choices = column_table},
    [OPT_REVERSE] = {"reverse", 0, NULL, .help = "largest first"},
    [OPT_TAKE] = {"take", 0, "N", .help = "keep the first N"},
    [OPT_SPREAD] = {"spread", 0, "N", .help = "keep N, evenly spaced from first to last"},
    {0},
};

struct command {
    struct picker picker;
    ARRAY(const char *) excluded;
};

static void set_option(void *settings, const struct given *given)
{
    struct command *command = settings;
    struct picker *picker = &command->picker;
    switch (given->index) {
    case OPT_EXCLUDE:
        picker->excludes = true;
        (void)ARRAY_PUSH(command->excluded, given->value, given->err);
        break;
    case OPT_UNIQUE:
        picker->unique = true;
        break;
    case OPT_SYMMETRY:
        picker->symmetry = true;
        break;
    case OPT_SORT:
        picker->sort = given_choice(given);
        break;
    case OPT_REVERSE:
        picker->reverse = true;
        break;
    case OPT_TAKE:
        given_number(given, 1, UINT64_MAX, &picker->take);
        break;
    case OPT_SPREAD:
        given_number(given, 1, UINT64_MAX, &picker->spread);
        break;
    }
}

/* Gives the conditions among the operands to the picker, and leaves only the files. */
static bool take_conditions(struct picker *picker, struct cli *cli)
{
    int files = 0;
    for (int i = 0; i < cli->operand_count; i++) {
        if (!is_condition(cli->operands[i]))
            cli->operands[files++] = cli->operands[i];
        else if (!picker_add_condition(picker, cli->operands[i], &cli->err))
            return false;
    }
    cli->operand_count = files;
    return true;
}

static bool read_excluded(struct command *command, struct cli *cli)
{
    struct files files = {.paths = command->excluded.items, .count = (int)command->excluded.count};
    if (files.count == 0)
        return true;
    /* These files are read to the end before anything is written, so appending to one is safe. */
    if (!stdout_appends() && !files_protect(&files, cli))
        return false;
    struct input input;
    input_start(&input, files, &cli->err);
    bool ok = picker_exclude(&command->picker, &input.source);
    input_free(&input);
    return ok;
}

static void report_shortfall(const struct picker *picker, struct cli *cli)
{
    struct error shortfall = {0};
    cli->answered_no = !picker_found_enough(picker, &shortfall);
    if (cli->answered_no)
        cli_say(cli, shortfall.text);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct command command = {0};
    const struct option_group groups[] = {{options, set_option, .settings = &command}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && picker_check(&command.picker, &cli.err) &&
        take_conditions(&command.picker, &cli) && input_from_operands(&input, &cli) &&
        read_excluded(&command, &cli) && picker_run(&command.picker, &input.source, &cli.out))
        report_shortfall(&command.picker, &cli);
    picker_free(&command.picker);
    free(command.excluded.items);
    input_free(&input);
    return cli_finish(&cli);
}
