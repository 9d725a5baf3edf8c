/*
 * Failures travel up to main in a struct error; nothing below it prints or exits.
 *
 * A function's parameters tell whether its failure has a place. One that is handed a place, as a
 * `path`, a source, lines, a job or an importer, names it. One that is handed only a struct error
 * or a sink gives the cause alone, and a caller that knows the place adds it with error_locate.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "hints.h"

#include <stdbool.h>
#include <stdint.h>

/* Keeps the first failure only, since later ones follow from it. Start from {0}. */
struct error {
    bool failed;
    char text[5000]; /* room for the longest path and a cause; may hold any byte from input */
};

/* Each of these returns false, so that a caller can write `return fail(...)`. */
bool fail(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_memory(struct error *err);
bool fail_system(struct error *err, const char *file, int errno_value);

/* Puts "FILE:LINE: " before the failure. A null file or a line of 0 is left out. */
bool fail_at(struct error *err, const char *file, uint64_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds the place to a failure that was recorded by code that did not know it. */
bool error_locate(struct error *err, const char *file, uint64_t line);

/*
 * Names a setting in a message, as in "give " SETTING("keep-largest"). A program shows that as an
 * option, with two hyphens before it, and the library as keep_largest. The mark is U+FDD0, which
 * Unicode reserves for use inside a program.
 */
#define SETTING_MARK "\xef\xb7\x90"
#define SETTING(name) SETTING_MARK name

/* The same for a setting that programs show by its first letter, as -g for grid. This is U+FDD1. */
#define SHORT_SETTING_MARK "\xef\xb7\x91"
#define SHORT_SETTING(name) SHORT_SETTING_MARK name

enum setting_spelling { AS_OPTIONS, AS_FIELDS };

/* Spells each SETTING in a text, in place. The text does not grow. */
void spell_settings(char *text, enum setting_spelling spelling);

/* The ending that makes a noun agree with `count`. */
static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
