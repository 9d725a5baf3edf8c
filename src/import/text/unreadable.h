/*
 * Recognizes text that no reader can take as it stands, and says what it is. Without these checks a
 * reader would blame one symbol and suggest a legend for it, which would give a different maze.
 * Each call returns false after it refuses the paragraph, with the cause in importer->err.
 */
#ifndef IMPORT_UNREADABLE_H
#define IMPORT_UNREADABLE_H

#include "src/import/importer.h"

/*
 * Refuses maze1 text, and what maze-render draws for a grid other than plain squares or for a route
 * that is filled in. Call it before the captions are dropped, since some of these look like
 * captions.
 */
bool check_not_ours(struct importer *importer);

/* Refuses the colour codes of a terminal. Call it after dropping the captions, which may have them.
 */
bool check_no_color_codes(struct importer *importer);

#endif
