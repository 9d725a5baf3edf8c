/*
 * A runner carries out a plan. It hands mazes to the plan's format one at a time, for the programs
 * and the library alike. The caller supplies the mazes and the files, and shows the warnings.
 *
 * For each maze, call runner_accept, runner_use_maze and runner_write. Call runner_begin_file
 * before the first write to a file, and runner_end_file after the last. Failures go to source->err.
 */
#ifndef JOB_RUNNER_H
#define JOB_RUNNER_H

#include "plan.h"

#include "src/analysis/route.h"

struct job_runner {
    const struct job_plan *plan;
    struct job job;
    struct route route;
    struct warnings warnings;
};

/* The plan must be prepared. It and the source must last until runner_free. */
void runner_start(struct job_runner *runner, const struct job_plan *plan, struct source *source);

/* Moves on to the source's current maze, and fails if the format cannot take it. */
bool runner_accept(struct job_runner *runner);

/* Whether the format can read this maze's rows from the source, so runner_use_maze is optional. */
bool runner_can_stream(const struct job_runner *runner);

/*
 * Supplies the whole of the current maze, which must have no marks, and finds its route if the plan
 * asks for one. This call and runner_write leave marks in the maze. A maze that lacks a route is
 * still written, and `no_route` says what is wrong.
 */
bool runner_use_maze(struct job_runner *runner, struct maze *maze, struct error *no_route);

/* `companion` may be null. It and `out` must last until runner_end_file. */
void runner_begin_file(struct job_runner *runner, struct sink *out,
                       const struct companion *companion);

void runner_write(struct job_runner *runner);

/* Lets the format end its file and free its memory. Call it even after a failure. */
void runner_end_file(struct job_runner *runner);

void runner_free(struct job_runner *runner);

#endif
