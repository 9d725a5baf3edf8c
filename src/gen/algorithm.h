/*
 * The ways to carve a maze, each in its own file under algorithms/. Every such file states the
 * order of its random draws. That order is a promise, since it decides what maze a seed gives.
 * Where a draw picks one of a cell's sides, they are counted in the order that the grid lists them.
 */
#ifndef GEN_ALGORITHM_H
#define GEN_ALGORITHM_H

#include "carving.h"

/* Carves a whole maze, whose cells are in one piece. False only when memory runs out. */
typedef bool maze_carver(struct carving *carving);

/* Fills in one row of a full rectangle of squares. */
typedef void row_carver(struct row_carving *row);

maze_carver carve_backtracker, carve_kruskal, carve_prim, carve_wilson, carve_aldous_broder,
    carve_hunt_and_kill, carve_growing_tree, carve_division, carve_obstacles, carve_percolation,
    carve_dungeon, carve_micromouse;
row_carver carve_eller, carve_sidewinder, carve_binary_tree;

struct algorithm {
    struct named id;
    maze_carver *carve; /* exactly one of these two is set */
    row_carver *carve_row;
    bool needs_rectangle; /* of squares, with no cell missing */
    uint32_t max_side;    /* 0 if only the format's own limit applies */
    int32_t usual_side;   /* the default width and height; 0 for the generator's default */
    bool has_density;     /* it scatters walls at random, and the user may say how many */
    uint32_t density;     /* the default percentage for that */
    bool makes_tiles, makes_rooms;
    bool is_imperfect;      /* its mazes may have loops, so they get no tunnels or stairs */
    bool may_have_no_route; /* its mazes may fall into several regions */
    bool has_own_ends;      /* which it leaves in carving->own_ends */
    bool is_puzzle;         /* it carves a draft, which src/gen/puzzle then designs anew */
    bool follows_rules;     /* of a contest, which fix its ends and limit its size */
};

/* The first row is the default. */
name_table algorithm_table;

/*
 * Refuses a board that the algorithm cannot carve, and names the algorithms that can. `shaped` says
 * that some of its places have no cell.
 */
bool algorithm_check(const struct algorithm *algorithm, const struct board *board, bool shaped,
                     struct error *err);

#endif
