/* Pairs each maze with its line of the answers, and writes the verdicts as a table. */
#include "grader.h"

#include <inttypes.h>

/* Writes a number, or a dash if there is none, and then the character that ends the field. */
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

/* A larger maze may have a longer answer. The limit must be a whole number of MiB. */
static size_t longest_answer(const struct maze *maze)
{
    enum { BYTES_A_CELL = 32 };
    return MIB * (1 + maze->cells.count / (MIB / BYTES_A_CELL));
}

bool grader_add(struct grader *grader, struct source *source, struct lines *answers,
                struct sink *out)
{
    if (!maze_load(&grader->maze, source))
        return false;
    if (!require_ends(source->header, source->err))
        return source_locate(source);
    answers->limit = longest_answer(&grader->maze);
    if (!lines_next(answers))
        return fail_at(answers->err, answers->name, 0,
                       "has %" PRIu64 " line%s, and there are more mazes", answers->number,
                       plural(answers->number));
    if (!route_find(&grader->route, &grader->maze, source->err))
        return false;
    struct grade grade = grade_answer(answers->text, &grader->maze, &grader->route);
    grader->counts[grade.verdict]++;
    grader->wrong += !verdict_is_correct(grade.verdict);
    if (!grader->summary)
        put_row(out, answers->number, grade, &grader->route);
    return !out->err->failed;
}

static void put_summary(const struct grader *grader, struct sink *out)
{
    put_text(out, "verdict\tcount\n");
    for (int verdict = 0; verdict < VERDICTS; verdict++)
        put_format(out, "%s\t%" PRIu64 "\n", verdict_names[verdict], grader->counts[verdict]);
}

bool grader_finish(const struct grader *grader, struct lines *answers, struct sink *out)
{
    uint64_t mazes = answers->number;
    /* Blank lines may follow the last answer, since text editors often add them. */
    while (lines_next(answers))
        if (answers->length > 0)
            return LINES_FAIL(answers, "an answer too many: the mazes ended after %" PRIu64, mazes);
    if (answers->err->failed)
        return false;
    if (grader->summary)
        put_summary(grader, out);
    return !out->err->failed;
}

void grader_free(struct grader *grader)
{
    maze_release(&grader->maze);
    route_free(&grader->route);
}
