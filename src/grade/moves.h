/* The names of moves: the sides of each grid, and the words, letters and arrows for squares. */
#ifndef GRADE_MOVES_H
#define GRADE_MOVES_H

#include "format/base/characters.h"
#include "format/grids/grid.h"

/* U+2190 to U+2193 in UTF-8. */
#define LEFT_ARROW "\xe2\x86\x90"
#define UP_ARROW "\xe2\x86\x91"
#define RIGHT_ARROW "\xe2\x86\x92"
#define DOWN_ARROW "\xe2\x86\x93"

enum { MOST_SIDE_NAMES = 16 };

/* Every name that a side has on one board. On some grids, the names differ from cell to cell. */
struct side_names {
    const struct grid *grid;
    const char *names[MOST_SIDE_NAMES];
    int count;
};

void side_names_find(struct side_names *names, const struct board *board);

struct move {
    int side;         /* on a grid of squares, if `name` is null */
    const char *name; /* of the side that any other move takes; its number depends on the cell */
};

/* Set the first three members, and zero the rest. */
struct move_reader {
    const char *rest; /* the text that is still to be read */
    const struct side_names *names;
    bool is_prose;        /* words such as "we" and "see" are English, and not letters for moves */
    const char *run_end;  /* the end of a word such as NNES, while `rest` is inside it */
    const char *alphabet; /* the four letters that such a word is spelled with */
    bool has_arrows;      /* the moves are arrows, and not words */
};

/* Reads the move that `rest` begins with. If there is none, it returns false and moves nothing. */
bool read_move(struct move_reader *reader, struct move *move);

/* Returns the side of a square for the arrow that a text begins with, or NO_SIDE. */
int side_of_arrow(const char *text);

/* Returns "up", "right", "down" or "left" for a side of a square, or for the tunnel that way. */
const char *word_for_side(int side);

/* Moves past a phrase of small letters, if the text begins with it as whole words in any case. */
static inline bool skip_phrase(const char **text, const char *phrase)
{
    const char *rest = *text;
    for (; *phrase; phrase++, rest++)
        if (to_small(*rest) != *phrase)
            return false;
    if (is_letter(phrase[-1]) && is_letter(*rest))
        return false;
    *text = rest;
    return true;
}

/* Skips the first phrase that fits in a null-ended list. Returns its number from 1, or 0. */
static inline size_t skip_any(const char **text, const char *const *phrases)
{
    for (size_t i = 0; phrases[i]; i++)
        if (skip_phrase(text, phrases[i]))
            return i + 1;
    return 0;
}

#endif
