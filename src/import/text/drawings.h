/*
 * The steps that come before and after the reader of a drawing in text. Each that returns a bool
 * returns false on failure, with the cause in importer->err.
 */
#ifndef IMPORT_DRAWINGS_H
#define IMPORT_DRAWINGS_H

#include "damage.h"
#include "guesses.h"

/*
 * Returns the kind of the current paragraph. It also fills importer->glyphs and drops any captions.
 * It returns null if the paragraph is only a caption, and on failure.
 */
const struct import_kind *kind_of_paragraph(struct importer *importer);

/*
 * Refuses maze1 text, and what maze-render draws for a grid other than plain squares or for a route
 * that is filled in. Call it before the captions are dropped, since some of these look like
 * captions.
 */
bool check_not_ours(struct importer *importer);

/* Refuses a terminal's color codes. Call it after dropping the captions, which may have them. */
bool check_no_color_codes(struct importer *importer);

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
size_t count_lines_of_numbers(const struct importer *importer);

/* Whether a line of the paragraph contains a word. */
bool is_prose(const struct importer *importer, size_t line);

/*
 * Makes the maze from the lattice that a reader of lines left in importer->tiles. Lines that may be
 * the outlines of a map are refused, unless the tiles setting says that they are, or the kind is
 * named.
 */
bool maze_from_line_art(struct guesses *guesses);

/*
 * Makes the maze from importer->tiles, as a lattice if they form one, and otherwise as a map.
 * Refuses tiles that look like a damaged drawing. The tiles setting forces a map and skips those
 * checks.
 */
bool maze_from_tiles(struct guesses *guesses, struct spaces spaces);

#endif
