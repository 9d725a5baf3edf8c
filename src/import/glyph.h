/*
 * Sorts the characters of a drawing into classes by what they can mean. Such a class is called a
 * glyph here: for example, S and A are both GLYPH_START.
 */
#ifndef IMPORT_GLYPH_H
#define IMPORT_GLYPH_H

#include "paragraph.h"

#include "src/text/arms.h"
#include "src/text/legend.h"

#include <stdbool.h>
#include <stdint.h>

enum glyph {
    GLYPH_BLANK,
    /* The values 1 to ALL_ARMS are box-drawing characters. Each bit is a line from the centre. */
    GLYPH_PLUS = ALL_ARMS + 1,
    GLYPH_DASH,
    GLYPH_BAR,
    GLYPH_UNDERSCORE,
    GLYPH_SOLID, /* a whole wall tile, such as # */
    GLYPH_ONE,
    GLYPH_ZERO,
    GLYPH_O,          /* the letter o: a post where walls meet, or a dot of the route */
    GLYPH_MIDDLE_DOT, /* also a post or a dot of the route */
    GLYPH_FLOOR,
    GLYPH_ROUTE,
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_GUESSED_END, /* an unknown symbol that is tried as the start or the goal */
    GLYPH_SEPARATOR,   /* a comma, semicolon, quote or bracket */
    GLYPH_OTHER,
    GLYPHS
};

/* A set of glyphs is a number with one bit for each glyph. */
#define GLYPH_SET(glyph) (UINT32_C(1) << (glyph))
#define BOX_GLYPHS (GLYPH_SET(ALL_ARMS + 1) - GLYPH_SET(1))

enum { MAX_GUESSED_ENDS = 2 };

/* What overrides the usual meanings of characters. */
struct meanings {
    const struct legend *legend;
    uint32_t guessed_wall; /* a character that takes the place of #, or 0 */
    size_t guessed_count;
    char guessed_ends[MAX_GUESSED_ENDS][MAX_SYMBOL_SIZE + 1]; /* see guessed_ends.h */
};

/*
 * Classifies a Unicode character. The legend comes first, then the guesses, then the usual
 * meaning.
 */
enum glyph glyph_of(const struct meanings *meanings, uint32_t character);

/* Classifies each symbol of an alphabet. */
void glyphs_of_alphabet(const struct meanings *meanings, const struct alphabet *alphabet,
                        uint8_t glyphs[ALPHABET_SIZE]);

/*
 * Classifies a symbol of `size` bytes that the legend names or that is a guessed end. Any other
 * symbol is GLYPH_OTHER.
 */
enum glyph glyph_of_named(const struct meanings *meanings, const char *symbol, size_t size);

/* Whether the glyph may stand where there is no wall. */
static inline bool is_floor(enum glyph glyph)
{
    return glyph == GLYPH_BLANK || (glyph >= GLYPH_O && glyph <= GLYPH_GUESSED_END);
}

#endif
