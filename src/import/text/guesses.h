/*
 * Gives meanings to the symbols that have none, and judges those guesses.
 *
 * A reader of drawings takes every unknown symbol for floor, and marks its tile with a bit that
 * says which symbol it was. Once all the tiles are read, apply_guesses takes one unknown symbol for
 * the floor if the drawing has no other floor, and the rest for the ends that it lacks. After the
 * maze is built, confirm_guesses requires a route between the ends.
 */
#ifndef IMPORT_GUESSES_H
#define IMPORT_GUESSES_H

#include "glyph.h"

/* Unknown symbols can stand for three things: the floor, the start and the goal. */
enum { MAX_UNKNOWN = 3 };

/* A tile has these bits too, until apply_guesses removes them. */
enum {
    TILE_USUAL_FLOOR = 8, /* a space, a dot or a 0; a drawing with one has no other floor */
    TILE_B = 16,          /* see GLYPH_B */
    TILE_UNKNOWN = 32,    /* the first unknown symbol; the two higher bits are the others */
    TILE_UNREAD = 0xff,   /* not a tile: a symbol that has not been given one */
};

struct unknown_symbol {
    struct spelling spelling;
    size_t line, column; /* where it first appears in the paragraph */
    size_t tiles;        /* how many tiles hold it */
    enum tile_role role;
};

/* What the symbols of one drawing mean. guesses_begin fills it, and it owns no memory. */
struct guesses {
    struct importer *importer;
    uint8_t tiles[SYMBOLS]; /* the bits of each symbol's tile */
    struct unknown_symbol unknown[MAX_UNKNOWN];
    size_t count;
    size_t end_count; /* how many of them are taken for ends */
    bool has_too_many;
};

void guesses_begin(struct guesses *guesses, struct importer *importer);

/* Returns the bits of a glyph's tile, or TILE_UNREAD if the glyph is neither floor nor solid. */
uint8_t tile_of_glyph(enum glyph glyph);

/* Records the unknown symbol of `size` characters at this place, and returns its tile. */
uint8_t note_unknown(struct guesses *guesses, size_t line, size_t column, size_t size);

/*
 * Whether a symbol is a number, or a character other than a separator. A number such as 10 or 11 is
 * more likely to be two tiles that have run together.
 */
bool may_be_end(const struct importer *importer, const char *symbol);

/*
 * Leaves only wall, floor, start and goal in importer->tiles, and applies the invert setting. It
 * refuses an unknown symbol for which the drawing has no use.
 */
bool apply_guesses(struct guesses *guesses);

/* Refuses importer->maze if it rests on a guess and no route joins its ends. */
bool confirm_guesses(const struct guesses *guesses);

/* Whether a route joins the ends of importer->maze. If memory runs out, this sets importer->err. */
bool ends_are_joined(struct importer *importer);

/* Reports that a symbol has no meaning, and records a legend to try for it. */
bool fail_symbol(struct importer *importer, size_t line, size_t column, const char *symbol);

/* Does so for the first unknown symbol that was not taken for the floor, or else for the floor. */
bool fail_unknown(const struct guesses *guesses);

#endif
