/* Where things go on a printed page, in points from the top left, with the gutter on the right. */
#ifndef BOOK_PAGE_H
#define BOOK_PAGE_H

#include "layout.h"
#include "src/font/font.h"

struct frame {
    struct point corner, size;
};

/* A line of text, centred in its width. */
struct label {
    const char *text;
    enum weight weight;
    double size;
    struct point left; /* on the baseline */
    double width;
};

/* The labels that differ from page to page have no text here. */
struct page {
    struct label title, heading, footer;
    struct label subtitles[MAX_HEADERS];
    size_t subtitle_count;
    double rule; /* the height of the line under the title, if there is one */
    struct frame body;
    uint32_t columns, rows;
    struct label caption; /* placed from the bottom left of a slot */
    double caption_height;
};

struct page page_of(const struct layout *layout, enum part part);

/* The space for a maze, by its place on the page from 0, and the caption below that. */
struct frame page_slot(const struct page *page, size_t place);
struct label page_caption(const struct page *page, size_t place);

/* The size at which a label fits its width. */
double label_size(const struct label *label, const struct truetype *font);

/* Refuses text that the font cannot show, or that would shrink past reading. */
bool label_check(const struct label *label, const struct truetype *font, const char *what,
                 struct error *err);

/* Refuses pages that would have no room for mazes, or whose title or subtitles cannot be shown. */
bool page_check(const struct layout *layout, enum part part, struct error *err);

bool per_page_parse(const char *text, enum part part, uint32_t *per_page, struct error *err);

#endif
