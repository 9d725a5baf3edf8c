/*
 * Shared code for the fuzzers. It runs the mazes that a parser has accepted through the rest of the
 * toolkit, and aborts if anything is wrong.
 */
#ifndef FUZZ_EXERCISE_H
#define FUZZ_EXERCISE_H

#include "format/base/lines.h"
#include "format/base/sink.h"

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Returns lines that read these bytes. */
struct lines open_bytes(const void *bytes, size_t size, struct error *err);

/*
 * Takes maze1 text that the toolkit wrote, and requires that it reads back unchanged. It also
 * measures, checks and solves each maze, and draws, exports and edits the small ones.
 */
void exercise(const struct sink *records);

#endif
