/*
 * Finds the one answer in a language model's whole reply, by the two rules in maze-grade(1). It
 * never sees the maze's walls or its goal, so it cannot prefer an answer for being correct.
 */
#ifndef GRADE_REPLY_H
#define GRADE_REPLY_H

#include "answer.h"

/* All that is needed to tell whether a list of moves and a list of cells are the same route. */
struct known_board {
    const struct board *board;
    struct spot start;
    bool row_first;
    struct side_names names;
};

bool are_same_route(const struct known_board *known, struct answer first, struct answer second);

/* The answer counts only if the other two members are null. */
struct found_answer {
    struct answer answer;
    const char *doubt;  /* a word in the reply that may continue or change the answer */
    const char *reason; /* "(no answer)" or "(two answers)" */
};

/* Overwrites the reply, and takes time in proportion to its length. This cannot fail. */
struct found_answer reply_find_answer(char *reply, const struct known_board *known);

#endif
