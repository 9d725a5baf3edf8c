/*
 * Sorts the symbols of a drawing into classes by what they can mean. Such a class is called a glyph
 * here: for example, S and A are both GLYPH_START.
 */
#ifndef IMPORT_GLYPH_H
#define IMPORT_GLYPH_H

#include "src/import/importer.h"
#include "src/text/arms.h"

enum glyph {
    GLYPH_BLANK,
    /* The values 1 to ALL_ARMS are box-drawing characters. Each bit is a line from the centre. */
    GLYPH_PLUS = ALL_ARMS + 1,
    GLYPH_DASH,
    GLYPH_BAR,
    GLYPH_UNDERSCORE,
    GLYPH_SOLID,      /* a whole wall tile, such as # */
    GLYPH_BIT,        /* 0 or 1, which are tiles only in a table */
    GLYPH_O,          /* the letter o: a post where walls meet, or a dot of the route */
    GLYPH_MIDDLE_DOT, /* also a post or a dot of the route */
    GLYPH_FLOOR,
    GLYPH_ROUTE,
    GLYPH_START,
    GLYPH_GOAL,
    GLYPH_B,         /* the letter B: the goal after A, or "begin" before E */
    GLYPH_SEPARATOR, /* a comma, semicolon, quote or bracket */
    GLYPH_OTHER,
    GLYPHS
};

/* A set of glyphs is a number with one bit for each glyph. */
#define GLYPH_SET(glyph) (UINT32_C(1) << (glyph))
#define BOX_GLYPHS (GLYPH_SET(ALL_ARMS + 1) - GLYPH_SET(1))

/* Fills importer->glyphs for the current paragraph, from the legend and the usual meanings. */
void assign_glyphs(struct importer *importer);

enum glyph glyph_of_role(enum tile_role role);

/* Whether the glyph may stand where there is no wall. */
static inline bool is_floor(enum glyph glyph)
{
    return glyph == GLYPH_BLANK || (glyph >= GLYPH_O && glyph <= GLYPH_B);
}

#endif
