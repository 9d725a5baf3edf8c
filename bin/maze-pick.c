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

struct command {
    struct picker picker;
    ARRAY(const char *) excluded;
};

static bool add_excluded(const struct setting *setting, void *values, const char *word,
                         struct error *err)
{
    (void)setting;
    struct command *command = values;
    command->picker.excludes = true;
    return ARRAY_PUSH(command->excluded, word, err);
}

#define FIELD(name) .offset = offsetof(struct command, picker.name)

static const struct setting options[] = {
    {"exclude", "FILE", "drop mazes that FILE holds; may repeat", SETTING_OTHER,
     .parse = add_excluded},
    {"unique", NULL, "drop mazes that came earlier", SETTING_FLAG, FIELD(unique)},
    {"symmetry", NULL, "for both, a turn or a reflection is the same maze", SETTING_FLAG,
     FIELD(symmetry)},
    {"sort", "COLUMN", "order by a column, smallest first", SETTING_ROW, FIELD(sort),
     .choices = column_table},
    {"reverse", NULL, "largest first", SETTING_FLAG, FIELD(reverse)},
    {"take", "N", "keep the first N", SETTING_WIDE_NUMBER, FIELD(take), 1},
    {"spread", "N", "keep N, evenly spaced from first to last", SETTING_WIDE_NUMBER, FIELD(spread),
     1},
    {0},
};

/* Gives the conditions among the operands to the picker, and leaves only the files. */
static bool take_conditions(struct picker *picker, struct cli *cli)
{
    int files = 0;
    for (int i = 0; i < cli->operand_count; i++) {
        struct condition condition;
        if (!is_condition(cli->operands[i]))
            cli->operands[files++] = cli->operands[i];
        else if (!condition_parse(&condition, cli->operands[i], &cli->err) ||
                 !ARRAY_PUSH(picker->conditions, condition, &cli->err))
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
    const struct option_group groups[] = {{options, .values = &command}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && picker_check(&command.picker, &cli.err) &&
        take_conditions(&command.picker, &cli) && input_from_operands(&input, &cli) &&
        read_excluded(&command, &cli) && picker_run(&command.picker, &input.source, &cli.out))
        report_shortfall(&command.picker, &cli);
    picker_free(&command.picker);
    free(command.excluded.items);
    input_free(&input);
    return cli_finish(&cli);
}
