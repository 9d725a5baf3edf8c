/* Reads a file by lines of limited length, which neither getline nor fgets can do safely. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "array.h"

#include <stdio.h>

enum { MIB = 1 << 20 };

/* The caller sets the first four members, zeroes the rest, and owns the descriptor. */
struct lines {
    int fd;
    const char *name;
    size_t limit; /* longest line in bytes, a whole number of MiB */
    struct error *err;

    /* If one of these is not null, it is read instead of `fd`. */
    FILE *stream;
    const char *memory;
    size_t memory_size; /* of what is left there */

    uint64_t number; /* of the line last read, from 1 */
    char *text;      /* that line, NUL-terminated; the caller may change it */
    size_t length;
    size_t spaces_after; /* that were cut off its end */

    ARRAY(char) buffer;
    size_t position;
    bool exhausted, owns_fd;
};

/* Opens a file to read, where "-" is standard input, and sets `fd` and `name`. */
bool lines_open(struct lines *lines, const char *path);

/*
 * Reads a line, without its byte order mark, trailing blanks or line end.
 * False at the end of the file or on failure. Any read invalidates the last line.
 */
bool lines_next(struct lines *lines);

/* For binary data: the byte `ahead` places on, or EOF, without consuming anything. */
int lines_peek(struct lines *lines, size_t ahead);

/* Consumes one byte and returns it, or EOF. */
int lines_byte(struct lines *lines);

/* Consumes `size` bytes, which should be few, and returns them. Null if the file ends first. */
const uint8_t *lines_bytes(struct lines *lines, size_t size);

/* Whether these bytes come next, `ahead` places on. */
bool lines_match(struct lines *lines, size_t ahead, const char *bytes);

void lines_skip_byte_order_mark(struct lines *lines);

/* Releases the buffer, and closes the file if lines_open opened it. */
void lines_free(struct lines *lines);

/* Records a failure at the line last read, and is false. */
#define LINES_FAIL(lines, ...) fail_at((lines)->err, (lines)->name, (lines)->number, __VA_ARGS__)

#endif
