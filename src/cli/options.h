/* Options, described once in tables that serve both getopt_long and --help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "format/base/named.h"
#include "format/base/sink.h"
#include "src/maze/setting.h"

struct cli_option {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* what --help calls its value; null if it takes none */
    const char *help;
    name_table *choices; /* if the value is a name */
    unsigned needs;      /* of the output's format, as bits that its group defines */
    const char *heading; /* that --help puts above it */
};

/* One use of an option. */
struct given {
    int index; /* in its table */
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

/* Sets the options, and gathers the operands from argv[1] on. */
enum request options_parse(const struct option_group *groups, int argc, char **argv,
                           int *operand_count, struct error *err);

void options_describe(struct sink *out, const struct option_group *groups);

/* Each of these reads a value, or fails with a message that names the option. */
bool given_number(const struct given *given, uint64_t least, uint64_t most, uint64_t *number);
bool given_small_number(const struct given *given, uint32_t least, uint32_t most, uint32_t *number);
const void *given_choice(const struct given *given);
bool given_text(const struct given *given, const char **text);

#endif
