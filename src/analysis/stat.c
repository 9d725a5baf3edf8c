/* Writes the columns of columns.h as tables, with tabs between the fields. */
#include "stat.h"

#include "columns.h"

#include "src/codec/escape.h"

#include <inttypes.h>

static void end_field(struct sink *out, int column)
{
    put_char(out, column + 1 < COLUMNS ? '\t' : '\n');
}

/* All columns are measured before any is written, so that a failure leaves no half-written row. */
static bool measure_all(struct survey *survey, struct value values[COLUMNS])
{
    for (int i = 0; i < COLUMNS; i++)
        values[i] = survey_value(survey, &columns[i]);
    return !survey->err->failed;
}

void stat_table(struct source *source, struct sink *out)
{
    struct survey survey = {0};
    struct value values[COLUMNS];
    while (survey_next(&survey, source) && measure_all(&survey, values)) {
        for (int i = 0; i < COLUMNS && survey.number == 1; i++) {
            put_text(out, columns[i].id.name);
            end_field(out, i);
        }
        for (int i = 0; i < COLUMNS; i++) {
            if (!values[i].exists)
                put_char(out, '-');
            else if (values[i].text)
                put_for_table(out, values[i].text);
            else
                put_number(out, values[i].number);
            end_field(out, i);
        }
    }
    survey_free(&survey);
}

/*
 * The totals of one figure. No figure is much larger than its maze's size in bytes, so no real
 * stream can overflow the sum.
 */
struct figure_tally {
    uint64_t count, least, sum, most;
};

static void add_to_tally(struct figure_tally *tally, uint64_t number)
{
    tally->least = tally->count == 0 ? number : MIN(tally->least, number);
    tally->most = MAX(tally->most, number);
    tally->sum += number;
    tally->count++;
}

static void put_tally(struct sink *out, const char *name, const struct figure_tally *tally)
{
    uint64_t count = tally->count;
    put_format(out, "%s\t%" PRIu64 "\t", name, count);
    if (count == 0) {
        put_text(out, "-\t-\t-\n");
        return;
    }
    /* The mean is in thousandths, rounded. Dividing before multiplying avoids overflow. */
    uint64_t mean = tally->sum / count * 1000 + (tally->sum % count * 1000 + count / 2) / count;
    put_format(out, "%" PRIu64 "\t%" PRIu64 ".%03" PRIu64 "\t%" PRIu64 "\n", tally->least,
               mean / 1000, mean % 1000, tally->most);
}

void stat_summary(struct source *source, struct sink *out)
{
    struct survey survey = {0};
    struct value values[COLUMNS];
    struct figure_tally tallies[COLUMNS] = {0};
    while (survey_next(&survey, source) && measure_all(&survey, values))
        for (int i = 0; i < COLUMNS; i++)
            if (columns[i].type == FIGURE && values[i].exists)
                add_to_tally(&tallies[i], values[i].number);
    survey_free(&survey);
    if (source->err->failed)
        return;
    put_text(out, "figure\tcount\tmin\tmean\tmax\n");
    for (int i = 0; i < COLUMNS; i++)
        if (columns[i].type == FIGURE)
            put_tally(out, columns[i].id.name, &tallies[i]);
}
