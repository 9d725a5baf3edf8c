/* A test on one column, such as steps=60..90 or algorithm=wilson. */
#ifndef PICK_CONDITION_H
#define PICK_CONDITION_H

#include "src/analysis/columns.h"

struct condition {
    const struct column *column;
    bool wants_none; /* the value was "-", which matches a maze that has no value in the column */
    uint64_t least, most; /* the range for a column of numbers, both ends included */
    const char *text;     /* the value as it was written; it points into the word that was parsed */
};

/* Whether an operand is a condition rather than a file. ./a=b is a file. */
bool is_condition(const char *word);

/* Parses a word that is_condition accepts. It refuses an unknown column or grid, or a bad range. */
bool condition_parse(struct condition *condition, const char *word, struct error *err);

/* Tests the survey's maze. If memory runs out, the failure is recorded in survey->err. */
bool condition_holds(const struct condition *condition, struct survey *survey);

#endif
