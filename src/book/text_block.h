/*
 * Fits a text into a width. A text that is a little too wide is made smaller. A longer one is
 * broken into lines, and no text is ever set too small to read. All lengths are in points.
 */
#ifndef BOOK_TEXT_BLOCK_H
#define BOOK_TEXT_BLOCK_H

#include "src/font/font.h"
#include "src/maze/plane.h"

enum { SMALLEST_TEXT = 7, MOST_LINES = 6 };

/* A part of a text, from one byte up to another. */
struct text_range {
    const char *first, *end;
};

struct text_block {
    /* The caller sets these. The text may hold placeholders for a page's number (see phrase.h). */
    const char *text;
    const struct truetype *font;
    enum weight weight;
    double size, width;
    uint64_t largest_page; /* A placeholder gets room for as many digits as this has. */
    struct point corner;   /* its top left corner on the page */

    /* text_block_break sets these. */
    struct text_range lines[MOST_LINES];
    size_t line_count;
    bool too_long; /* The lines do not hold all of the text. */
};

/* Chooses the lines, which point into the text, and a size that is at least SMALLEST_TEXT. */
void text_block_break(struct text_block *block);

/* These two measure down from the block's top. An empty text has the height of one line. */
double text_block_height(const struct text_block *block);
double text_block_baseline(const struct text_block *block, size_t line);

#endif
