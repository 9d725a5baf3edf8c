/*
 * The state of a book while it is written as a PDF. Each maze is written as it arrives, as one PDF
 * stream that draws it in its place on the page, and its answer as another. The pages are written
 * last. They add the text and refer to those streams, so a book never has to keep its mazes in
 * memory.
 */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "page.h"

#include "src/pdf/pdf_file.h"

/* An image is stored once for each color that it is shown on. */
struct stored_image {
    uint64_t fingerprint;
    struct color ground;
    size_t object;
};

/* What the pages of a book share. */
struct pdf_resources {
    struct pdf_fonts fonts;
    ARRAY(struct stored_image) images;
};

/* What the book remembers of a maze after drawing it. */
struct maze_entry {
    size_t streams[PARTS]; /* the numbers of the PDF objects that draw it and its answer */
    size_t lines[LINES];   /* where each of its lines of text starts in the book's `words` */
};

/* The consecutive entries that one page shows. */
struct page_run {
    size_t first, count;
};

struct book {
    struct pdf_file file;
    struct pdf_resources resources;
    const struct layout *layout;
    ARRAY(struct maze_entry) entries;
    ARRAY(struct page_run) runs[PARTS];
    struct sink words;    /* the lines of all entries, as put_phrase wrote them */
    struct warp warp;     /* of the last maze with a smooth outline */
    struct survey survey; /* measures a maze for the figures in its text */
};

/* Returns a line of an entry. It is valid until more words are added to the book. */
static inline const char *book_line(const struct book *book, size_t entry, enum line line)
{
    return book->words.bytes.items + book->entries.items[entry].lines[line];
}

/* Returns the arrangement of the page that shows a run of entries. */
static inline struct page book_page(const struct book *book, enum part part,
                                    const struct page_run *run)
{
    const char *lines[LINES];
    for (enum line line = CAPTION; line < LINES; line++)
        lines[line] = book_line(book, run->first, line);
    return page_of(book->layout, part, lines);
}

/* Writes the pages and ends the file. It frees nothing. A failure goes to the file's sink. */
void finish_book(struct book *book, struct job *job);

/*
 * These write the drawing commands of a page. Their positions are in points from the top left of
 * the paper, and their failures go to the sink that they write to.
 */

/*
 * Writes a stream that draws a maze with its top left at `corner`, and returns its object number.
 * `scale` converts the scene's units to points.
 */
size_t pdf_put_scene(struct pdf_file *file, const struct layout *layout,
                     struct pdf_resources *resources, struct scene scene, double scale,
                     struct point corner);

/* Writes a dictionary of the stored images, and returns its number, or 0 if there are none. */
size_t pdf_list_images(struct pdf_file *file, const struct pdf_resources *resources);

/*
 * Paints the background, chooses black or white for text so that it shows, and moves all later
 * drawing right by `shift`.
 */
void pdf_begin_page(struct sink *out, const struct layout *layout, double shift);

/* Draws one line of a block, in the middle of its width. `text` has that line's final words. */
void pdf_draw_line(struct sink *out, const struct layout *layout, struct pdf_fonts *fonts,
                   const struct text_block *block, size_t line, const char *text);

/* Draws a thin line from margin to margin, `height` below the top of the paper. */
void pdf_draw_rule(struct sink *out, const struct layout *layout, double height);

#endif
