/* Finds what a user names in a table, suggests a name for a misspelt one, and names settings. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "format/base/error.h"
#include "format/base/named.h"

/* Whether two texts agree in any case, for their first `size` bytes or until both end. */
bool same_start(const char *a, const char *b, size_t size);

static inline bool same_word(const char *a, const char *b)
{
    return same_start(a, b, SIZE_MAX);
}

struct name_list {
    char text[400];
};

/* Returns the row with this name, in any letter case, or null if there is none. */
const void *names_look_up(name_table *table, const char *name);

/*
 * Records that `name` is an unknown `what` (such as "grid"), and returns false. The message lists
 * the names in the table and ends with `advice`.
 */
bool names_refuse(name_table *table, const char *what, const char *name, const char *advice,
                  struct error *err);

/* Like names_look_up, but an unknown name also records a failure that suggests a similar one. */
const void *names_find(name_table *table, const char *what, const char *name, struct error *err);

/* Lists, with commas, the names of the rows that `wanted` accepts, or of all rows if it is null. */
struct name_list names_join(name_table *table, bool (*wanted)(const void *row, const void *context),
                            const void *context);

/* The state of a search for the name that someone meant to type. */
struct suggestion {
    const char *typed;
    size_t length;      /* the length of `typed`, which need not end in a NUL */
    const char *prefix; /* goes before the name in `text`, such as an option's hyphens */
    size_t mistakes;    /* how many `typed` has, if the name in `text` was meant */
    char text[80];      /* "; did you mean NAME?" to end a message, or empty if no name is near */
};

/*
 * Call suggestion_start, and then suggestion_offer with each possible name. Of two names that are
 * equally near, the first is kept. The caller keeps `typed` and `prefix` alive.
 */
struct suggestion suggestion_start(const char *typed, size_t length, const char *prefix);
void suggestion_offer(struct suggestion *suggestion, const char *name);

/* Returns the best suggestion among all the names of a table. */
struct suggestion names_suggest(name_table *table, const char *typed, size_t length);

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

/* Rewrites each SETTING in a text as an option or a field, in place. The text never grows. */
void spell_settings(char *text, enum setting_spelling spelling);

#endif
