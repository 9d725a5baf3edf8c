/* Chooses where a maze starts and ends, by a rule or as the user gives. No wall is changed. */
#ifndef EDIT_ENDS_H
#define EDIT_ENDS_H

#include "src/lib/maze.h"
#include "src/maze/outline.h"
#include "src/maze/rng.h"

/* What a rule is given, and what it answers. */
struct ends_choice {
    const struct outline *outline;
    /* Only a rule that needs the maze uses these. It leaves marks in the maze. */
    struct maze *maze;
    bool has_loops, may_have_regions; /* the second means more than one */
    struct rng rng;
    struct error *err;

    struct end start, goal;
    bool found_no_route; /* a rule that looks for a route had to take ends without one */
};

struct ends_rule {
    struct named id;
    bool (*choose)(struct ends_choice *choice); /* false only when memory runs out */
    bool is_random;
    bool needs_maze; /* it looks at the finished walls */
    bool needs_corners, needs_edge;
};

name_table ends_table;
extern const struct ends_rule *const ends_anywhere, *const ends_farthest;

/* Refuses a rule that the grid cannot follow. */
bool ends_check(const struct ends_rule *rule, const struct grid *grid, struct error *err);

/* The rule "corners", or "center" on a grid that has no corners. */
const struct ends_rule *ends_default(const struct grid *grid);

/* The rules "longest" and "farthest". */
bool choose_longest(struct ends_choice *choice);
bool choose_farthest(struct ends_choice *choice);

/* Makes an end of an edge cell, with an opening in the outer side that best suits its role. */
struct end open_outward(const struct outline *outline, enum role role, struct spot spot);

/* The cell nearest the middle of the board, other than `except`, which may be null. */
struct spot middle_cell(const struct outline *outline, const struct spot *except);

/* Takes the openings away from a list of ends. On a map of tiles, an end is only a tile. */
void close_openings(end_list *ends);

/* Ends that the user gave, before it is known which maze they are for. */
struct given_ends {
    const struct maze_end *start, *goals;
    size_t goal_count;
};

/* Takes them from a struct maze_options or a struct maze_edits. */
#define GIVEN_ENDS_OF(options) \
    ((struct given_ends){(options)->start, (options)->goals, (options)->goal_count})

static inline bool has_given_ends(struct given_ends given)
{
    return given.start || given.goal_count > 0;
}

/* Refuses ends that are given together with the name of a rule, or a count with no goals. */
bool given_ends_check(struct given_ends given, const char *rule, struct error *err);

/* Appends the ends to a list. Refuses one that is off the board, or names a side that it lacks. */
bool given_ends_append(struct given_ends given, const struct board *board, end_list *ends,
                       struct error *err);

/* Puts a given start in place of the maze's own, and likewise given goals. */
bool given_ends_apply(struct given_ends given, struct maze *maze, struct error *err);

/*
 * Checks a list of ends against the outline, and adds the default start or goal if one is missing.
 * An empty list stays empty.
 */
bool ends_complete(end_list *ends, const struct outline *outline, struct error *err);

#endif
