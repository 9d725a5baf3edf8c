/*
 * Where things go on a printed page. Positions are in points from the top left of a page whose
 * gutter is on the right. The space for one maze is called a slot.
 */
#ifndef BOOK_PAGE_H
#define BOOK_PAGE_H

#include "layout.h"
#include "phrase.h"
#include "text_block.h"

#include "src/scene/scene.h"

/* A rectangle, given by its top left corner and its size. */
struct frame {
    struct point corner, size;
};

/* The texts that depend on a maze. Apart from the captions, a page has those of its first maze. */
enum line {
    CAPTION,
    FOOTER,
    HEADING,
    ANSWER_CAPTION,
    TITLE,
    FIRST_HEADER,
    LINES = FIRST_HEADER + MAX_HEADERS
};

static inline enum line caption_in(enum part part)
{
    return part == ANSWERS ? ANSWER_CAPTION : CAPTION;
}

/* The arrangement of a page. A block that the page does not have is all zeros. */
struct page {
    const struct layout *layout;
    enum part part;
    struct text_block title, heading, footer;
    struct text_block subtitles[MAX_HEADERS];
    size_t subtitle_count;
    double rule;       /* how far down the line under the title is, if there is a title */
    struct frame body; /* the area that the slots share */
    uint32_t columns, rows;
    double slot_space, caption_size;
};

/* The frame for a maze, and the caption below it. A caption of more lines leaves a smaller frame.
 */
struct slot {
    struct frame frame;
    struct text_block caption;
};

/* Returns how many mazes a page holds in this part of a book. */
size_t page_capacity(const struct layout *layout, enum part part);

/* Arranges a page. Its texts come from put_phrase, and must last as long as the result is used. */
struct page page_of(const struct layout *layout, enum part part, const char *const lines[LINES]);

/* `place` counts the slots of the page from 0. */
struct slot page_slot(const struct page *page, size_t place, const char *caption);

/* Returns the name by which a message calls a line. */
const char *line_name(enum line line, const struct layout *layout);

/* Fails if a text is too long for the page or the slot, or the slot has no room for a maze. */
bool slot_check(const struct page *page, const struct slot *slot, struct error *err);

/* Reads a number of mazes for each page, and fails if this part has no arrangement for it. */
bool per_page_parse(const char *text, enum part part, uint32_t *per_page, struct error *err);

/*
 * Returns the phrase (see phrase.h) for a line of this maze. It is empty if there is no such line.
 */
const char *phrase_for(enum line line, const struct layout *layout, const struct header *header);

/* Fails if the layout leaves no room for mazes, or if any of its text cannot be shown. */
bool layout_check(const struct layout *layout, struct error *err);

/*
 * Fails if a text from this maze's header, such as its name, would be needed and cannot be shown,
 * or if a phrase names a key that the header lacks. The length of a text is not checked here.
 */
bool words_check(const struct layout *layout, const struct header *header, struct error *err);

/* A scene is scaled to fit its slot, and its lines and marks stay thick enough to print. */

/* The thinnest line that print shops accept, in points. A thinner one may break up. */
#define FINEST_LINE 0.75

struct fit {
    double scale;        /* the factor from the scene's units to points */
    struct point size;   /* in points */
    bool too_fine;       /* The default wall had to be thinner than FINEST_LINE. */
    bool label_too_long; /* A label had to be smaller than SMALLEST_TEXT. */
    bool held_by_cell;   /* The cell setting, and not the slot, limited the size. */
};

/* Sets the sizes and the origin in the scene, for a slot of this size in points. It cannot fail. */
struct fit fit_scene(struct scene *scene, struct point slot);

#endif
