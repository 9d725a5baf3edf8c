/*
 * Where things go on a printed page. Positions are in points from the top left of a page whose
 * gutter is on the right. The space for one maze is called a slot.
 */
#ifndef BOOK_PAGE_H
#define BOOK_PAGE_H

#include "layout.h"
#include "src/font/font.h"

/* A rectangle, given by its top left corner and its size. */
struct frame {
    struct point corner, size;
};

/* A line of text, centred in its width. */
struct label {
    const char *text;
    enum weight weight;
    double size;
    struct point left; /* the left end of its baseline */
    double width;
};

/* The arrangement of a page. A label whose text differs from page to page has no text here. */
struct page {
    struct label title, heading, footer;
    struct label subtitles[MAX_HEADERS];
    size_t subtitle_count;
    double rule;       /* how far down the line under the title is, if there is a title */
    struct frame body; /* the area that the slots share */
    uint32_t columns, rows;
    struct label caption; /* Its position is measured from the bottom left of a slot. */
    double caption_height;
};

/* Works out the arrangement of the pages in one part of a book. */
struct page page_of(const struct layout *layout, enum part part);

/* These return a slot and the caption below it. `place` counts the slots of the page from 0. */
struct frame page_slot(const struct page *page, size_t place);
struct label page_caption(const struct page *page, size_t place);

/* Returns the label's size of type, reduced if the text would be too wide. */
double label_size(const struct label *label, const struct truetype *font);

/* Fails if the font lacks a character, or the text would be too small to read. `what` names it. */
bool label_check(const struct label *label, const struct truetype *font, const char *what,
                 struct error *err);

/* Fails if the pages would have no room for mazes, or their title or subtitles cannot be shown. */
bool page_check(const struct layout *layout, enum part part, struct error *err);

/* Reads a number of mazes for each page, and fails if this part has no arrangement for it. */
bool per_page_parse(const char *text, enum part part, uint32_t *per_page, struct error *err);

#endif
