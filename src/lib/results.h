/* How the library's calls hand their results and failures to the caller. */
#ifndef LIB_RESULTS_H
#define LIB_RESULTS_H

#include "maze.h"

#include "format/base/sink.h"

/*
 * Copies a failure into the caller's error, which may be null. Returns true if there is none, and
 * the error's text is then `remark`, which may be null.
 */
bool report(const struct error *err, const char *remark, struct maze_error *error);

/*
 * Moves a maze into memory of its own, for the caller to keep, and leaves `maze` empty. After a
 * failure it returns null instead. Either way it fills in `error`.
 */
struct maze *hand_over(struct maze *maze, struct error *err, struct maze_error *error);

/* Fails if an argument is null. */
bool require(const void *argument, const char *name, struct error *err);

/* Fails unless there is a maze, and it has a cell at that place. */
bool require_cell(const struct maze *maze, int x, int y, struct error *err);

/* A sink that writes to the caller's file. It fails at once if the file is null. */
struct sink sink_for_file(FILE *file, struct error *err);

/* Writes out what a file's sink still holds, flushes the file, and frees the sink. */
void finish_file(struct sink *sink);

/* Returns the bytes of a memory sink, ending in a NUL. After a failure it frees them instead. */
char *finish_memory(struct sink *sink, size_t *size);

#endif
