/*
 * Finds the last answer in a language model's whole reply, by the rules in maze-grade(1). It never
 * sees the maze's walls, so it cannot prefer an answer for being correct.
 */
#ifndef GRADE_REPLY_H
#define GRADE_REPLY_H

#include "answer.h"

/* Both members point into the reply, or are null. */
struct found_answer {
    const char *text;  /* the answer alone, for answer_next, if there is one */
    const char *doubt; /* or else a later word that may continue or change the answer */
};

/* Overwrites the reply, and takes time in proportion to its length. This cannot fail. */
struct found_answer reply_find_answer(char *reply, const struct side_names *names);

#endif
