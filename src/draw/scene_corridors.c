/*
 * Draws a maze as corridors instead of walls. A corridor is a wide stroke in the colour of the
 * walls, with a narrower stroke in the colour of the floor over it. A stroke joins every pair of a
 * cell's open sides, which also rounds off the inner corners of a junction.
 */
#include "parts.h"

#include "src/maze/rooms.h"

/* Draws a straight stroke from inside a cell to a distance `past` beyond one of its sides. */
static void plot_straight_out(struct plotter *plotter, struct point from, struct doorway way,
                              double past, struct pen pen)
{
    pen.cap = FLAT_CAP;
    plot_with(plotter, pen);
    plot(plotter, line_between(from, point_add(way.middle, way.inward, -past)));
    plot_end(plotter);
}

/*
 * Draws a corridor that leaves the maze. Its floor goes a little farther than its outline, so that
 * no thin line is left across the end.
 */
static void plot_open_end(struct plotter *plotter, struct spot spot, int side, struct pen pen)
{
    const struct scene *scene = plotter->scene;
    plot_straight_out(plotter, scene->geometry->centre(&scene->maze->header.board, spot),
                      doorway_of(scene, spot, side),
                      CORRIDOR_OVERHANG - (pen.ink == INK_WALL) * 0.02, pen);
}

/* A tunnel's floor stops at the outline of the crossing, and its outline joins that one. */
static void plot_tunnel(struct plotter *plotter, struct spot spot, int side, struct pen pen)
{
    const struct scene *scene = plotter->scene;
    struct doorway way = doorway_of(scene, spot, side);
    double past =
        0.5 - free_lane(scene) - (pen.ink == INK_WALL ? 0.5 : 1) * scene->line / scene->cell;
    plot_straight_out(plotter, point_add(way.middle, way.inward, 0.04 + fmax(-past, 0)), way, past,
                      pen);
}

struct ways {
    int sides[MAX_SIDES], count;
    bool meet_at_centre;
};

/* Draws the corridors that end at the cell's edge, and returns the sides that lead on. */
static struct ways plot_ways_out(struct plotter *plotter, struct spot spot, struct pen pen)
{
    const struct scene *scene = plotter->scene;
    const struct header *header = &scene->maze->header;
    struct ways ways = {0};
    for (int side = 0; side < header->board.grid->sides; side++) {
        const struct side *rule = board_side(&header->board, spot, side);
        bool open = has_passage(scene->maze, spot, side);
        if (open ? is_seam(scene, spot, side) : header_has_opening(header, spot, side)) {
            plot_open_end(plotter, spot, side, pen);
            ways.meet_at_centre = true;
        } else if (open && rule->climb) {
            ways.meet_at_centre = true;
        } else if (open) {
            ways.sides[ways.count++] = side;
            if (rule->hidden)
                plot_tunnel(plotter, spot, side - TUNNEL, pen);
        }
    }
    return ways;
}

/*
 * Draws a corridor that enters a tunnel. A round cap would reach onto the crossing, so the stroke
 * has flat caps, and a disc rounds off any end that is not at a tunnel.
 */
static void plot_way_by_tunnel(struct plotter *plotter, struct spot spot, int entry, int exit,
                               struct pen pen)
{
    struct segment way = way_through(plotter->scene, spot, entry, exit);
    plot_with(plotter, (struct pen){pen.ink, pen.width, FLAT_CAP});
    plot(plotter, way);
    if (entry < TUNNEL)
        plot_disc(plotter, pen.ink, way.from, pen.width / 2);
    if (exit < TUNNEL)
        plot_disc(plotter, pen.ink, way.to, pen.width / 2);
    plot_end(plotter);
}

static void plot_way(struct plotter *plotter, struct spot spot, int entry, int exit, struct pen pen)
{
    if (plotter->scene->geometry->grid->has_tunnels && MAX(entry, exit) >= TUNNEL) {
        plot_way_by_tunnel(plotter, spot, entry, exit, pen);
    } else {
        plot_with(plotter, pen);
        plot(plotter, way_through(plotter->scene, spot, entry, exit));
    }
}

/* Inside a room, paints floor over the patch that four corridors leave round a corner. */
static void plot_open_floor(struct plotter *plotter, struct spot spot)
{
    struct point centre =
        plotter->scene->geometry->centre(&plotter->scene->maze->header.board, spot);
    const struct point corners[] = {
        centre, {centre.x + 1, centre.y}, {centre.x + 1, centre.y + 1}, {centre.x, centre.y + 1}};
    plot_polygon(plotter, INK_FLOOR, corners, COUNT_OF(corners));
}

void plot_corridors(struct plotter *plotter, struct spot spot, enum ink ink)
{
    const struct scene *scene = plotter->scene;
    const struct header *header = &scene->maze->header;
    if (maze_at(scene->maze, spot) == NO_CELL)
        return;
    double outline = ink == INK_WALL ? scene->line / scene->cell : 0;
    struct pen pen = {ink, 2 * (free_lane(scene) + outline), ROUND_CAP};
    if (ink == INK_FLOOR && scene->has_rooms &&
        is_bare_post(scene->maze, maze_id(scene->maze, spot)))
        plot_open_floor(plotter, spot);
    struct ways ways = plot_ways_out(plotter, spot, pen);
    /* An end's mark stands at the centre, so its cell gets a disc of floor as large as fits. */
    bool holds_mark = header_has_opening(header, spot, NO_SIDE);
    if (holds_mark || ways.count == 0)
        plot_disc(plotter, ink, scene->geometry->centre(&header->board, spot),
                  room_at(scene, spot) + outline);
    for (int i = 0; i < ways.count; i++) {
        if (ways.count != 2 || ways.meet_at_centre || holds_mark)
            plot_way(plotter, spot, ways.sides[i], NO_SIDE, pen);
        for (int j = i + 1; j < ways.count; j++)
            plot_way(plotter, spot, ways.sides[i], ways.sides[j], pen);
    }
}
