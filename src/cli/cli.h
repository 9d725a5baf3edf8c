/* What every program does first and last: read its options, and report how it went. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "options.h"

#include "format/base/sink.h"

#include <sys/types.h>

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

/* A file is known by its device and inode, so a link or another spelling of its path matches. */
struct read_file {
    dev_t device;
    ino_t inode;
};

/* The files that a program reads, and must not write over. Release it with free(files.items). */
struct read_set {
    ARRAY(struct read_file) files;
    bool sorted;
};

/*
 * Notes a file that will be read, "-" being standard input, and refuses it if it is also standard
 * output. A terminal, a pipe or a device may be both, and a missing file fails when it is opened.
 */
bool read_set_add(struct read_set *set, const char *path, struct error *err);

/* Refuses a path to write that names one of the files. */
bool read_set_check(struct read_set *set, const char *path, struct error *err);

/* Whether standard output only adds to the end of its file, as after >>. */
bool stdout_appends(void);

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
