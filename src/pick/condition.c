/* Parses maze-pick's conditions, and tests mazes against them. */
#include "pick.h"

#include "format/base/characters.h"
#include "src/base/names.h"

#include <stdio.h>
#include <strings.h>

bool is_condition(const char *word)
{
    return word[strcspn(word, "/=")] == '=';
}

/* Reads N, N.., ..N or N..M. A bound that is left out keeps the value that it had. */
static bool parse_range(struct condition *condition, const char *text)
{
    bool has_least = *text != '.';
    if (has_least && !scan_number(&text, &condition->least))
        return false;
    if (*text == '\0') {
        condition->most = condition->least;
        return true;
    }
    if (strncmp(text, "..", 2) != 0)
        return false;
    return text[2] ? parse_number(text + 2, &condition->most) : has_least;
}

bool condition_parse(struct condition *condition, const char *word, struct error *err)
{
    char name[48];
    const char *text = strchr(word, '=') + 1;
    snprintf(name, sizeof name, "%.*s", (int)(text - 1 - word), word);
    const struct column *column = names_find(column_table, "column", name, err);
    if (!column)
        return false;
    *condition = (struct condition){.column = column,
                                    .wants_none = strcmp(text, "-") == 0,
                                    .least = 0,
                                    .most = UINT64_MAX,
                                    .text = text};
    if (condition->wants_none)
        return true;
    if (column == &columns[COLUMN_GRID])
        return board_set_word(&(struct board){0}, text) ||
               names_find(grid_table, "grid", text, err);
    if (column->type == TEXT_LABEL)
        return true;
    if (!parse_range(condition, text))
        return fail(err, "%s takes N, N.., ..N or N..M in whole numbers, not '%.40s'", name, text);
    if (condition->least > condition->most)
        return fail(err, "'%.80s' can never hold: put the smaller number first", word);
    return true;
}

bool condition_holds(const struct condition *condition, struct survey *survey)
{
    struct value value = survey_value(survey, condition->column);
    if (!value.exists || condition->wants_none)
        return !value.exists && condition->wants_none;
    if (!value.text)
        return value.number >= condition->least && value.number <= condition->most;
    if (condition->column == &columns[COLUMN_GRID] &&
        strcasecmp(survey->maze->header.board.grid->id.name, condition->text) == 0)
        return true; /* so that grid=floors matches floors3 */
    /* A maze's name must match exactly. Grids and algorithms match in any letter case. */
    if (condition->column == &columns[COLUMN_NAME])
        return strcmp(value.text, condition->text) == 0;
    return strcasecmp(value.text, condition->text) == 0;
}
