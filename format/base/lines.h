/*
 * Reads a file line by line, with a limit on the length of a line. Neither getline nor fgets can do
 * that safely.
 */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "array.h"

#include <stdio.h>

enum { MIB = 1 << 20 };

/*
 * The caller sets the first three members and one kind of input, and zeroes the rest. The functions
 * below record their failures in `err`.
 */
struct lines {
    const char *name;
    size_t limit; /* longest line in bytes, a whole number of MiB */
    struct error *err;

    /* The input may be a file, which is read no further than the line that is asked for. */
    FILE *stream;
    /* It may be memory. */
    const char *memory;
    size_t memory_size; /* how many bytes are left at `memory` */
    /* Or a function may supply up to `size` bytes. It returns 0 at the end, and after a failure. */
    size_t (*read)(void *context, char *room, size_t size, struct error *err);
    void *context;

    /* A line may hold carriage returns, and NULs, which become the control character SUB. */
    bool takes_any_bytes;

    uint64_t number; /* the number of the line last read, from 1 */
    char *text;      /* that line, NUL-terminated; the caller may change it */
    size_t length;
    size_t spaces_after; /* how many spaces were cut off the end of that line */

    ARRAY(char) buffer;
    size_t position;
    bool exhausted;
    bool is_opened_here; /* lines_open chose the stream, and nobody else will read it */
};

/* Opens a file, or standard input for "-", and sets `stream` and `name`. False on failure. */
bool lines_open(struct lines *lines, const char *path);

/*
 * Reads the next line into `text`, without any byte order mark, trailing blanks or line ending.
 * Returns false at the end of the file or on failure. The text is valid until the next call that
 * reads.
 */
bool lines_next(struct lines *lines);

/* Returns the byte that is `ahead` bytes after the next one, or EOF. It consumes nothing. */
int lines_peek(struct lines *lines, size_t ahead);

/* Consumes one byte and returns it, or returns EOF. */
int lines_byte(struct lines *lines);

/*
 * Consumes `size` bytes, which should be few, and returns them. They are valid until the next call
 * that reads. Returns null if the file ends first.
 */
const uint8_t *lines_bytes(struct lines *lines, size_t size);

/* Consumes and returns all the bytes that are ready, and sets *size. Returns null at the end. */
const char *lines_block(struct lines *lines, size_t *size);

/*
 * Tells whether the input, after skipping `ahead` bytes, goes on with these. It consumes nothing.
 */
bool lines_match(struct lines *lines, size_t ahead, const char *bytes);

void lines_skip_byte_order_mark(struct lines *lines);

/* Releases the buffer, and closes the file if lines_open opened it. */
void lines_free(struct lines *lines);

/* Records a failure at the line last read, and evaluates to false. */
#define LINES_FAIL(lines, ...) fail_at((lines)->err, (lines)->name, (lines)->number, __VA_ARGS__)

#endif
