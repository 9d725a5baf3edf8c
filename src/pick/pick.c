/* Runs the steps of picking that pick.h lists, and refuses settings that do not go together. */
#include "pick.h"

#include <inttypes.h>

bool picker_check(const struct picker *picker, struct error *err)
{
    if (picker->symmetry && !picker->unique && !picker->excludes)
        return fail(err, SETTING("symmetry") " needs " SETTING("unique") " or " SETTING("exclude"));
    if (picker->take && picker->spread)
        return fail(err, "give " SETTING("take") " or " SETTING("spread") ", not both");
    if (picker->reverse && !picker->sort)
        return fail(err, SETTING("reverse") " needs " SETTING("sort"));
    return true;
}

bool picker_add_condition(struct picker *picker, const char *word, struct error *err)
{
    struct condition condition;
    return condition_parse(&condition, word, err) && ARRAY_PUSH(picker->conditions, condition, err);
}

/* Returns the fingerprint by which a maze is compared. The caller must check source->err. */
static struct fingerprint identify(struct picker *picker, const struct maze *maze,
                                   struct source *source)
{
    const struct grid *grid = maze->header.board.grid;
    if (picker->symmetry && grid->is_plain)
        return fingerprint_of_any_turn(maze, &picker->turned, source->err);
    if (picker->symmetry)
        SOURCE_FAIL(source, SETTING("symmetry") " needs a square maze, not %s", grid->id.name);
    return fingerprint_of(maze);
}

bool picker_exclude(struct picker *picker, struct source *source)
{
    struct maze maze = {0};
    while (source->next_maze(source) && maze_load(&maze, source))
        seen_add(&picker->seen, identify(picker, &maze, source), source->err);
    maze_release(&maze);
    return !source->err->failed;
}

static bool is_wanted(struct picker *picker, struct survey *survey, struct source *source)
{
    for (size_t i = 0; i < picker->conditions.count; i++)
        if (!condition_holds(&picker->conditions.items[i], survey))
            return false;
    if (!picker->unique && picker->seen.count == 0)
        return !survey->err->failed;
    struct fingerprint print = identify(picker, survey->maze, source);
    if (survey->err->failed || seen_has(&picker->seen, print))
        return false;
    return !picker->unique || seen_add(&picker->seen, print, survey->err);
}

/* Writes the mazes that were held back, in order: all of them, or `spread` of them. */
static void write_ranked(struct picker *picker, struct sink *out)
{
    ranking_sort(&picker->ranking);
    uint64_t held = picker->ranking.held.count;
    uint64_t wanted = picker->spread ? MIN(picker->spread, held) : held;
    for (uint64_t i = 0; i < wanted; i++) {
        /* This spaces the ranks evenly from the first to the last, rounded to the nearest. */
        uint64_t rank = i == 0 ? 0 : (i * (held - 1) + (wanted - 1) / 2) / (wanted - 1);
        const struct ranked *entry = &picker->ranking.held.items[rank];
        put_bytes(out, entry->record, entry->length);
    }
}

bool picker_run(struct picker *picker, struct source *source, struct sink *out)
{
    if (!picker_check(picker, source->err))
        return false;
    bool holds_back = picker->sort || picker->spread;
    picker->ranking.column = picker->sort;
    picker->ranking.reverse = picker->reverse;
    picker->ranking.limit = picker->take;
    struct survey survey = {0};
    while (survey_next(&survey, source)) {
        if (!is_wanted(picker, &survey, source))
            continue;
        picker->found++;
        if (holds_back)
            ranking_offer(&picker->ranking, &survey);
        else if (put_record(survey.maze, out) && picker->found == picker->take)
            break;
    }
    survey_free(&survey);
    if (holds_back && !source->err->failed)
        write_ranked(picker, out);
    return !source->err->failed;
}

bool picker_found_enough(const struct picker *picker, struct error *shortfall)
{
    uint64_t asked_for = MAX(picker->take, picker->spread);
    uint64_t wanted = MAX(asked_for, 1);
    return picker->found >= wanted ||
           fail(shortfall, "found %" PRIu64 " maze%s, wanted %s%" PRIu64, picker->found,
                plural(picker->found), asked_for ? "" : "at least ", wanted);
}

void picker_free(struct picker *picker)
{
    free(picker->conditions.items);
    free(picker->seen.slots);
    maze_release(&picker->turned);
    ranking_free(&picker->ranking);
}
