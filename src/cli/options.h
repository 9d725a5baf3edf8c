/* Parses a program's options. Each is described once, in a table that also serves --help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "format/base/named.h"
#include "format/base/sink.h"
#include "src/maze/setting.h"

struct cli_option {
    const char *name;
    char letter;       /* of its short form, or 0 if it has none */
    const char *value; /* what --help calls its value; null if it takes none */
    const char *help;
    name_table *choices; /* the names that its value may be, or null */
    const char *heading; /* if not null, --help puts this heading above it */
};

/* One option as it was given on the command line. */
struct given {
    int index; /* of the option in its group's table */
    const struct cli_option *option;
    const char *value;
    struct error *err;
};

static inline bool option_is(const struct given *given, const char *name)
{
    return strcmp(given->option->name, name) == 0;
}

/* Options that belong together, so that two programs can share them. */
struct option_group {
    const struct cli_option *options;                       /* ends with {0} */
    void (*set)(void *settings, const struct given *given); /* may fail, in given->err */
    void *settings;
    /* Optional: an option that has a row in this table goes into `values`, and not to `set`. */
    const struct setting *table;
    void *values;
};

enum request { REQUEST_WORK, REQUEST_HELP, REQUEST_VERSION };

/*
 * Gives each option to its group, moves the operands to argv[1] onward, and adds their number to
 * *operand_count. It stops at --help or --version. A bad option is recorded in `err`.
 */
enum request options_parse(const struct option_group *groups, int argc, char **argv,
                           int *operand_count, struct error *err);

/* Writes the list of options for --help. */
void options_describe(struct sink *out, const struct option_group *groups);

/* Each of these reads a value, or fails with a message that names the option. */
bool given_number(const struct given *given, uint64_t least, uint64_t most, uint64_t *number);
bool given_small_number(const struct given *given, uint32_t least, uint32_t most, uint32_t *number);
const void *given_choice(const struct given *given);

#endif
