/*
 * Designs a maze as a person would: first the route, and then the decoys, which are the branches
 * that leave the route and lead nowhere.
 */
#ifndef PUZZLE_PUZZLE_H
#define PUZZLE_PUZZLE_H

#include "src/maze/rng.h"
#include "src/maze/walk.h"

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
    struct rng rng;
    struct error *err;
};

/* False only when memory runs out. */
bool design_puzzle(const struct puzzle *puzzle);

#endif
