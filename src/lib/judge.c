/* The library's calls that check and measure a maze. */
#include "results.h"

#include "src/analysis/check.h"
#include "src/analysis/columns.h"

#include <inttypes.h>

bool maze_check(struct maze *maze, const char *property, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    struct sink fault = memory_sink(&err);
    struct checker checker = {.verdicts = &fault};
    if (property)
        checker.property = names_find(property_table, "property", property, &err);
    bool holds =
        require(maze, "maze", &err) && !err.failed && check_held_maze(&checker, maze, &err);
    char *remark = holds ? NULL : finish_memory(&fault, NULL);
    report(&err, remark, error);
    free(remark);
    checker_free(&checker);
    return holds;
}

/* Returns -1 if the column has no value, and on failure. */
static int64_t measure(struct maze *maze, const struct column *column, struct error *err)
{
    struct survey survey = {0};
    survey_begin(&survey, maze, 1, err);
    struct value value = survey_value(&survey, column);
    survey_free(&survey);
    maze_clear_marks(maze);
    if (value.number > INT64_MAX)
        fail(err, "the %s, %" PRIu64 ", is too large for an int64_t: read it with maze_key",
             column->id.name, value.number);
    return value.exists && !err->failed ? (int64_t)value.number : -1;
}

bool maze_measure(struct maze *maze, const char *figure, int64_t *value, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    int64_t number = -1;
    if (require(maze, "maze", &err) && require(figure, "figure", &err) &&
        require(value, "pointer to the value", &err)) {
        const struct column *column = names_find(column_table, "figure", figure, &err);
        if (column && column->type == TEXT_LABEL)
            fail(&err, "the %s is text, not a number", column->id.name);
        else if (column)
            number = measure(maze, column, &err);
    }
    if (value)
        *value = number;
    return report(&err, NULL, error);
}
