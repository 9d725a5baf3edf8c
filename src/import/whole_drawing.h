/*
 * Checks that the tiles are one whole drawing: neither two of them nor a part of one. Each check
 * fails with a message that names the setting which accepts the tiles as they are.
 */
#ifndef IMPORT_WHOLE_DRAWING_H
#define IMPORT_WHOLE_DRAWING_H

#include "importer.h"

/*
 * Refuses two drawings side by side, and a drawing that stops short. `is_lattice` says how the
 * tiles are to be read.
 */
bool check_whole_drawing(struct importer *importer, bool is_lattice);

/*
 * Refuses the second half of a drawing that a blank line has cut in two. Call it once for each
 * drawing of tiles, because it remembers this one for the next call.
 */
bool check_not_continued(struct importer *importer);

#endif
