/*
 * Remembers the files that a program reads, so that it never writes over one. Files are compared by
 * device and inode, so a link or another spelling of the path is caught too.
 */
#ifndef CLI_READ_SET_H
#define CLI_READ_SET_H

#include "format/base/array.h"

#include <sys/types.h>

struct read_file {
    dev_t device;
    ino_t inode;
};

/* Starts as {0}, and is released with free(files.items). */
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

#endif
