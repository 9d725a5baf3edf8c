/*
 * A failure travels up to the caller in a struct error. The code that fails never prints or exits.
 *
 * A function's parameters tell whether its message says where the failure is. A function that is
 * given a `path`, a source, lines, a job or an importer names the file and line itself. A function
 * that is given only a struct error or a sink states just the cause, and a caller that knows the
 * file and line adds them with error_locate.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "macros.h"

#include <stdbool.h>
#include <stdint.h>

/* An error starts as {0}. It keeps only the first failure, since later ones follow from that. */
struct error {
    bool failed;
    char text[5000]; /* room for the longest path and a cause; may hold any byte from input */
};

/* Does as well as {0}, without the time that it takes to clear the whole text. */
static inline void error_start(struct error *err)
{
    err->failed = false;
    err->text[0] = '\0';
}

/*
 * Each of these records a failure and returns false, so that a caller can write `return fail(...)`.
 * fail_system describes an errno value, after the name of the file if that is not null.
 */
bool fail(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_memory(struct error *err);
bool fail_system(struct error *err, const char *file, int errno_value);

/* Like fail, but puts "FILE:LINE: " first. A null file or a line of 0 is left out. */
bool fail_at(struct error *err, const char *file, uint64_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Puts "FILE:LINE: " before a failure that is already recorded, and returns false. */
bool error_locate(struct error *err, const char *file, uint64_t line);

/* Returns "s" or "", whichever makes a noun agree with `count`. */
static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
