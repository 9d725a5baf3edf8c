/* A "look" is the set of strings from which a maze of squares is drawn as text. */
#ifndef TEXT_SQUARE_LOOK_H
#define TEXT_SQUARE_LOOK_H

#include "arms.h"
#include "letters.h"

#include <string.h>

/* What lies between two cells: nothing, a wall, or the route passing through. */
enum gap_look { LOOK_OPEN, LOOK_WALL, LOOK_ROUTE, LOOKS };

/*
 * A post stands at each corner of a cell, a side is at its left and a top is above it. All posts
 * and sides must have one width, and all tops and insides of cells must have one width.
 */
struct square_look {
    const char *post;
    const char *const *posts; /* if set, replaces `post`; indexed by the ARM bits */
    /* This is drawn at a corner that no cell touches. */
    const char *no_post;
    const char *side[LOOKS], *top[LOOKS];
    const char *empty, *dot, *start, *goal, *start_and_goal;
    /* For a route that is filled in: a side, and a top or the inside of a cell. */
    const char *filled_side, *filled;
    /*
     * Rails are the sides of a crossing in a weave. A seam is an edge where a cylinder or a torus
     * was cut open, and its strings mark a passage that continues at the opposite edge.
     */
    const char *rail_side, *rail_top, *seam_side, *seam_top;
    bool clears_rooms;                  /* leaves out the posts inside a dungeon's rooms */
    bool closed;                        /* draws no openings, so every end gets its letter */
    const struct square_look *narrower; /* the same look with narrower cells, if there is one */
};

extern const struct square_look ascii_look, unicode_look, blocks_look;

/* `empty` and `no_post` are all spaces, so their lengths are widths in columns. */
static inline int inside_columns(const struct square_look *look)
{
    return (int)strlen(look->empty);
}

static inline int post_columns(const struct square_look *look)
{
    return (int)strlen(look->no_post);
}

/* Returns the number of columns from one cell to the next. */
static inline int cell_columns(const struct square_look *look)
{
    return post_columns(look) + inside_columns(look);
}

/* Returns a copy of the look that fills the route in, to show a hidden picture. */
struct square_look with_filled_route(const struct square_look *look);

/* Returns the look's string for the inside of a cell, given the cell's SHOWS bits. */
const char *inside_of(const struct square_look *look, unsigned shows);

#endif
