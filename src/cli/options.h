/* Parses a program's options, and lists them for --help. Each is a row of struct setting. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "src/job/job.h"

/* A table of options, and the struct that their values go into. */
struct option_group {
    const struct setting *table;
    void *values;
    struct job *job; /* Optional: it is told which of these options were given. */
};

enum request { REQUEST_WORK, REQUEST_HELP, REQUEST_VERSION };

/*
 * Stores the value of each option, moves the operands to argv[1] onward, and adds their number to
 * *operand_count. It stops at --help or --version. A bad option is recorded in `err`.
 */
enum request options_parse(const struct option_group *groups, int argc, char **argv,
                           int *operand_count, struct error *err);

/* Writes the list of options for --help. */
void options_describe(struct sink *out, const struct option_group *groups);

#endif
