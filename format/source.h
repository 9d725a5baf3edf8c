/*
 * A source is a stream of mazes that the caller takes one row at a time. Files, generators and
 * mazes in memory all offer this interface.
 */
#ifndef FORMAT_SOURCE_H
#define FORMAT_SOURCE_H

#include "header.h"

/* A supplier of mazes has this as a member. Its functions get back to it with HOLDER_OF. */
struct source {
    /*
     * Moves to the next maze. The caller must first take all rows of the current one. Returns false
     * at the end and after any failure in `err`, so a loop over mazes needs no other test.
     */
    bool (*next_maze)(struct source *source);
    /* Returns the next row of cells, which is valid until the next call, or null on failure. */
    const uint8_t *(*next_row)(struct source *source);

    struct error *err;
    const struct header *header; /* the header of the current maze */
    const char *file;            /* the file that holds that header; null for a generated maze */
    uint64_t line;
};

/* Records a failure at the current maze's file and line, and evaluates to false. */
#define SOURCE_FAIL(source, ...) fail_at((source)->err, (source)->file, (source)->line, __VA_ARGS__)

/* Adds the current maze's file and line to a failure that is already recorded. Returns false. */
static inline bool source_locate(const struct source *source)
{
    return error_locate(source->err, source->file, source->line);
}

#endif
