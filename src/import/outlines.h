/* The last step of every reader of lines, in text or in a picture. */
#ifndef IMPORT_OUTLINES_H
#define IMPORT_OUTLINES_H

#include "importer.h"

/*
 * Makes importer->maze from the lattice in importer->tiles. Lines that may be the outlines of a map
 * of tiles are refused, unless the tiles setting says that they are, or the kind is named.
 */
bool maze_from_line_art(struct importer *importer);

#endif
