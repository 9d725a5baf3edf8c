/* Sorts mazes by a column. With a limit, it uses a heap to hold only the ones that come first. */
#include "ranking.h"

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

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
 * Once `held` reaches the limit, it is a heap whose top is the maze that sorts last, which is the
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

static void make_heap(struct ranked *entries, size_t count)
{
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(entries, count, parent);
}

/* Copies the maze's text, and its key if that is text, into one allocation for the entry. */
static bool store(struct ranking *ranking, struct ranked *entry, const struct survey *survey)
{
    struct sink *scratch = &ranking->scratch;
    scratch->err = survey->err;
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

bool ranking_offer(struct ranking *ranking, struct survey *survey)
{
    struct ranked entry = {.arrival = survey->number, .reverse = ranking->reverse};
    if (ranking->column)
        entry.key = survey_value(survey, ranking->column);
    size_t count = ranking->held.count;
    if (count > 0 && count == ranking->limit) {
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
        if (count == ranking->limit)
            make_heap(ranking->held.items, count);
    }
    return !survey->err->failed;
}

void ranking_sort(struct ranking *ranking)
{
    if (ranking->held.count > 1)
        qsort(ranking->held.items, ranking->held.count, sizeof(struct ranked), compare);
}

void ranking_free(struct ranking *ranking)
{
    for (size_t i = 0; i < ranking->held.count; i++)
        free(ranking->held.items[i].record);
    free(ranking->held.items);
    sink_free(&ranking->scratch);
}
