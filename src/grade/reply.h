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

/* The answer counts only if the other two members are null. */
struct found_answer {
    struct answer answer;
    const char *doubt;  /* a word in the reply that may continue or change the answer */
    const char *reason; /* "(no answer)" or "(two answers)" */
};

/* Overwrites the reply, and takes time in proportion to its length. This cannot fail. */
struct found_answer reply_find_answer(char *reply, const struct known_board *known);

/* U+2026 in UTF-8, which also stands for three full stops. */
#define ELLIPSIS "\xe2\x80\xa6"

/* These control characters stand for the markup that matters. The reply's own become '?'. */
enum {
    LABEL = '\1',     /* stands for "Answer:", or a JSON key that names the answer */
    BOX_START = '\2', /* stands for a tag such as <answer>, or for \boxed{ */
    BOX_END = '\3',   /* stands for what closes either of those */
    DIVIDER = '\4',   /* stands for any other JSON key, or a bar in a table */
};

/*
 * Takes the Markdown, LaTeX, JSON and tags out of a reply, in place and in linear time. It drops
 * any reasoning in tags, and puts JOINER for words such as "then".
 */
void markup_remove(char *reply);

#endif
