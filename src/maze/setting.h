/*
 * Settings that users choose by name, such as braid or paper. Each is one row of a table, which
 * serves a program's options, its --help and the library alike.
 */
#ifndef MAZE_SETTING_H
#define MAZE_SETTING_H

#include "src/base/names.h"

/* Each type says what the setting's field is in C. A field that is zero was not given. */
enum setting_type {
    SETTING_FLAG,        /* bool */
    SETTING_NUMBER,      /* int, in which a 0 that was given is MAZE_ZERO */
    SETTING_WIDE_NUMBER, /* uint64_t */
    SETTING_TEXT,        /* const char *, in UTF-8 */
    SETTING_PATH,        /* const char *, of any bytes */
    SETTING_NAME,        /* const char *, one of the names in `choices` */
    SETTING_ROW,         /* a pointer to the row of `choices` that has the given name */
    SETTING_OTHER,       /* anything, which `parse` fills in */
};

struct setting;

/* Stores a word in `values`, or fails. */
typedef bool setting_parser(const struct setting *setting, void *values, const char *word,
                            struct error *err);

/* A row of a table. The table ends with a row of {0}. */
struct setting {
    const char *name;  /* with hyphens between its words */
    const char *value; /* what --help calls its value; null if it takes none */
    const char *help;  /* null if the programs have no such option */
    enum setting_type type;
    size_t offset;   /* of its field in the struct of values */
    int least, most; /* A SETTING_WIDE_NUMBER has only the first. */
    name_table *choices;
    setting_parser *parse;
    unsigned needs;      /* what an output format must be able to do for it, as bits of job.h */
    char letter;         /* of its short option, or 0 */
    const char *heading; /* if not null, --help puts this heading above it */
};

static inline void *setting_field(const struct setting *setting, void *values)
{
    return (char *)values + setting->offset;
}

/* The row with this name, in which _ may stand for -, or null. The table may be null. */
const struct setting *setting_find(const struct setting *table, const char *name);

/* Stores a word in the setting's field, or refuses it. A text is not copied. A flag has no word. */
bool setting_parse(const struct setting *setting, void *values, const char *word,
                   struct error *err);

/* Refuses what setting_parse would have, in a struct whose fields were set directly. */
bool settings_check(const struct setting *table, const void *values, struct error *err);

/* Refuses a public struct that uses a field which only a later release has. */
bool reserved_check(const void *reserved, size_t size, struct error *err);

/* The number that a SETTING_NUMBER's field stands for, or `usual` if it was not given. */
static inline uint32_t number_or(int field, uint32_t usual)
{
    return field == 0 ? usual : field < 0 ? 0 : (uint32_t)field;
}

/* Each of these reads a word, or fails with a message that names the setting. */
bool word_to_number(const char *name, const char *word, uint64_t least, uint64_t most,
                    uint64_t *number, struct error *err);
const void *word_to_choice(const char *name, const char *word, name_table *choices,
                           struct error *err);
bool word_is_text(const char *name, const char *word, struct error *err);

#endif
