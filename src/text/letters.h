/* Decides what a text drawing shows inside a cell: S for the start, G for a goal, or a dot. */
#ifndef TEXT_LETTERS_H
#define TEXT_LETTERS_H

#include "src/maze/walk.h"

/* What a cell shows, as bits. A letter hides the dot that marks the route. */
enum { SHOWS_DOT = 1, SHOWS_START = 2, SHOWS_GOAL = 4, SHOWS_ANY = 7 };

/*
 * Returns SHOWS bits for the ends that need a letter. An end needs none if a reader can tell it
 * from the gaps in the outer wall.
 */
unsigned lettered_ends(const struct header *header);

/* Returns the SHOWS bit for an end, or 0 for a door, which has no letter. */
static inline unsigned letter_of(const struct end *end)
{
    if (end->role == DOOR)
        return 0;
    return end->role == START ? SHOWS_START : SHOWS_GOAL;
}

/* The solver marks the cells of a route in the bits above the walls. */
static inline bool on_route(uint8_t cell)
{
    return cell > WALL_BITS && cell != NO_CELL;
}

#endif
