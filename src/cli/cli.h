/* What every program does first and last: read its options, and report how it went. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "options.h"
#include "read_set.h"

#include "format/base/sink.h"

/* Exit statuses. A program that answers no question uses EXIT_FAILURE for trouble. */
enum { EXIT_YES, EXIT_NO, EXIT_TROUBLE };

struct program {
    const char *name;
    const char *operands;
    const char *summary;
    const char *example;
    int trouble; /* the exit status after a failure */
};

struct cli {
    const struct program *program;
    struct error err;
    struct sink out; /* standard output */
    struct read_set inputs;
    char **operands;
    int operand_count;
    bool working;     /* the arguments were sound, so a failure needs no usage line */
    bool answered_no; /* exit with 1 though nothing failed */
};

/*
 * Hands each option to its group; the list of groups ends with {0}. False if there is no work to
 * do, after a failure, --help or --version. Either way, end with cli_finish.
 */
bool cli_start(struct cli *cli, const struct program *program, const struct option_group *groups,
               int argc, char **argv);

void cli_begin_work(struct cli *cli, bool show_progress);

/* Prints one line on stderr, after all output so far. */
void cli_say(struct cli *cli, const char *message);

/* Closes stdout, reports any failure, and returns the exit status. */
int cli_finish(struct cli *cli);

#endif
