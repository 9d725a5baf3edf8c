/* Replays someone's route through a maze, and judges it. */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "answer.h"

#include "format/base/lines.h"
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

/*
 * A grader grades a file of answers, one line for each maze of a stream, and writes maze-grade's
 * tables. Start from {0}, set the first three members if you wish, and release it with grader_free.
 */
struct grader {
    bool summary;   /* write how often each verdict was given, instead of a row for each maze */
    bool row_first; /* cells are written as Y,X */
    bool replies;   /* each line is a whole reply, as a JSON string */
    uint64_t counts[VERDICTS];
    uint64_t wrong; /* how many answers were not correct */
    struct maze maze;
    struct route route;
    bool lacks_line_feeds; /* the only line so far has a carriage return inside it */
};

/*
 * Grades the next line of `answers` in the source's current maze. It fails if the maze lacks a
 * start or a goal, if there is no line left, or if a reply is not a JSON string.
 */
bool grader_add(struct grader *grader, struct source *source, struct lines *answers,
                struct sink *out);

/* Call this after the last maze. It fails if any answer is left over, and writes the summary. */
bool grader_finish(struct grader *grader, struct lines *answers, struct sink *out);

void grader_free(struct grader *grader);

#endif
