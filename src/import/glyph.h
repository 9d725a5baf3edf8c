/*
 * Sorts the characters of a drawing into classes by what they can mean. Such a class is called a
 * glyph here: for example, S and A are both GLYPH_START.
 */
#ifndef IMPORT_GLYPH_H
#define IMPORT_GLYPH_H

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
    GLYPH_SEPARATOR, /* a comma, semicolon, quote or bracket */
    GLYPH_OTHER,
    GLYPHS
};

/* A set of glyphs is a number with one bit for each glyph. */
#define GLYPH_SET(glyph) (UINT32_C(1) << (glyph))
#define BOX_GLYPHS (GLYPH_SET(ALL_ARMS + 1) - GLYPH_SET(1))

/* What overrides the usual meanings of characters. */
struct meanings {
    const struct legend *legend;
    uint32_t guessed_wall; /* a character that takes the place of #, or 0 */
};

/*
 * Classifies a Unicode character. The legend comes first, then the guessed wall, then the usual
 * meaning.
 */
enum glyph glyph_of(const struct meanings *meanings, uint32_t character);

/* Returns the glyph for a symbol to which a legend gives this role. */
enum glyph glyph_of_role(enum tile_role role);

/* Whether the glyph may stand where there is no wall. */
static inline bool is_floor(enum glyph glyph)
{
    return glyph == GLYPH_BLANK || (glyph >= GLYPH_O && glyph <= GLYPH_GOAL);
}

#endif
