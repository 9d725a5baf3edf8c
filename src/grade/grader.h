/* Grades a file of answers, one line for each maze of a stream, and writes maze-grade's tables. */
#ifndef GRADE_GRADER_H
#define GRADE_GRADER_H

#include "grade.h"

#include "format/base/lines.h"

/* Start from {0}, set the first three members if you wish, and release it with grader_free. */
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
