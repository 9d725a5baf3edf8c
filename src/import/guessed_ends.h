/*
 * Lets unknown symbols that occur once, such as 2 and 3 in a table of 0 and 1, stand for the ends
 * that a drawing lacks.
 *
 * The readers do not look for such symbols, so a drawing without any costs nothing. When a reader
 * refuses a symbol, we run it again with that symbol as a guessed end. The reader marks the tile of
 * a guessed end as both start and goal, and settle_guessed_ends then chooses between the two.
 */
#ifndef IMPORT_GUESSED_ENDS_H
#define IMPORT_GUESSED_ENDS_H

#include "importer.h"

/*
 * Calls the kind's reader, and guesses at ends if it meets an unknown symbol. If the guesses do not
 * give a maze with both ends, this fails with the reader's first message.
 */
bool read_guessing_ends(struct importer *importer, const struct import_kind *kind);

/* Makes each guessed end in the tiles a start or a goal. Fails if the tiles do not support that. */
bool settle_guessed_ends(struct importer *importer);

#endif
