#include "src/analysis/grade.h"
#include "src/cli/input.h"

#include <inttypes.h>

static const struct program program = {
    .name = "maze-grade",
    .operands = "ANSWERS [FILE...]",
    .summary = "Replay a line of ANSWERS in each maze. Exit 1 if any is wrong, 2 on trouble.",
    .example = "maze-gen 5 5 -n 3 > a.maze; maze-solve a.maze | maze-grade - a.maze",
    .trouble = EXIT_TROUBLE};

static const struct cli_option options[] = {
    {"summary", 0, NULL, .help = "count the verdicts instead"},
    {0},
};

struct grader {
    bool summary;
    const char *path;
    struct files file;
    struct lines answers;
    struct maze maze;
    struct route route;
    uint64_t counts[VERDICTS];
};

static void set_option(void *settings, const struct given *given)
{
    (void)given;
    ((struct grader *)settings)->summary = true;
}

/* Takes ANSWERS off the operands. */
static bool open_answers(struct grader *grader, struct cli *cli)
{
    if (cli->operand_count == 0)
        return fail(&cli->err, "name the file of answers");
    grader->path = *cli->operands++;
    bool mazes_use_stdin = --cli->operand_count == 0;
    for (int i = 0; i < cli->operand_count; i++)
        mazes_use_stdin |= strcmp(cli->operands[i], "-") == 0;
    if (mazes_use_stdin && strcmp(grader->path, "-") == 0)
        return fail(&cli->err, "the answers and the mazes cannot both come from stdin");
    grader->file = (struct files){.paths = &grader->path, .count = 1};
    if (!files_protect(&grader->file, cli) || !files_open_next(&grader->file, &cli->err))
        return false;
    grader->answers =
        (struct lines){.fd = grader->file.fd, .name = grader->file.name, .err = &cli->err};
    return true;
}

static void put_field(struct sink *out, bool exists, uint64_t number, char end)
{
    if (exists)
        put_number(out, number);
    else
        put_char(out, '-');
    put_char(out, end);
}

static void put_row(struct sink *out, uint64_t number, struct grade grade,
                    const struct route *route)
{
    if (number == 1)
        put_text(out, "maze\tverdict\tmoves\tsteps\tat\n");
    put_field(out, true, number, '\t');
    put_text(out, verdict_names[grade.verdict]);
    put_char(out, '\t');
    put_field(out, grade.has_moves, grade.moves, '\t');
    put_field(out, route->found, route->moves.count, '\t');
    put_field(out, grade.at > 0, grade.at, '\n');
}

static bool grade_maze(struct grader *grader, struct source *source, struct cli *cli)
{
    enum { BYTES_A_CELL = 32 };
    struct lines *answers = &grader->answers;
    if (!maze_load(&grader->maze, source))
        return false;
    if (missing_end(source->header))
        return SOURCE_FAIL(source, "the maze has %s", missing_end(source->header));
    answers->limit = MIB * (1 + grader->maze.cells.count / (MIB / BYTES_A_CELL));
    if (!lines_next(answers))
        return fail_at(&cli->err, answers->name, 0,
                       "has %" PRIu64 " line%s, and there are more mazes", answers->number,
                       plural(answers->number));
    if (!route_find(&grader->route, &grader->maze, &cli->err))
        return false;
    struct grade grade = grade_answer(answers->text, &grader->maze, &grader->route);
    grader->counts[grade.verdict]++;
    cli->answered_no |= grade.verdict > LONGER;
    if (!grader->summary)
        put_row(&cli->out, answers->number, grade, &grader->route);
    return true;
}

/* Editors add blank lines at the end. */
static void conclude(struct grader *grader, struct cli *cli)
{
    uint64_t mazes = grader->answers.number;
    while (lines_next(&grader->answers))
        if (grader->answers.length > 0)
            LINES_FAIL(&grader->answers, "an answer too many: the mazes ended after %" PRIu64,
                       mazes);
    if (!grader->summary || cli->err.failed)
        return;
    put_text(&cli->out, "verdict\tcount\n");
    for (int verdict = 0; verdict < VERDICTS; verdict++)
        put_format(&cli->out, "%s\t%" PRIu64 "\n", verdict_names[verdict], grader->counts[verdict]);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct grader grader = {0};
    const struct option_group groups[] = {{options, set_option, .settings = &grader}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && open_answers(&grader, &cli) &&
        input_from_operands(&input, &cli)) {
        while (input.source.next_maze(&input.source))
            grade_maze(&grader, &input.source, &cli);
        if (!cli.err.failed)
            conclude(&grader, &cli);
    }
    files_close(&grader.file);
    lines_free(&grader.answers);
    maze_release(&grader.maze);
    route_free(&grader.route);
    input_free(&input);
    return cli_finish(&cli);
}
