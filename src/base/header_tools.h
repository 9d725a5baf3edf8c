/* Questions about a header, and changes to it, that reading and writing records do not need. */
#ifndef BASE_HEADER_TOOLS_H
#define BASE_HEADER_TOOLS_H

#include "format/header.h"

/* These two use the sorted list of ends, so header_place_ends must have run. */
bool header_has_opening(const struct header *header, struct spot spot, int side);
size_t header_count_openings(const struct header *header);

/* Appends a key. This and header_set_key fail only when memory runs out. */
bool header_add_number(struct header *header, const char *name, uint64_t value, struct error *err);

/* Removes every key of this name, and appends one with the new value. */
bool header_set_key(struct header *header, const char *name, const char *value, struct error *err);

/*
 * Reads a key as a number. Returns false if it is absent or is not a number. A maze that has a seed
 * and no index is the first of its batch, so its index reads as 0.
 */
bool header_number(const struct header *header, const char *name, uint64_t *value);

#endif
