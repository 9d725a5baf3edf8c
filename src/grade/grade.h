/* Replays someone's route through a maze, and judges it. */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "answer.h"
#include "src/analysis/route.h"

enum verdict {
    BEST,       /* a shortest route, or rightly says that there is no route */
    LONGER,     /* reaches a goal, in more moves than it needs */
    WALL,       /* makes a move that has no passage */
    UNFINISHED, /* stops at a cell that is not a goal */
    GAVE_UP,    /* says that there is no route, though there is one */
    UNREADABLE, /* is not a list of moves or of cells */
    SWAPPED,    /* is wrong as X,Y, but would be correct with the row first */
    VERDICTS
};

static inline bool verdict_is_correct(enum verdict verdict)
{
    return verdict == BEST || verdict == LONGER;
}

extern const char *const verdict_names[VERDICTS];

struct grade {
    enum verdict verdict;
    bool has_moves;   /* false if the answer gave up or could not be read */
    uint64_t moves;   /* without a last step out through the exit */
    uint64_t at;      /* the number of the move that hit a wall, counted from 1, or 0 if none did */
    const char *word; /* where the text stopped being readable, or null */
    const char *reason; /* why a reply is unreadable when no one word is the cause, or null */
};

/*
 * What an answer is graded against. The maze must have a start and a goal, and `shortest` must hold
 * what route_find gave for it, whether or not that found a route.
 */
struct question {
    const struct maze *maze;
    const struct route *shortest;
    bool row_first; /* cells are written as Y,X */
};

/* Grades a text that holds an answer and nothing else. This cannot fail. */
struct grade grade_answer(const char *text, const struct question *question);

/* Grades the one answer in a whole reply, and overwrites the reply. This cannot fail. */
struct grade grade_reply(char *reply, const struct question *question);

#endif
