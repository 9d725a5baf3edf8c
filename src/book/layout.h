/* What a book should hold, and how its mazes should look. Lengths are in points. */
#ifndef BOOK_LAYOUT_H
#define BOOK_LAYOUT_H

#include "src/font/truetype.h"

#include "src/draw/style.h"

#define PAPER_A4                             \
    {                                        \
        210 * POINTS_A_MM, 297 * POINTS_A_MM \
    }

enum { MAX_HEADERS = 8 };

/* A book has two parts, each with pages of its own kind. */
enum part { PUZZLES, ANSWERS, PARTS };

struct layout {
    struct style style;
    bool solves;
    struct point paper;
    double margin, gutter;
    bool bound, single_sided;
    bool has_part[PARTS];
    uint32_t per_page[PARTS]; /* 0 lets the answers follow the puzzles */
    bool sections;
    uint32_t first_page, first_maze;

    /* An empty text has no line. */
    const struct truetype *font; /* null for Helvetica */
    const char *title, *answers_title;
    const char *headers[MAX_HEADERS];
    size_t header_count;
    const char *caption, *footer; /* phrases; a null caption has the number and any name */
};

bool paper_parse(const char *text, struct point *paper, struct error *err);

#endif
