/*
 * Tells captions, such as titles and seed lines, from the drawing between them. A caption is
 * dropped without a message, so a doubtful line is kept as part of the drawing. The reader then
 * refuses it if it makes no sense there.
 */
#ifndef IMPORT_CAPTIONS_H
#define IMPORT_CAPTIONS_H

#include "src/import/importer.h"

/*
 * Narrows the paragraph's range of lines to leave out the captions above and below the drawing. No
 * lines may remain. `walls` holds the GLYPH_SET bits of the drawing's walls. A size on the line
 * above the drawing is stored in importer->reading.
 */
void drop_captions(struct importer *importer, uint32_t walls);

/*
 * Counts the lines of two numbers each that begin the lines in use: a size, and then perhaps a
 * start and a goal. Returns 0 if the first is too small for a size.
 */
size_t count_lines_of_numbers(const struct paragraph *paragraph);

/* Whether a line of the paragraph contains a word. */
bool is_prose(const struct importer *importer, size_t line);

#endif
