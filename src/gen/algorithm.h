/*
 * The ways to carve a maze, which are in algorithms/, and the steps that several of them share.
 *
 * Each algorithm's file states the order of its random draws. That order is a promise, since it
 * decides what maze a seed gives. There and here, below(n) means rng_below(rng, n), a number from 0
 * to n - 1. Where a draw picks one of a cell's sides, they are counted in the grid's order.
 */
#ifndef GEN_ALGORITHM_H
#define GEN_ALGORITHM_H

#include "src/maze/rng.h"
#include "src/maze/rooms.h"
#include "src/maze/walk.h"

/* A die with this many faces picks evenly among one, two, three or four sides. */
enum { DIE_FACES = 12 };

/* For each set of sides, with one bit for each: how many sides it has, and which they are. */
struct side_sets {
    uint8_t counts[1 << MAX_SIDES], members[1 << MAX_SIDES][MAX_SIDES];
    uint8_t by_face[DIE_FACES][1 << SQUARE_SIDES]; /* the side that each face of the die picks */
};

/* How many rooms a dungeon has, and the least and the most cells along a side of one. */
struct room_plan {
    uint32_t count, least, most;
};

/* The state of an algorithm that carves a whole maze in memory. */
struct carving {
    /* It has all its walls and no marks at first, and any ends that do not depend on the walls. */
    struct maze *maze;
    uint32_t cell_count;
    struct spot middle;
    uint32_t density; /* in percent, for an algorithm that has one */
    struct room_plan room_plan;
    ARRAY(struct room) rooms; /* output: the rooms, if the algorithm makes any */
    end_list own_ends;        /* output: the ends, if the algorithm chooses them */
    struct rng rng;
    struct error *err;
    cell_list list, spare; /* scratch, kept from one maze of a batch to the next */
    ARRAY(uint8_t) sides;  /* the backtracker's stack */
    struct side_sets sets;
};

/* The state of an algorithm that carves one row at a time, into `cells`. */
struct row_carving {
    uint8_t *cells;
    uint32_t width;
    bool first, last; /* whether this is the first row, or the last */
    struct rng rng;
    uint32_t *links; /* scratch, two for each cell, kept from one row to the next */
};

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

enum { LEAST_ROOM_SIDE = 2, MOST_ROOMS = 20000 }; /* more might not fit in a header */

/* Replaces the zeros in a plan with defaults that suit the board. Fails if the rooms cannot fit. */
bool room_plan_settle(struct room_plan *plan, const struct board *board, struct error *err);

/* Adds rooms= and room-size= for those parts of a plan that are not 0. */
void header_add_room_plan(struct header *header, const struct room_plan *plan, struct error *err);

/*
 * Add the tunnels of a weave, or the stairs between floors, to a perfect maze that has none and no
 * marks. They close enough other passages to keep it perfect. `percent` of the cells get a tunnel
 * under them, or stairs. Floors are joined by at least `least` flights, if those fit.
 */
bool add_tunnels(struct maze *maze, uint32_t percent, struct rng rng, struct error *err);
bool add_stairs(struct maze *maze, uint32_t percent, uint32_t least, struct rng rng,
                struct error *err);

enum { MARK_CARVED = FIRST_FREE_MARK, MARK_WAITING };

/* Fills the tables for a grid whose cells have this many sides. */
void side_sets_fill(struct side_sets *sets, int sides);

void carving_free(struct carving *carving);

/*
 * Runs the backtracker over the unmarked cells that can be reached from `first`. It draws from a
 * copy of carving->rng, which stays as it was. Fails if memory runs out.
 */
bool backtrack_from(struct carving *carving, cell_id first);

/* Draws x = below(width), then y = below(height), until they name a cell. */
cell_id random_cell(const struct maze *maze, struct rng *rng);

/* Returns side number below(count) of those in a set, given the draw that decides it. */
static ALWAYS_INLINE int pick_side(const struct side_sets *sets, unsigned sides, uint64_t draw)
{
    return sets->members[sides][scale_draw(draw, sets->counts[sides])];
}

/* Appends an item to a shuffled list of `count`, and swaps it with number below(count + 1). */
static inline void shuffle_in(uint32_t *items, uint32_t count, uint32_t item, struct rng *rng)
{
    uint32_t place = rng_below(rng, count + 1);
    items[count] = place < count ? items[place] : item;
    items[place] = item;
}

/* Opens a side, marks the cell behind it as carved, and returns that cell. */
static ALWAYS_INLINE cell_id carve_into(struct walk walk, cell_id cell, const struct exits *exits,
                                        int side)
{
    open_wall(walk, cell, exits, side);
    set_mark(walk, cell + exits->step[side], MARK_CARVED);
    return cell + exits->step[side];
}

/* Joins a cell to a random one of its carved neighbours, of which it must have one. */
static ALWAYS_INLINE void attach(struct walk walk, cell_id cell, const struct exits *exits,
                                 const struct side_sets *sets, struct rng *rng)
{
    open_wall(walk, cell, exits,
              pick_side(sets, sides_marked(walk, cell, exits, MARK_CARVED), rng_draw(rng)));
    set_mark(walk, cell, MARK_CARVED);
}

#endif
