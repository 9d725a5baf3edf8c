/*
 * Finds or creates a companion: a second file that an output refers to, such as the picture of a
 * map's tiles.
 */
#ifndef COMMANDS_COMPANION_H
#define COMMANDS_COMPANION_H

#include "src/cli/output.h"
#include "src/job/job.h"

/*
 * Finds the companion of the output at `output_path`, which is null for standard output. A built-in
 * companion (one that has a `write` function) is created if it is missing. Its path is stored in
 * `path`, and companion->path points there. If the output has no folder to put a built-in companion
 * in, companion->path is set to null instead.
 *
 * The call fails if the file cannot be created, or if the output would replace it.
 */
bool companion_place(struct companion *companion, char path[MAX_PATH], const char *output_path,
                     const void *settings, struct error *err);

#endif
