/*
 * Draws the route. Between walls, it crosses each side at its middle and at a right angle, so it is
 * smooth from cell to cell and stays clear of the walls, whatever the shape of the cells. In
 * corridors and between inset walls it follows the lanes, as they do.
 *
 * A route that is filled in is a stroke one cell wide with square corners, from centre to centre.
 * Unlike a square for each cell, it has no joints where the background could show through.
 */
#include "parts.h"

static struct pen route_pen(const struct scene *scene)
{
    if (scene->fills_route)
        return (struct pen){INK_ROUTE, 1, SQUARE_CAP};
    return (struct pen){INK_ROUTE, scene->route, ROUND_CAP};
}

static bool is_along(struct point vector, struct point direction)
{
    return fabs(dot(turn_right(vector), direction)) < 1e-6;
}

/* A tunnel is drawn at the side that it passes under, and stairs at the centre (NO_SIDE). */
static int side_as_drawn(const struct scene *scene, int side)
{
    const struct grid *grid = scene->geometry->grid;
    if (side < grid->wall_sides)
        return side;
    return grid->has_tunnels ? side - TUNNEL : NO_SIDE;
}

static struct segment curve_through(const struct scene *scene, struct spot spot, int entry,
                                    int exit)
{
    struct point centre = drawn_centre(scene, spot);
    struct doorway in =
        entry == NO_SIDE ? (struct doorway){.middle = centre} : doorway_of(scene, spot, entry);
    struct doorway out =
        exit == NO_SIDE ? (struct doorway){.middle = centre} : doorway_of(scene, spot, exit);
    struct point chord = point_from(in.middle, out.middle);
    if (is_along(chord, in.inward) && is_along(chord, out.inward))
        return line_between(in.middle, out.middle);
    return curve_between(in.middle, in.inward, out.middle, point_times(out.inward, -1));
}

/* Returns where a lane leaves a cell. At a tunnel, the route stops short of the bridge. */
static struct point end_of_lane(const struct scene *scene, struct spot spot, int side)
{
    int drawn = side_as_drawn(scene, side);
    if (drawn == NO_SIDE)
        return drawn_centre(scene, spot);
    struct doorway way = doorway_of(scene, spot, drawn);
    struct spot next = board_across(&scene->maze->header.board, spot, drawn);
    /* Where cells have moved, the lane between two of them may miss the middle of their side. */
    if (drawn == side && scene->warp && scene->corridors && maze_at(scene->maze, next) != NO_CELL)
        return point_between(drawn_centre(scene, spot), drawn_centre(scene, next), 0.5);
    if (drawn == side)
        return way.middle;
    double clearance = free_lane(scene) + scene->line / scene->cell + scene->route / 2;
    return point_add(way.middle, way.inward, fmin(clearance - 0.5, 0.4));
}

/* Adds the route through a cell, from one side to another. */
static void add_way_through(struct trail *trail, struct spot spot, int entry, int exit)
{
    const struct scene *scene = trail->plotter->scene;
    int drawn_entry = side_as_drawn(scene, entry);
    int drawn_exit = side_as_drawn(scene, exit);
    if (drawn_entry == NO_SIDE && drawn_exit == NO_SIDE) {
        plot_disc(trail->plotter, INK_ROUTE, end_of_lane(scene, spot, NO_SIDE), scene->route / 2);
    } else if (MAX(entry, exit) >= UPSTAIRS && scene->geometry->grid->has_floors) {
        /* The route stops just inside a cell whose stairs it takes, so that their name is clear. */
        struct doorway way = doorway_of(scene, spot, MAX(drawn_entry, drawn_exit));
        struct point inside = point_add(way.middle, way.inward, 0.05);
        trail_add(trail, drawn_exit == NO_SIDE ? line_between(way.middle, inside)
                                               : line_between(inside, way.middle));
    } else if (scene->corridors || has_inset_walls(scene)) {
        struct segment in = lane_to_turning(scene, spot, drawn_entry);
        struct segment out = lane_to_turning(scene, spot, drawn_exit);
        trail_add(trail, line_between(end_of_lane(scene, spot, entry), in.to));
        if (in.kind == ARC)
            trail_add(trail, arc_about(in.centre, in.radius, in.to_turns, out.to_turns));
        trail_add(trail, line_between(out.to, end_of_lane(scene, spot, exit)));
    } else {
        trail_add(trail, curve_through(scene, spot, drawn_entry, drawn_exit));
    }
}

static int exit_side(const struct scene *scene, struct spot spot)
{
    int mark = mark_of(maze_at(scene->maze, spot));
    return mark == MARK_END ? scene->goal->side : marked_side(mark);
}

/* Fills the route from one of its cells to another, with one line for each straight stretch. */
static void fill_route(struct plotter *plotter, struct spot spot, struct spot last)
{
    const struct scene *scene = plotter->scene;
    const struct board *board = &scene->maze->header.board;
    plot_with(plotter, route_pen(scene));
    while (!same_spot(spot, last)) {
        struct point from = drawn_centre(scene, spot);
        int side = exit_side(scene, spot);
        while (!same_spot(spot, last) && exit_side(scene, spot) == side)
            spot = board_across(board, spot, side);
        plot(plotter, line_between(from, drawn_centre(scene, spot)));
    }
}

void plot_route(struct plotter *plotter)
{
    const struct scene *scene = plotter->scene;
    if (scene->fills_route) {
        fill_route(plotter, scene->start->spot, scene->goal->spot);
        return;
    }
    const struct board *board = &scene->maze->header.board;
    struct spot spot = scene->start->spot;
    struct trail trail = {.plotter = plotter, .pen = route_pen(scene)};
    add_way_through(&trail, spot, scene->start->side, exit_side(scene, spot));
    while (!same_spot(spot, scene->goal->spot)) {
        int side = exit_side(scene, spot);
        int entry = side_back(spot.x, board_side(board, spot, side));
        spot = board_across(board, spot, side);
        add_way_through(&trail, spot, entry, exit_side(scene, spot));
    }
    trail_end(&trail);
}

void plot_route_in_cell(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    struct walk walk = walk_of(scene->maze);
    if (!is_on_route(scene, spot))
        return;
    if (scene->fills_route) {
        if (!same_spot(spot, scene->goal->spot))
            fill_route(plotter, spot,
                       board_across(&scene->maze->header.board, spot, exit_side(scene, spot)));
        return;
    }
    cell_id cell = maze_id(scene->maze, spot);
    const struct exits *exits = exits_at(walk, cell);
    int entry = scene->start->side;
    for (int side = 0; side < walk.sides; side++)
        if (exits->bit[side] &&
            get_mark(walk, cell + exits->step[side]) == mark_toward(exits->back[side]))
            entry = side;
    struct trail trail = {.plotter = plotter, .pen = route_pen(scene)};
    add_way_through(&trail, spot, entry, exit_side(scene, spot));
    trail_end(&trail);
}
