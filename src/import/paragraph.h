/*
 * The lines of a text file from one blank line to the next: a maze, a title, or both.
 *
 * A drawing is many times the size of its maze, but uses few characters. So each that appears is
 * given a small number, its symbol, and a line keeps only as many bits as its symbols need.
 */
#ifndef IMPORT_PARAGRAPH_H
#define IMPORT_PARAGRAPH_H

#include "format/base/lines.h"

/* More lines of prose than this are taken for a drawing that we cannot read, and refused. */
enum { MAX_CAPTION_LINES = 4 };

/* The space is symbol 0. Characters past the limit all become U+FFFD, which no drawing uses. */
enum { ALPHABET_SIZE = 255, SPACE_SYMBOL = 0, REPLACEMENT_CHARACTER = 0xfffd };

struct alphabet {
    size_t count;
    uint32_t characters[ALPHABET_SIZE];
    uint8_t ascii_symbols[128];
};

/* Lengths are in characters. */
struct stored_line {
    uint32_t start; /* in the packed bytes */
    uint32_t length, indent;
    uint16_t spaces_after; /* past its length; it stops counting at its limit */
    uint8_t planes;        /* how many pairs of bits each symbol has */
};

/* Starts as {0}, may be read again and again, and is released with paragraph_free. */
struct paragraph {
    bool keeps_spaces;    /* set by the caller: spaces are characters like any other */
    size_t first, end;    /* the lines that are still in use */
    uint64_t line_number; /* of line 0 */
    struct alphabet alphabet;
    ARRAY(struct stored_line) lines;
    ARRAY(uint8_t) packed;
    uint64_t characters;
    ARRAY(uint8_t) symbols; /* room for the longest line, in each form */
    ARRAY(char) text;
};

/* False at the end of the file or on failure. */
bool paragraph_read(struct paragraph *paragraph, struct lines *lines);

/* A line, as symbols or as text. The next call of either overwrites it. */
uint8_t *paragraph_symbols(const struct paragraph *paragraph, size_t line);
const char *paragraph_line(const struct paragraph *paragraph, size_t line);

/*
 * The line before which there is enough to tell how a drawing is made. Whatever is learned from
 * these first lines, its reader holds every later one to.
 */
size_t paragraph_sample_end(const struct paragraph *paragraph);

void paragraph_free(struct paragraph *paragraph);

#endif
