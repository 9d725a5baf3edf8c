/* Grades a file of answers, one line for each maze of a stream, and writes maze-grade's tables. */
#ifndef ANALYSIS_GRADER_H
#define ANALYSIS_GRADER_H

#include "grade.h"

#include "format/base/lines.h"

/* Start from {0}, set `summary` if you wish, and release it with grader_free. */
struct grader {
    bool summary; /* write how often each verdict was given, instead of a row for each maze */
    uint64_t counts[VERDICTS];
    uint64_t wrong; /* how many answers were not correct */
    struct maze maze;
    struct route route;
};

/*
 * Grades the next line of `answers` in the source's current maze, and sets the limit on the length
 * of that line. It fails if the maze lacks a start or a goal, or if there is no line left.
 */
bool grader_add(struct grader *grader, struct source *source, struct lines *answers,
                struct sink *out);

/* Call this after the last maze. It fails if any answer is left over, and writes the summary. */
bool grader_finish(const struct grader *grader, struct lines *answers, struct sink *out);

void grader_free(struct grader *grader);

#endif
