/*
 * Designs a maze as a person would: first the route, and then the decoys, which are the branches
 * that leave the route and lead nowhere.
 */
#ifndef PUZZLE_PUZZLE_H
#define PUZZLE_PUZZLE_H

#include "src/codec/bitmap.h"
#include "src/gen/algorithm.h"
#include "src/maze/outline.h"

enum { EASIEST_LEVEL = 1, USUAL_LEVEL = 3, HARDEST_LEVEL = 6 };

/* A route can go down and up again only if there are several stairs between two floors. */
enum { PUZZLE_LEAST_STAIRS = 4 };

struct puzzle {
    /*
     * A perfect maze with no marks. Its tunnels, the crossings over them and its stairs stay,
     * except at the goal, and all its other passages are made anew. Marks are left in it.
     */
    struct maze *maze;
    struct spot start, goal;
    uint32_t level;
    bool route_is_longest;   /* no other two cells of the edge may be as far apart as the ends */
    bool ends_may_be_inside; /* with route_is_longest: nor may any other two cells */
    /*
     * Optional: the route, if it is drawn already. The maze then need not be perfect. Its passages
     * stay, except that each loop is cut once.
     */
    const cell_list *route;
    const struct side_sets *sets; /* for the sides that are walls */
    struct rng rng;
    struct error *err;
};

/* False only when memory runs out. */
bool design_puzzle(const struct puzzle *puzzle);

/* A hidden picture is laid out in "blocks" of two by two cells. */
enum { BLOCK_SIDE = 2 };

/* Both of these have one place for each block of the picture, without a margin. */
struct hidden_picture {
    struct bitmap ink;
    struct outline blocks; /* the ink, and the bridges that join its pieces */
};

/*
 * Draws a route through every cell of a picture, in the middle of a full rectangle of squares, so
 * that shading the solution reveals it. Appends the start and the goal to `ends`, and fills
 * `route`, which the caller frees. The rest of the maze is carved into separate loops that look
 * like the route, for design_puzzle to make into decoys. False only when memory runs out.
 */
bool draw_reveal(const struct hidden_picture *picture, struct maze *maze, struct rng rng,
                 end_list *ends, cell_list *route, struct error *err);

#endif
