/*
 * Reads and stores a paragraph: the lines of a text file from one blank line to the next. A
 * paragraph may hold a maze, a title, or both.
 *
 * A drawing is many times the size of its maze, but uses few different characters. To save memory,
 * each character that appears is given a small number, called its symbol, and each line is stored
 * with only as many bits as its symbols need.
 */
#ifndef IMPORT_PARAGRAPH_H
#define IMPORT_PARAGRAPH_H

#include "format/base/lines.h"

/*
 * A caption has at most this many lines. Longer prose is refused as a drawing that we cannot read.
 */
enum { MAX_CAPTION_LINES = 4 };

/*
 * The space is symbol 0. Once the alphabet is full, each new character becomes U+FFFD, which no
 * drawing uses.
 */
enum { ALPHABET_SIZE = 255, SPACE_SYMBOL = 0, REPLACEMENT_CHARACTER = 0xfffd };

/* The characters of a paragraph, indexed by symbol, and a quick way back from ASCII to a symbol. */
struct alphabet {
    size_t count;
    uint32_t characters[ALPHABET_SIZE];
    uint8_t ascii_symbols[128];
};

/* Describes one packed line. Lengths count characters, not bytes. */
struct stored_line {
    uint32_t start; /* its offset in paragraph->packed */
    uint32_t length, indent;
    uint16_t spaces_after; /* trailing spaces, which `length` leaves out; at most UINT16_MAX */
    uint8_t planes;        /* how many pairs of bits each symbol has */
};

/* Start with {0}, read into it any number of times, and release it with paragraph_free. */
struct paragraph {
    bool keeps_spaces;    /* set by the caller to keep leading and trailing spaces */
    size_t first, end;    /* the range of lines in use, which narrows as captions are dropped */
    uint64_t line_number; /* the number in the file of line 0 */
    /* The lengths of the blank lines just above and just below it, if they hold only spaces. */
    size_t spaces_above, spaces_below;
    struct alphabet alphabet;
    ARRAY(struct stored_line) lines;
    ARRAY(uint8_t) packed;
    uint64_t characters;
    ARRAY(uint8_t) symbols; /* this and `text` hold the line that was last unpacked */
    ARRAY(char) text;
};

/*
 * Reads the next paragraph. Returns false at the end of the file, or on failure, which sets
 * lines->err.
 */
bool paragraph_read(struct paragraph *paragraph, struct lines *lines);

/*
 * These unpack a line, as symbols or as UTF-8 text. The paragraph owns the result, and the next
 * call of either function may overwrite it.
 */
uint8_t *paragraph_symbols(const struct paragraph *paragraph, size_t line);
const char *paragraph_line(const struct paragraph *paragraph, size_t line);

/*
 * Returns the end of the sample: the first lines, which are enough to tell how a drawing is made. A
 * reader learns the layout from the sample, and then checks that every later line follows it.
 */
size_t paragraph_sample_end(const struct paragraph *paragraph);

/*
 * Whether a blank line next to the paragraph may be a row of it. That is so if the blank line is
 * all spaces, and every line is exactly as long as it.
 */
bool paragraph_touches_row_of_spaces(const struct paragraph *paragraph);

void paragraph_free(struct paragraph *paragraph);

#endif
