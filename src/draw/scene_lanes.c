/*
 * Works out the lanes of a maze. A "lane" is the centre line of a passage: a straight line from the
 * centre of one cell to the centre of the next, or an arc along a ring. Corridors, inset walls and
 * the route between them all keep a fixed distance from the lanes, so their width is even.
 */
#include "parts.h"

struct ways ways_of(const struct scene *scene, struct spot spot)
{
    const struct maze *maze = scene->maze;
    const struct grid *grid = scene->geometry->grid;
    struct walk walk = walk_of(maze);
    cell_id cell = maze_id(maze, spot);
    if (is_crossing(maze, cell))
        return (struct ways){.onward = (1U << SQUARE_SIDES) - 1};
    struct exits scratch;
    const struct exits *exits = exits_of(walk, cell, &scratch);
    struct ways ways = {0};
    for (int side = 0; side < grid->wall_sides; side++) {
        if (is_open(walk, cell, exits, side)) {
            bool wraps = scene->geometry->has_seams && is_seam(scene, spot, side);
            *(wraps ? &ways.outward : &ways.onward) |= 1U << side;
        } else if (grid->has_tunnels && is_open(walk, cell, exits, TUNNEL + side)) {
            ways.onward |= 1U << side;
        } else if (walk.cells[cell + exits->step[side]] == NO_CELL &&
                   header_has_opening(&maze->header, spot, side)) {
            ways.outward |= 1U << side;
        }
    }
    return ways;
}

struct segment lane_to_turning(const struct scene *scene, struct spot spot, int side)
{
    const struct board *board = &scene->maze->header.board;
    if (scene->geometry->along_ring)
        return scene->geometry->along_ring(board, spot, side);
    struct point centre = drawn_centre(scene, spot);
    return line_between(centre, centre);
}

/* Whether two segments are parts of one line or circle, and the second carries on the first. */
static bool carries_on(const struct segment *first, const struct segment *second)
{
    if (first->kind != second->kind || !points_meet(first->to, second->from))
        return false;
    if (first->kind == ARC)
        return fabs(first->to_turns - second->from_turns) < 1e-9 &&
               (first->to_turns > first->from_turns) == (second->to_turns > second->from_turns);
    struct point before = point_from(first->from, first->to);
    struct point after = point_from(second->from, second->to);
    return first->kind == LINE && dot(before, after) > 0 &&
           fabs(dot(turn_right(before), after)) < 1e-6;
}

void trail_add(struct trail *trail, struct segment segment)
{
    if (points_meet(segment.from, segment.to))
        return;
    if (trail->is_holding && carries_on(&trail->held, &segment)) {
        trail->held.to = segment.to;
        trail->held.to_turns = segment.to_turns;
        return;
    }
    trail_end(trail);
    trail->held = segment;
    trail->is_holding = true;
}

void trail_end(struct trail *trail)
{
    if (trail->is_holding) {
        plot_with(trail->plotter, trail->pen);
        plot(trail->plotter, trail->held);
    }
    trail->is_holding = false;
}
