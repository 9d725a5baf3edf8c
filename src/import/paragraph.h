/*
 * Reads and stores a paragraph: the lines of a text file from one blank line to the next. A
 * paragraph may hold a maze, a title, or both.
 *
 * Each character is stored as one byte, called its symbol, so that a column is an index into its
 * line. An ASCII character is its own symbol, and the others get the bytes from FIRST_NON_ASCII up.
 */
#ifndef IMPORT_PARAGRAPH_H
#define IMPORT_PARAGRAPH_H

#include "format/base/lines.h"
#include "src/text/legend.h"

/* A caption has at most this many lines. Longer prose is refused as a drawing. */
enum { MAX_CAPTION_LINES = 4 };

enum { SYMBOLS = 256, FIRST_NON_ASCII = 128 };

struct stored_line {
    uint32_t start; /* its offset in paragraph->symbols */
    uint32_t length, indent;
    uint32_t spaces_after; /* trailing spaces, which `length` leaves out */
};

/* Start with {0}, read into it any number of times, and release it with paragraph_free. */
struct paragraph {
    bool keeps_spaces;    /* set by the caller to keep leading and trailing spaces */
    size_t first, end;    /* the range of lines in use, which narrows as captions are dropped */
    uint64_t line_number; /* the number in the file of line 0 */
    /* The lengths of the blank lines just above and just below it, if they hold only spaces. */
    size_t spaces_above, spaces_below;
    uint32_t characters[SYMBOLS]; /* what each symbol that is not ASCII stands for, or 0 */
    ARRAY(struct stored_line) lines;
    ARRAY(uint8_t) symbols; /* all the lines, with a NUL after each */
};

/*
 * Reads the next paragraph. Returns false at the end of the file, or on failure, which sets
 * lines->err.
 */
bool paragraph_read(struct paragraph *paragraph, struct lines *lines);

/* Sets keeps_spaces, and gives the lines that were read without it their spaces back. */
void paragraph_keep_spaces(struct paragraph *paragraph);

/* These give a line as bytes or as a string. It lasts until the next paragraph is read. */
static inline const uint8_t *paragraph_symbols(const struct paragraph *paragraph, size_t line)
{
    return paragraph->symbols.items + paragraph->lines.items[line].start;
}

static inline const char *paragraph_line(const struct paragraph *paragraph, size_t line)
{
    return (const char *)paragraph_symbols(paragraph, line);
}

/* Returns a character's symbol, or 0 if the character is neither ASCII nor in the paragraph. */
uint8_t paragraph_symbol_of(const struct paragraph *paragraph, uint32_t character);

/* A few symbols as UTF-8. A text that was cut to fit is longer than any symbol of a legend. */
struct spelling {
    char text[MAX_SYMBOL_SIZE + 5];
};

struct spelling paragraph_spell(const struct paragraph *paragraph, const char *symbols,
                                size_t count);

/*
 * Returns the end of the sample: the first lines, which are enough to tell how a drawing is made. A
 * reader learns the layout from the sample, and then checks that every later line follows it.
 */
size_t paragraph_sample_end(const struct paragraph *paragraph);

/* Whether a line of the sample has this character. */
bool paragraph_sample_has(const struct paragraph *paragraph, uint32_t character);

void paragraph_free(struct paragraph *paragraph);

#endif
