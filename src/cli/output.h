/*
 * Writes the file that -o names. The bytes go to a temporary file, which is renamed when it is
 * complete, so an older file of that name is never left half written. A device, a FIFO or an open
 * descriptor is written directly.
 */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "format/base/sink.h"

enum { MAX_PATH = 4096 };

struct output {
    struct sink sink;
    char target[MAX_PATH]; /* the final name; empty when writing directly */
    bool replaces;         /* a file of that name exists already */
};

/*
 * Opens output->sink. Only one output may be open at a time, and `path` must last until it is
 * closed. After a failure there is nothing to close.
 */
bool output_open(struct output *output, const char *path, struct error *err);

/* Closes the output. The file gets its name if nothing has failed, and is removed otherwise. */
bool output_close(struct output *output);

/* Whether a path will be a file in a folder, rather than a device, a FIFO or a descriptor. */
bool output_is_file(const char *path);

/*
 * Makes the path of `name`, taken from the folder that holds `path`. It fails if that is too long.
 */
bool path_beside(char beside[MAX_PATH], const char *path, const char *name, struct error *err);

/* A pattern such as maze-%03d.png comes from the user, so it is never given to printf. */

/* Whether a name holds %d, or %0Nd for N digits. */
bool is_numbered(const char *pattern);

/* Writes the name for a number, and a NUL. %% gives one %, and any other % stands for itself. */
void put_numbered(struct sink *out, const char *pattern, uint64_t number);

/*
 * Returns a sink that writes straight to a descriptor. The caller keeps `name` alive and closes the
 * descriptor, which is the sink's `handle`. Writing to a terminal ends the progress line.
 */
struct sink descriptor_sink(int fd, const char *name, struct error *err);

#endif
