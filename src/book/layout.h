/*
 * A layout says what a book holds and how it looks. src/render fills it in from the user's
 * settings. All lengths are in points.
 */
#ifndef BOOK_LAYOUT_H
#define BOOK_LAYOUT_H

#include "src/font/truetype.h"

#include "src/job/job.h"
#include "src/scene/style.h"

#define PAPER_A4                             \
    {                                        \
        210 * POINTS_A_MM, 297 * POINTS_A_MM \
    }

enum { MAX_HEADERS = 8 };

/* A book has two parts, each with pages of its own kind. */
enum part { PUZZLES, ANSWERS, PARTS };

struct layout {
    struct style style;
    bool has_pages;        /* Otherwise only the style and first_maze are used. */
    bool solves;           /* The puzzles show their routes too. */
    struct point paper;    /* the size of a page once it is trimmed */
    double bleed;          /* how far the background runs past the edges that will be trimmed */
    double margin, gutter; /* The gutter is added to the margin on the side of the binding. */
    bool bound;            /* A gutter was given, so the book must end on an even page. */
    bool single_sided;
    bool has_part[PARTS];
    uint32_t per_page[PARTS]; /* For the answers, 0 means a number that suits the puzzles'. */
    bool sections;            /* Each run of mazes with one name gets a new page and a heading. */
    int first_page, first_maze;

    /* A text that is empty takes no room on the page. */
    const struct truetype *font; /* null for Helvetica */
    const char *answers_title;
    /* These are phrases (see phrase.h). A null caption gives the maze's number and any name. */
    const char *title, *caption, *footer;
    const char *headers[MAX_HEADERS];
    size_t header_count;
};

/* Returns the number that is printed for the job's current maze. */
static inline uint64_t maze_number(const struct layout *layout, const struct job *job)
{
    return (uint64_t)layout->first_maze + job->number - 1;
}

/* Reads the name of a paper, or a size such as 6x9in. It fails for anything else or a huge size. */
bool paper_parse(const char *text, struct point *paper, struct error *err);

/*
 * A sheet is a page with its bleed, before it is trimmed. A bound book has no bleed at its spine.
 * trim_corner returns where the trimmed page begins, from the bottom left of its sheet.
 */
struct point sheet_size(const struct layout *layout);
struct point trim_corner(const struct layout *layout, uint64_t page);

/* Fails if the bleed, or the sheet with it, is too large. */
bool bleed_check(const struct layout *layout, struct error *err);

/* Records a warning if the book is bound, and its inner margin is too narrow for so many pages. */
void warn_of_narrow_gutter(const struct layout *layout, uint64_t pages, struct job *job);

/* The PDF format, whose settings are a struct layout. */
job_test pdf_accepts;
job_writer write_pdf, finish_pdf;

#endif
