/* Holds mazes as text, to give them back in order. */
#ifndef PICK_RANKING_H
#define PICK_RANKING_H

#include "src/analysis/columns.h"

struct ranked {
    struct value key;
    uint64_t arrival;
    bool reverse;
    char *record; /* a text key is stored after it */
    size_t length;
};

/* Set the first three members and zero the rest. */
struct ranking {
    const struct column *column; /* null keeps the order of arrival */
    bool reverse;
    uint64_t limit; /* hold only this many, the first in order; 0 for all */
    ARRAY(struct ranked) held;
    struct sink scratch;
};

bool ranking_offer(struct ranking *ranking, struct survey *survey);

/* Puts `held` in order. Equal keys stay as they came, and mazes without the figure go last. */
void ranking_sort(struct ranking *ranking);

void ranking_free(struct ranking *ranking);

#endif
