/*
 * Decides where a maze starts and ends, from the marks in its drawing (such as S and G) and the
 * gaps in its outer wall.
 */
#ifndef IMPORT_GAPS_H
#define IMPORT_GAPS_H

#include "src/maze/cells.h"

/*
 * `header` holds the marked ends, and `gaps` lists each gap as a door. A mark in a cell that has a
 * gap takes that gap as its opening. If the remaining gaps are exactly as many as the missing ends,
 * they become those ends, the start first. Otherwise they are added as doors. Returns false with
 * the cause in `err` if the ends cannot be stored or placed.
 */
bool settle_ends(struct header *header, struct header *gaps, struct error *err);

#endif
