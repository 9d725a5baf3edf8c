/*
 * Fits a text into a width. A text that is a little too wide is made smaller. A longer one is
 * broken into lines, and no text is ever set too small to read. All lengths are in points.
 */
#ifndef BOOK_PARAGRAPH_H
#define BOOK_PARAGRAPH_H

#include "src/font/font.h"
#include "src/maze/plane.h"

enum { SMALLEST_TEXT = 7, MOST_LINES = 6 };

/* A part of a text, from one byte up to another. */
struct text_range {
    const char *first, *end;
};

struct paragraph {
    /* The caller sets these. The text may hold placeholders for a page's number (see phrase.h). */
    const char *text;
    const struct truetype *font;
    enum weight weight;
    double size, width;
    uint64_t largest_page; /* A placeholder gets room for as many digits as this has. */
    struct point corner;   /* its top left corner on the page */

    /* paragraph_break sets these. */
    struct text_range lines[MOST_LINES];
    size_t line_count;
    bool too_long; /* The lines do not hold all of the text. */
};

/* Chooses the lines, which point into the text, and a size that is at least SMALLEST_TEXT. */
void paragraph_break(struct paragraph *paragraph);

/* These two measure down from the paragraph's top. An empty text has the height of one line. */
double paragraph_height(const struct paragraph *paragraph);
double paragraph_baseline(const struct paragraph *paragraph, size_t line);

#endif
