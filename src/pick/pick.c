/* Runs the steps of picking that pick.h lists, and refuses settings that do not go together. */
#include "pick.h"

#include <inttypes.h>

/* A maze that is held back as text, to be written in order at the end. */
struct ranked {
    struct value key; /* its value in the column */
    uint64_t arrival; /* its place in the stream */
    bool reverse;     /* copied from the picker, since qsort passes no context */
    char *record;     /* its text, which the ranking owns; a key that is text is stored after it */
    size_t length;
};

struct ranking {
    ARRAY(struct ranked) held;
    struct sink scratch;
};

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

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* Mazes with equal keys keep their order, and those with no value go last. */
static int compare(const void *first, const void *second)
{
    const struct ranked *a = first;
    const struct ranked *b = second;
    if (a->key.exists != b->key.exists)
        return a->key.exists ? -1 : 1;
    const struct value *low = a->reverse ? &b->key : &a->key;
    const struct value *high = a->reverse ? &a->key : &b->key;
    int order = 0;
    if (low->exists)
        order =
            low->text ? strcmp(low->text, high->text) : compare_numbers(low->number, high->number);
    return order ? order : compare_numbers(a->arrival, b->arrival);
}

/*
 * Once `held` has `take` mazes, it is a heap whose top is the maze that sorts last, which is the
 * next to be replaced. This moves the entry at `parent` down to its place in the heap.
 */
static void sift_down(struct ranked *heap, size_t count, size_t parent)
{
    struct ranked sinking = heap[parent];
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        if (child + 1 < count && compare(&heap[child + 1], &heap[child]) > 0)
            child++;
        if (compare(&heap[child], &sinking) < 0)
            break;
        heap[parent] = heap[child];
    }
    heap[parent] = sinking;
}

/* Copies the maze's text, and its key if that is text, into one allocation for the entry. */
static bool store(struct ranking *ranking, struct ranked *entry, const struct survey *survey)
{
    struct sink *scratch = &ranking->scratch;
    scratch->bytes.count = 0;
    put_record(survey->maze, scratch);
    entry->length = scratch->bytes.count;
    if (entry->key.text)
        put_bytes(scratch, entry->key.text, strlen(entry->key.text) + 1);
    entry->record = survey->err->failed ? NULL : allocate(scratch->bytes.count, 1, survey->err);
    if (!entry->record)
        return false;
    memcpy(entry->record, scratch->bytes.items, scratch->bytes.count);
    if (entry->key.text)
        entry->key.text = entry->record + entry->length;
    return true;
}

/* Keeps a copy of the survey's maze, unless `take` mazes that come before it are held already. */
static void hold_back(const struct picker *picker, struct ranking *ranking, struct survey *survey)
{
    struct ranked entry = {.arrival = survey->number, .reverse = picker->reverse};
    if (picker->sort)
        entry.key = survey_value(survey, picker->sort);
    size_t count = ranking->held.count;
    if (count > 0 && count == picker->take) {
        struct ranked *top = ranking->held.items;
        if (compare(&entry, top) < 0 && store(ranking, &entry, survey)) {
            free(top->record);
            *top = entry;
            sift_down(top, count, 0);
        }
    } else if (ARRAY_RESERVE(ranking->held, count + 1, survey->err) &&
               store(ranking, &entry, survey)) {
        ranking->held.items[count++] = entry;
        ranking->held.count = count;
        for (size_t parent = count / 2; count == picker->take && parent-- > 0;)
            sift_down(ranking->held.items, count, parent);
    }
}

/* Writes the mazes that were held back, in order: all of them, or `spread` of them. */
static void write_ranked(const struct picker *picker, struct ranking *ranking, struct sink *out)
{
    size_t held = ranking->held.count;
    if (held > 1)
        qsort(ranking->held.items, held, sizeof(struct ranked), compare);
    uint64_t wanted = picker->spread ? MIN(picker->spread, held) : held;
    for (uint64_t i = 0; i < wanted; i++) {
        /* This spaces the ranks evenly from the first to the last, rounded to the nearest. */
        uint64_t rank = i == 0 ? 0 : (i * (held - 1) + (wanted - 1) / 2) / (wanted - 1);
        const struct ranked *entry = &ranking->held.items[rank];
        put_bytes(out, entry->record, entry->length);
    }
}

bool picker_run(struct picker *picker, struct source *source, struct sink *out)
{
    bool holds_back = picker->sort || picker->spread;
    struct ranking ranking = {.scratch = memory_sink(source->err)};
    struct survey survey = {0};
    while (survey_next(&survey, source)) {
        if (!is_wanted(picker, &survey, source))
            continue;
        picker->found++;
        if (holds_back)
            hold_back(picker, &ranking, &survey);
        else if (put_record(survey.maze, out) && picker->found == picker->take)
            break;
    }
    survey_free(&survey);
    if (holds_back && !source->err->failed)
        write_ranked(picker, &ranking, out);
    for (size_t i = 0; i < ranking.held.count; i++)
        free(ranking.held.items[i].record);
    free(ranking.held.items);
    sink_free(&ranking.scratch);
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
}
