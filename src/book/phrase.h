/*
 * A phrase is a text that depends on the maze, such as a caption or the name of a picture. In it,
 * {page} stands for the number of the page, {NAME} for the column of maze-stat(1) with that name or
 * else for that key of the maze's header, and {{ and }} for braces.
 */
#ifndef BOOK_PHRASE_H
#define BOOK_PHRASE_H

#include "src/analysis/columns.h"

#define PAGE_PLACEHOLDER '\xff' /* This byte never occurs in UTF-8. */

/* Fails if a { starts neither a name in braces nor {{. The message names `setting`. */
bool phrase_check(const char *phrase, const char *setting, struct error *err);

/*
 * Fails if a name in braces is not a column, a key of maze(5) or a key of this header, since it is
 * then probably mistyped. `setting` is as a message spells it, here and below.
 */
bool phrase_check_names(const char *phrase, const char *setting, const struct header *header,
                        struct error *err);

/*
 * Writes a phrase that phrase_check has accepted, with its values filled in, and then a NUL. The
 * page is not known yet, so {page} becomes a placeholder for put_with_page_number. With
 * `header_only`, every measured figure is written as 0, so the maze needs no cells.
 */
void put_phrase(struct sink *out, const char *phrase, struct survey *survey, bool header_only);

/*
 * Fails, in survey->err, if one of a phrase's values could lead a file's name out of its folder, or
 * to standard input. A stored maze is not to be trusted.
 */
bool phrase_check_as_path(const char *phrase, const char *setting, struct survey *survey);

/* Copies `size` bytes from put_phrase, with the page number for each placeholder, and adds a NUL.
 */
void put_with_page_number(struct sink *out, const char *text, size_t size, uint64_t page);

#endif
