/* The lines of text that depend on a maze: its caption, and those at its page's top and foot. */
#ifndef BOOK_WORDS_H
#define BOOK_WORDS_H

#include "page.h"
#include "phrase.h"

/*
 * Returns the phrase (see phrase.h) for a line of this maze. It is empty if there is no such line.
 */
const char *phrase_for(enum line line, const struct layout *layout, const struct header *header);

/* Returns the name by which a message calls a line of a maze. */
const char *line_name(enum line line, const struct layout *layout);

/* Fails if the layout leaves no room for mazes, or if any of its text cannot be shown. */
bool layout_check(const struct layout *layout, struct error *err);

/*
 * Fails if a text from this maze's header, such as its name, would be needed and cannot be shown,
 * or if a phrase names a key that the header lacks. The length of a text is not checked here.
 */
bool words_check(const struct layout *layout, const struct header *header, struct error *err);

#endif
