/* The files named on a command line, read as one stream of mazes. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli.h"

#include "format/reader.h"

/* Opens a list of files one at a time. An empty list, or the path "-", means standard input. */
struct files {
    const char *const *paths;
    int count;
    struct cli *cli; /* if not null, its output is flushed before any wait for these files */
    int next;
    const char *name; /* of the open file; null if there is none */
    int fd;
    bool is_stdin;
};

/*
 * Lists the operands as files, protects them with files_protect, and begins the program's work. If
 * there are none and stdin is a terminal, it fails instead of waiting for someone to type.
 */
bool files_from_operands(struct files *files, struct cli *cli);

/* Records the files as inputs, so that no output overwrites one. It fails if one is stdout. */
bool files_protect(const struct files *files, struct cli *cli);

/* Closes the open file and opens the next. Returns false after the last, or on failure. */
bool files_open_next(struct files *files, struct error *err);
void files_close(struct files *files);

/*
 * Returns lines that read the open file, with no limit set. `files` must stay where it is. A read
 * may flush the program's output, so nobody may read between sink_room and sink_keep.
 */
struct lines lines_of_file(struct files *files, struct error *err);

/* A source that yields the mazes of several files, one file after another. */
struct input {
    struct source source; /* read the mazes through this */
    struct files files;
    struct reader reader;
};

/* Prepares to read the files. None is opened yet. The input must not be moved afterwards. */
void input_start(struct input *input, struct files files, struct error *err);

/* Calls files_from_operands and then input_start. */
bool input_from_operands(struct input *input, struct cli *cli);

/* Closes the open file and frees the memory. It accepts an input of {0}. */
void input_free(struct input *input);

#endif
