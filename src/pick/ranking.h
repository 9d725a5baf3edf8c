/* Holds mazes as text, so that they can be written in the order of one column. */
#ifndef PICK_RANKING_H
#define PICK_RANKING_H

#include "src/analysis/columns.h"

/* One maze that is held. */
struct ranked {
    struct value key; /* its value in the column */
    uint64_t arrival; /* its place in the stream */
    bool reverse;     /* copied from the ranking, since qsort passes no context */
    char *record;     /* its text, which the ranking owns; a key that is text is stored after it */
    size_t length;
};

/* Set the first three members and zero the rest. Release it with ranking_free. */
struct ranking {
    const struct column *column; /* null keeps the order of arrival */
    bool reverse;
    uint64_t limit; /* hold only this many, the first in order; 0 for all */
    ARRAY(struct ranked) held;
    struct sink scratch;
};

/*
 * Keeps a copy of the survey's maze, unless `limit` mazes that come before it are held already.
 * This fails only when memory runs out.
 */
bool ranking_offer(struct ranking *ranking, struct survey *survey);

/* Sorts `held`. Mazes with equal keys keep their order, and those with no value go last. */
void ranking_sort(struct ranking *ranking);

void ranking_free(struct ranking *ranking);

#endif
