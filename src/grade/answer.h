/*
 * The grammar of a route that a person or a program wrote. A route is a list of items, each of
 * which is a move, such as N or "up 3 times", or a cell, such as 3,4.
 */
#ifndef GRADE_ANSWER_H
#define GRADE_ANSWER_H

#include "moves.h"

/* This separates two items as a comma does, but never the two numbers of a cell. */
enum { JOINER = '\v' };

/* Whether the counts of an answer stand before or after their moves. */
enum count_place { NO_COUNT_YET, COUNT_BEFORE, COUNT_AFTER };

/* The state of reading one answer. Set `moves` as moves.h says, and zero the rest. */
struct answer {
    struct move_reader moves;
    const char *word; /* where the item last read begins */
    enum count_place count_place;
};

enum item_kind {
    ITEM_MOVE,
    ITEM_CELL,
    ITEM_GIVING_UP,
    ITEM_END,           /* of the text, a line or a sentence, or a control character */
    ITEM_UNCLEAR_COUNT, /* one that is 0, too large, or could belong to either of two moves */
    ITEM_OTHER
};

struct answer_item {
    enum item_kind kind;
    struct move move;
    uint64_t count; /* how many times the move is made */
    struct spot cell;
    bool follows_to; /* the word "to" comes before the cell */
};

/* Reads the next item, and returns its kind. It does not get past ITEM_END or ITEM_OTHER. */
enum item_kind answer_next(struct answer *answer, struct answer_item *item);

static inline bool is_move_or_cell(enum item_kind kind)
{
    return kind == ITEM_MOVE || kind == ITEM_CELL;
}

/* Whether a route is given by its moves. Any cells among them then only say where they lead. */
static inline bool is_made_of_moves(struct answer answer)
{
    struct answer_item item;
    enum item_kind first = answer_next(&answer, &item);
    return first == ITEM_MOVE || (first == ITEM_CELL && answer_next(&answer, &item) == ITEM_MOVE);
}

/* Returns the first character that is not a space, a comma, a bracket or the like. */
const char *skip_separators(const char *text);

#endif
