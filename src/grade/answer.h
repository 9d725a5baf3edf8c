/*
 * Reads an answer, which is a route that a person or a program wrote as a line of text. It is a
 * list of items, each of which is a move, such as N or up, or a cell, such as 3,4.
 */
#ifndef GRADE_ANSWER_H
#define GRADE_ANSWER_H

#include "format/grids/grid.h"

/* U+2190 to U+2193 in UTF-8. */
#define LEFT_ARROW "\xe2\x86\x90"
#define UP_ARROW "\xe2\x86\x91"
#define RIGHT_ARROW "\xe2\x86\x92"
#define DOWN_ARROW "\xe2\x86\x93"

enum { MOST_SIDE_NAMES = 16, ARROW_SIZE = sizeof UP_ARROW - 1 };

/* Every name that a side has on one board. On some grids, the names differ from cell to cell. */
struct side_names {
    const struct grid *grid;
    const char *names[MOST_SIDE_NAMES];
    int count;
};

/* Fills in `names` for a board. */
void side_names_find(struct side_names *names, const struct board *board);

/* The state of reading one answer. Set the first two members, and zero the rest. */
struct answer {
    const char *rest; /* the text that is still to be read */
    const struct side_names *names;
    const char *word;          /* where the item last read begins */
    const char *run, *run_end; /* the unread letters of a word such as NNES */
    const char *alphabet;      /* the four letters that such a word is spelled with */
    bool has_only_arrows;      /* the answer has no letter or digit, so its arrows are moves */
};

enum item_kind { ITEM_MOVE, ITEM_CELL, ITEM_END, ITEM_UNREADABLE };

struct answer_item {
    enum item_kind kind;
    int side;         /* of a move on a grid of squares, if `name` is null */
    const char *name; /* of the side that any other move takes; its number depends on the cell */
    struct spot cell;
    bool follows_to; /* the word "to" comes before the cell */
};

/* Returns the next item. Stop calling it after ITEM_END or ITEM_UNREADABLE. */
struct answer_item answer_next(struct answer *answer);

static inline bool is_move_or_cell(struct answer_item item)
{
    return item.kind == ITEM_MOVE || item.kind == ITEM_CELL;
}

/* Returns the first character that is not a space, a comma, a bracket or the like. */
const char *skip_separators(const char *text);

/* Returns the side of a square for the arrow that a text begins with, or NO_SIDE. */
int side_of_arrow(const char *text);

/* Whether the whole line says that there is no route. */
bool gives_up(const char *line);

/* Returns "up", "right", "down" or "left" for a side of a square, or for the tunnel that way. */
const char *word_for_side(int side);

#endif
