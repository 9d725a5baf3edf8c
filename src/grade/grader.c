/* Pairs each maze with its line of the answers, and writes the verdicts as a table. */
#include "grade.h"

#include "format/base/characters.h"
#include "src/codec/escape.h"
#include "src/codec/json_string.h"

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

/* Writes the word at which a text begins, cut short if it is long. */
static void put_word(struct sink *out, const char *text)
{
    enum { MOST_CHARACTERS = 40, BYTES_A_CHARACTER = 4 };
    char word[MOST_CHARACTERS * BYTES_A_CHARACTER + 1] = {0};
    const char *end = text;
    for (int count = 0; count < MOST_CHARACTERS && *end; count++) {
        if (count > 0 && (skip_separators(end) != end || *end == '.'))
            break;
        utf8_next(&end);
    }
    memcpy(word, text, (size_t)(end - text));
    put_for_table(out, word);
}

static void put_row(struct sink *out, uint64_t number, struct grade grade,
                    const struct route *route)
{
    if (number == 1)
        put_text(out, "maze\tverdict\tmoves\tsteps\tat\tword\n");
    put_field(out, true, number, '\t');
    put_text(out, verdict_names[grade.verdict]);
    put_char(out, '\t');
    put_field(out, grade.has_moves, grade.moves, '\t');
    put_field(out, route->found, route->moves.count, '\t');
    put_field(out, grade.at > 0, grade.at, '\t');
    if (grade.word && *grade.word)
        put_word(out, grade.word);
    else
        put_text(out, grade.reason ? grade.reason : "-");
    put_char(out, '\n');
}

/* A larger maze may have a longer answer. The limit must be a whole number of MiB. */
static size_t longest_answer(const struct maze *maze)
{
    enum { LEAST_MIB = 32, BYTES_A_CELL = 32 };
    return MIB * (LEAST_MIB + maze->cells.count / (MIB / BYTES_A_CELL));
}

/* Returns false at the end or on failure. Even a line that is not text must get its verdict. */
static bool read_line(struct grader *grader, struct lines *answers)
{
    if (answers->number == 0 &&
        (lines_match(answers, 0, "\xff\xfe") || lines_match(answers, 0, "\xfe\xff")))
        return fail_at(answers->err, answers->name, 0, "this is UTF-16, not UTF-8 text");
    answers->takes_any_bytes = true;
    answers->limit = longest_answer(&grader->maze);
    if (!lines_next(answers))
        return false;
    grader->lacks_line_feeds = answers->number == 1 && strchr(answers->text, '\r');
    return true;
}

static bool fail_too_few(const struct grader *grader, struct lines *answers)
{
    return fail_at(answers->err, answers->name, 0,
                   "has %" PRIu64 " line%s, and there are more mazes%s", answers->number,
                   plural(answers->number),
                   grader->lacks_line_feeds ? ": lines must end in LF or CRLF" : "");
}

/* Turns the line last read from a JSON string into the reply that it stands for. */
static bool decode_reply(char *line, struct lines *answers)
{
    if (strcmp(line, "null") == 0)
        return LINES_FAIL(answers, "null is not a JSON string: check the name of the field, or "
                                   "have jq write \"\" for a missing reply");
    return json_string_decode(line, answers->err) ||
           error_locate(answers->err, answers->name, answers->number);
}

bool grader_add(struct grader *grader, struct source *source, struct lines *answers,
                struct sink *out)
{
    if (!maze_load(&grader->maze, source))
        return false;
    if (!require_ends(source->header, source->err))
        return source_locate(source);
    if (!read_line(grader, answers))
        return fail_too_few(grader, answers);
    char *line = answers->text;
    if (grader->replies && !decode_reply(line, answers))
        return false;
    if (!route_find(&grader->route, &grader->maze, source->err))
        return false;
    struct question question = {&grader->maze, &grader->route, grader->row_first};
    struct grade grade =
        grader->replies ? grade_reply(line, &question) : grade_answer(line, &question);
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

bool grader_finish(struct grader *grader, struct lines *answers, struct sink *out)
{
    uint64_t mazes = answers->number;
    /* Blank lines may follow the last answer, since text editors often add them. */
    while (read_line(grader, answers))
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
