/*
 * A sketch is a puzzle while it is being designed: a route, and trees of cells that hang from it.
 * No wall of the maze is changed until a sketch has been chosen. Only this folder uses this file.
 */
#ifndef PUZZLE_SKETCH_H
#define PUZZLE_SKETCH_H

#include "puzzle.h"

/* What a sketch knows of one cell. */
struct sketch_cell {
    uint32_t junction;    /* where its tree hangs from the route, in steps from the start */
    uint32_t depth;       /* its steps from there; 0 on the route */
    uint32_t inner_depth; /* the same, not counting cells at the edge */
    uint32_t parent;      /* the next cell toward the route */
    /* Growing the trees and rating them never overlap, so they share memory to spare the cache. */
    union {
        uint32_t next;       /* while growing: the next cell in its grower's list */
        uint32_t live_cells; /* while rating: it and the cells beyond it, if not plainly dead */
    };
    union {
        uint8_t onward; /* while growing: the bit of the side that leads straight on, if any */
        uint8_t height; /* while rating: how far its tree goes on beyond it, up to a few cells */
    };
    /* Sets of sides, one bit each. A link is a passage that every sketch follows. */
    uint8_t walls; /* those that may be opened or closed */
    uint8_t links; /* tunnels, stairs, the corridors of crossings, and loops round a picture */
    bool is_at_edge;
};

/* A wall of a cell of the route, through which a tree could begin. */
struct turning {
    uint32_t junction, cell; /* the cell behind the wall */
    /* The chance in percent that a solver takes it, from the start and from the goal. */
    uint8_t forward, backward;
    uint8_t rank; /* up to TOP_RANK; the highest is used first */
};

enum { TOP_RANK = 215 };

/* Grows the trees of one stretch of the route. A "trap" is a decoy too deep to see the end of. */
struct grower {
    uint32_t first, last; /* its list of cells that may still have free neighbours; 0 if empty */
    uint32_t first_turning, end_turning; /* its range of the sketch's turnings */
    uint32_t pause;   /* how many turns it sits out after each cell, once it has made a trap */
    uint32_t waiting; /* how many of those have passed */
    bool has_trap;
};

struct sketch {
    const struct puzzle *puzzle;
    struct walk walk;
    struct rng rng;
    uint32_t cell_count;
    struct sketch_cell *cells; /* by cell id */
    cell_list route;
    cell_list grown;                /* the cells of the trees, each after its parent */
    ARRAY(struct turning) turnings; /* in the order of the route */
    ARRAY(struct grower) growers;
};

static inline uint32_t route_steps(const struct sketch *sketch)
{
    return (uint32_t)sketch->route.count - 1;
}

/* How trees grow. */
struct growth {
    uint32_t stretch; /* how many steps of the route share a grower */
    /*
     * Decoys are long corridors, as a backtracker makes them, and those from turnings of a high
     * rank grow fastest. Other trees are short corridors that spread evenly in all directions.
     */
    bool makes_decoys;
    bool spares_goal;  /* no tree hangs from the goal, if that can be helped */
    bool stays_within; /* no cell of a tree rivals an end (see below), if that can be helped */
};

/* The next three functions return false only when memory runs out. */

/* Forgets the trees, and lists the turnings of the route with their chances and ranks at 0. */
bool list_turnings(struct sketch *sketch);

/* Forgets the old trees, and grows new ones from the listed turnings until they hold every cell. */
bool grow_trees(struct sketch *sketch, struct growth growth);

/*
 * Draws a new route, which spends about `spare_percent` of the cells that a direct one would leave.
 * Sets *wanted_steps to the length that this comes to.
 */
bool draw_route(struct sketch *sketch, uint32_t spare_percent, uint32_t *wanted_steps);

/* Sets the chance that a solver takes each turning. */
void rate_turnings(struct sketch *sketch);

/* What the decoys of a finished sketch come to. */
struct rating {
    uint32_t traps;       /* decoys that are not plainly dead */
    uint32_t longest_gap; /* in steps of the route without a trap */
    uint32_t wasted;      /* cells off the route that a solver is likely to enter */
    uint32_t beyond_goal; /* cells that hang from the goal */
    uint32_t rival_ends;  /* cells at the edge that would make a route as long as this one */
    bool goes_down;       /* by some stairs */
};

struct rating rate_sketch(struct sketch *sketch);

/* Whether a cell of a tree is at least as far from one end of the route as the other end is. */
static inline bool rivals_an_end(const struct sketch *sketch, uint32_t junction, uint32_t depth)
{
    return depth >= MIN(junction, route_steps(sketch) - junction);
}

#endif
