/*
 * Draws the walls of a weave. They are set in from the edges of the cells, so each passage has two
 * walls of its own, and a tunnel is seen to run up to the side of the passage above it.
 *
 * Along each side of a cell, a wall has three parts. The middle one closes that side, and the outer
 * two line the passages through the sides next to it. This cell is open to the north and the east:
 *
 *        |   |
 *        |   +---
 *        |
 *        +-------
 */
#include "parts.h"

enum { FIRST_PART, MIDDLE_PART, LAST_PART, CELL_PARTS };

static int next_side(int side)
{
    return (side + 1) % SQUARE_SIDES;
}

static int previous_side(int side)
{
    return (side + SQUARE_SIDES - 1) % SQUARE_SIDES;
}

/* Whether a wall goes on in a straight line into the cell behind a side. */
static bool runs_on(const struct scene *scene, struct spot spot, int side)
{
    return !is_warped(scene->warp, spot) &&
           !is_warped(scene->warp, board_across(&scene->maze->header.board, spot, side));
}

/* The wall along one side of a cell. Its parts are in clockwise order. */
struct inset_wall {
    bool stands[CELL_PARTS];
    bool comes_from_neighbour, goes_to_neighbour;
};

static struct inset_wall inset_wall_at(const struct scene *scene, struct spot spot,
                                       struct ways ways, int side)
{
    unsigned open = ways.onward | ways.outward;
    return (struct inset_wall){
        .stands = {has_side(open, previous_side(side)),
                   !has_side(open, side) || is_side_of_bridge(scene, spot, side),
                   has_side(open, next_side(side))},
        .comes_from_neighbour =
            has_side(ways.onward, previous_side(side)) && runs_on(scene, spot, previous_side(side)),
        .goes_to_neighbour =
            has_side(ways.onward, next_side(side)) && runs_on(scene, spot, next_side(side))};
}

/*
 * Returns the point where a part begins, or for CELL_PARTS the point where the last one ends. It
 * lies between a side and the opposite one, so it moves with the corners of the cell.
 */
static struct point start_of_part(const struct scene *scene, struct spot spot, int side, int part)
{
    double inset = 0.5 - scene->geometry->lane + INSET_GAP;
    const double along[] = {0, inset, 1 - inset, 1};
    struct segment edge = drawn_edge(scene, spot, side);
    struct segment opposite = drawn_edge(scene, spot, next_side(next_side(side)));
    return point_between(point_between(edge.from, edge.to, along[part]),
                         point_between(opposite.to, opposite.from, along[part]), inset);
}

/* Follows a wall from one of its parts, and returns the point where it ends. */
static struct point end_of_run(const struct scene *scene, struct spot spot, int side,
                               struct inset_wall wall, int part, bool leaves_cell)
{
    while (part < CELL_PARTS && wall.stands[part]) {
        if (++part == CELL_PARTS && leaves_cell && wall.goes_to_neighbour) {
            spot = board_across(&scene->maze->header.board, spot, next_side(side));
            wall = inset_wall_at(scene, spot, ways_of(scene, spot), side);
            part = FIRST_PART;
        }
    }
    return start_of_part(scene, spot, side, part);
}

size_t find_inset_runs(const struct scene *scene, struct spot spot, bool leaves_cell,
                       struct segment runs[MAX_RUNS_OF_A_CELL])
{
    if (maze_at(scene->maze, spot) == NO_CELL)
        return 0;
    struct ways ways = ways_of(scene, spot);
    size_t count = 0;
    for (int side = 0; side < SQUARE_SIDES; side++) {
        struct inset_wall wall = inset_wall_at(scene, spot, ways, side);
        bool has_begun = leaves_cell && wall.comes_from_neighbour;
        for (int part = FIRST_PART; part < CELL_PARTS; part++) {
            if (wall.stands[part] && !has_begun)
                runs[count++] =
                    line_between(start_of_part(scene, spot, side, part),
                                 end_of_run(scene, spot, side, wall, part, leaves_cell));
            has_begun = wall.stands[part];
        }
    }
    return count;
}
