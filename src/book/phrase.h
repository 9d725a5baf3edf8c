/*
 * A phrase is the text of a caption or a footer. In it, {NAME} stands for the column of
 * maze-stat(1) with that name, {page} for the number of the page, and {{ and }} for braces.
 */
#ifndef BOOK_PHRASE_H
#define BOOK_PHRASE_H

#include "src/analysis/columns.h"

/* Fails if a { starts neither a known name nor {{. The message names `setting`. */
bool phrase_check(const char *phrase, const char *setting, struct error *err);

/*
 * Writes a phrase that phrase_check has accepted, with its values filled in, and then a NUL. The
 * page is not known yet, so {page} becomes a placeholder for put_with_page_number. With
 * `header_only`, every measured figure is written as 0, so the maze needs no cells.
 */
void put_phrase(struct sink *out, const char *phrase, struct survey *survey, bool header_only);

/* Copies a text from put_phrase, and its NUL, with the page number in place of each placeholder. */
void put_with_page_number(struct sink *out, const char *text, uint64_t page);

#endif
