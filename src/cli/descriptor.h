/* Lets a sink write straight to a file descriptor. */
#ifndef CLI_DESCRIPTOR_H
#define CLI_DESCRIPTOR_H

#include "format/base/sink.h"

/*
 * The caller keeps `name` alive and closes the descriptor, which is the sink's `handle`. Writing to
 * a terminal ends the progress line.
 */
struct sink descriptor_sink(int fd, const char *name, struct error *err);

#endif
