/*
 * Makes file names from patterns such as maze-%03d.png. A pattern comes from the user, so it is
 * never given to printf as a format.
 */
#ifndef CLI_NUMBERED_H
#define CLI_NUMBERED_H

#include "format/base/sink.h"

/* Whether a name holds %d, or %0Nd for N digits. */
bool is_numbered(const char *pattern);

/* Writes the name for a number, and a NUL. %% gives one %, and any other % stands for itself. */
void put_numbered(struct sink *out, const char *pattern, uint64_t number);

#endif
