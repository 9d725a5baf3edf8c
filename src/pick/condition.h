/* A test on one column, such as steps=60..90 or algorithm=wilson. */
#ifndef PICK_CONDITION_H
#define PICK_CONDITION_H

#include "src/analysis/columns.h"

struct condition {
    const struct column *column;
    bool wants_none; /* written as "-" */
    uint64_t least, most;
    const char *text; /* points into the word that was parsed */
};

/* Whether an operand is a condition rather than a file. ./a=b is a file. */
bool is_condition(const char *word);

bool condition_parse(struct condition *condition, const char *word, struct error *err);
bool condition_holds(const struct condition *condition, struct survey *survey);

#endif
