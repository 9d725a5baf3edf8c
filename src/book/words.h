/* The lines of text that depend on a maze: its caption, and its page's footer and heading. */
#ifndef BOOK_WORDS_H
#define BOOK_WORDS_H

#include "page.h"
#include "phrase.h"

enum line { CAPTION, FOOTER, HEADING, LINES };

/*
 * Returns the phrase (see phrase.h) for a line of this maze. It is empty if there is no such line.
 */
const char *phrase_for(enum line line, const struct layout *layout, const struct header *header);

/* Returns the position and size of a line, for the maze in slot `place` of its page. */
struct label label_for(enum line line, const struct page *page, size_t place);

/* Fails if the layout leaves no room for mazes, or if any of its text cannot be shown. */
bool layout_check(const struct layout *layout, struct error *err);

/*
 * Fails if a text from this maze's header, such as its name, would be needed and cannot be shown.
 */
bool words_check(const struct layout *layout, const struct header *header, struct error *err);

#endif
