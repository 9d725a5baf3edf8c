#ifndef IMPORT_GAPS_H
#define IMPORT_GAPS_H

#include "src/maze/cells.h"

/* Gives the gaps to the marks in the maze's header, or makes them ends or doors of their own. */
bool settle_ends(struct header *header, struct header *gaps, struct error *err);

#endif
