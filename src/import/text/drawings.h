/*
 * The steps that come before and after the reader of a drawing in text. Each that returns a bool
 * returns false on failure, with the cause in importer->err.
 */
#ifndef IMPORT_DRAWINGS_H
#define IMPORT_DRAWINGS_H

#include "src/import/importer.h"
#include "src/text/arms.h"

/* A glyph is a class of symbols that mean the same. For example, S and A are both GLYPH_START. */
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

enum glyph glyph_of_role(enum tile_role role);

/* Whether the glyph may stand where there is no wall. */
static inline bool is_floor(enum glyph glyph)
{
    return glyph == GLYPH_BLANK || (glyph >= GLYPH_O && glyph <= GLYPH_B);
}

/*
 * Returns the kind of the current paragraph. It also fills importer->glyphs and drops any captions.
 * It returns null if the paragraph is only a caption, and on failure.
 */
const struct import_kind *kind_of_paragraph(struct importer *importer);

/*
 * Refuses maze1 text, and what maze-render draws for a grid other than plain squares or for a route
 * that is filled in. Call it before the captions are dropped, since some of these look like
 * captions.
 */
bool check_not_ours(struct importer *importer);

/* Refuses a terminal's color codes. Call it after dropping the captions, which may have them. */
bool check_no_color_codes(struct importer *importer);

/*
 * Narrows the paragraph's range of lines to leave out the captions above and below the drawing. No
 * lines may remain. `walls` holds the GLYPH_SET bits of the drawing's walls. A size on the line
 * above the drawing is stored in importer->reading.
 */
void drop_captions(struct importer *importer, uint32_t walls);

/*
 * Counts the lines of two numbers each that begin the lines in use: a size, and then perhaps a
 * start and a goal. Returns 0 if the first is too small for a size.
 */
size_t count_lines_of_numbers(const struct importer *importer);

/* Whether a line of the paragraph contains a word. */
bool is_prose(const struct importer *importer, size_t line);

/*
 * guesses.c gives meanings to the symbols that have none, and judges those guesses.
 *
 * A reader of drawings takes every unknown symbol for floor, and marks its tile with a bit that
 * says which symbol it was. Once all the tiles are read, apply_guesses takes one unknown symbol for
 * the floor if the drawing has no other floor, and the rest for the ends that it lacks. After the
 * maze is built, confirm_guesses requires a route between the ends.
 */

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

/* How spaces were used in the text of the tiles. It is {0} for tiles that were not characters. */
struct spaces {
    bool are_floor;               /* a space is the usual floor tile */
    bool before_some;             /* some lines are indented more than others */
    bool before_all, after_all;   /* every line begins, or ends, with spaces */
    uint32_t short_row, short_at; /* the first short row (from 1, or 0) and its length */
    bool short_rows_may_be_exits; /* each would be a way out if it were filled with floor */
};

/* Applies the first rule of damage.c. `as_lattice` says how the tiles are to be read. */
bool check_whole_drawing(struct importer *importer, bool as_lattice);

/* Applies the other two rules. */
bool check_map(struct importer *importer, struct spaces spaces);

/* Whether an outer wall of this size could have this many gaps as its doors. */
bool are_few_gaps(const struct bitmap *tiles, uint32_t gaps);

/*
 * Makes the maze from the lattice that a reader of lines left in importer->tiles. Lines that may be
 * the outlines of a map are refused, unless the tiles setting says that they are, or the kind is
 * named.
 */
bool maze_from_line_art(struct guesses *guesses);

/*
 * Makes the maze from importer->tiles, as a lattice if they form one, and otherwise as a map.
 * Refuses tiles that look like a damaged drawing. The tiles setting forces a map and skips those
 * checks.
 */
bool maze_from_tiles(struct guesses *guesses, struct spaces spaces);

#endif
