/*
 * Tells titles and seed lines from the drawing between them. A line that is dropped is lost without
 * a word, so in doubt a line is part of the drawing, and is refused there if it makes no sense.
 */
#ifndef IMPORT_CAPTIONS_H
#define IMPORT_CAPTIONS_H

#include "src/import/importer.h"

/*
 * Leaves out the captions above and below a drawing whose walls are these glyphs, which may leave
 * no lines at all. A size on the line before the drawing goes into the importer's reading.
 */
void drop_captions(struct importer *importer, uint32_t walls);

bool is_prose(const struct importer *importer, size_t line);

#endif
