/* maze-grade: replays someone's answers in their mazes, and says which are right. */
#include "src/cli/input.h"
#include "src/grade/grade.h"

static const struct program program = {
    .name = "maze-grade",
    .operands = "ANSWERS [FILE...]",
    .summary = "Grade a line of ANSWERS for each maze. Exit 1 if any is wrong, 2 on an error.",
    .example = "maze-gen 5 5 -n 3 > a.maze; maze-solve a.maze | maze-grade - a.maze",
    .trouble = EXIT_TROUBLE};

#define FLAG(name) SETTING_FLAG, .offset = offsetof(struct grader, name)

static const struct setting options[] = {
    {"replies", NULL, "each line is a model's whole reply, as a JSON string", FLAG(replies)},
    {"row-first", NULL, "cells are (row, column), not X,Y", FLAG(row_first)},
    {"summary", NULL, "count the verdicts instead", FLAG(summary)},
    {0},
};

/* Opens the file that the first operand names, and leaves only the files of mazes as operands. */
static bool open_answers(struct files *file, struct lines *answers, struct cli *cli)
{
    if (cli->operand_count == 0)
        return fail(&cli->err, "name the file of answers");
    *file = (struct files){.paths = (const char *const *)cli->operands, .count = 1, .cli = cli};
    cli->operands++;
    cli->operand_count--;
    bool mazes_use_stdin = cli->operand_count == 0;
    for (int i = 0; i < cli->operand_count; i++)
        mazes_use_stdin |= strcmp(cli->operands[i], "-") == 0;
    if (mazes_use_stdin && strcmp(file->paths[0], "-") == 0)
        return fail(&cli->err, "the answers and the mazes cannot both come from stdin");
    if (!files_protect(file, cli) || !files_open_next(file, &cli->err))
        return false;
    *answers = lines_of_file(file, &cli->err);
    return true;
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct files answer_file = {0};
    struct lines answers = {0};
    struct grader grader = {0};
    const struct option_group groups[] = {{options, .values = &grader}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) &&
        open_answers(&answer_file, &answers, &cli) && input_from_operands(&input, &cli)) {
        while (input.source.next_maze(&input.source))
            grader_add(&grader, &input.source, &answers, &cli.out);
        if (!cli.err.failed)
            grader_finish(&grader, &answers, &cli.out);
        cli.answered_no = grader.wrong > 0;
    }
    files_close(&answer_file);
    lines_free(&answers);
    grader_free(&grader);
    input_free(&input);
    return cli_finish(&cli);
}
