/* Puts in place the file that an output refers to. */
#ifndef COMMANDS_COMPANION_H
#define COMMANDS_COMPANION_H

#include "src/cli/output.h"
#include "src/job/job.h"

/*
 * Finds the companion of the output at `output_path`, null being standard output, and makes it if
 * it is ours and missing. Its path is kept in `path`. That stays null for one of ours when the
 * output has no folder to put it in.
 */
bool companion_place(struct companion *companion, char path[MAX_PATH], const char *output_path,
                     const void *settings, struct error *err);

#endif
