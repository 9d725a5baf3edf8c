/* What every program does first and last: read its options, and report how it went. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "options.h"
#include "read_set.h"

#include "format/base/sink.h"

/* The exit statuses of a program that answers yes or no. The others fail with EXIT_FAILURE. */
enum { EXIT_YES, EXIT_NO, EXIT_TROUBLE };

/* Describes a program, for its --help and its messages. */
struct program {
    const char *name;
    const char *operands;
    const char *summary;
    const char *example;
    int trouble; /* the exit status after a failure */
};

/* The state of a running program. cli_start fills it in. */
struct cli {
    const struct program *program;
    struct error err;
    struct sink out;     /* standard output */
    struct sink *output; /* what to flush before waiting for input: `out`, or the file of -o */
    struct read_set inputs;
    char **operands;
    int operand_count;
    bool working;     /* the arguments were valid, so a failure needs no usage line */
    bool answered_no; /* exit with 1 though nothing failed */
};

/*
 * Parses the arguments, and gives each option to its group. The list of groups ends with {0}. It
 * returns false if there is no work to do: after a failure, --help or --version. Whatever it
 * returns, the program must end with cli_finish.
 */
bool cli_start(struct cli *cli, const struct program *program, const struct option_group *groups,
               int argc, char **argv);

/* Notes that the arguments were valid, and starts the progress line of progress.h if asked to. */
void cli_begin_work(struct cli *cli, bool show_progress);

/* Flushes stdout, and then prints the program's name and a message as one line on stderr. */
void cli_say(struct cli *cli, const char *message);

/* Closes stdout, reports any failure, and returns the exit status. */
int cli_finish(struct cli *cli);

#endif
