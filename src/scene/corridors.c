/*
 * Draws a maze as corridors instead of walls. A corridor is a wide stroke along a lane in the color
 * of the walls, with a narrower stroke in the color of the floor over it. A tunnel is drawn right
 * through its crossing, and grid_signs.c then draws the sides of the bridge across it.
 */
#include "parts.h"

#include "src/maze/rooms.h"

/* One layer of the corridors: their outline or their floor. */
struct layer {
    struct plotter *plotter;
    struct pen pen;
    double outline;  /* how far this layer reaches beyond the floor */
    bool joins_runs; /* Passages in a row become one stroke, however far that reaches. */
    struct trail passages, rings;
};

static struct layer layer_of(struct plotter *plotter, enum ink ink, bool joins_runs)
{
    const struct scene *scene = plotter->scene;
    double outline = ink == INK_WALL ? scene->line / scene->cell : 0;
    struct pen pen = {ink, 2 * (free_lane(scene) + outline), ROUND_CAP};
    struct trail trail = {.plotter = plotter, .pen = pen};
    return (struct layer){plotter, pen, outline, joins_runs, trail, trail};
}

static void end_layer(struct layer *layer)
{
    trail_end(&layer->passages);
    trail_end(&layer->rings);
}

/*
 * Draws a corridor that leaves the maze. Its floor goes a little farther than its outline, so that
 * no thin line is left across the end.
 */
static void plot_open_end(const struct layer *layer, struct spot spot, int side)
{
    const struct scene *scene = layer->plotter->scene;
    struct doorway way = doorway_of(scene, spot, side);
    double past = CORRIDOR_OVERHANG - (layer->pen.ink == INK_WALL) * 0.02;
    plot_with(layer->plotter, (struct pen){layer->pen.ink, layer->pen.width, FLAT_CAP});
    plot(layer->plotter, line_between(lane_to_turning(scene, spot, side).to,
                                      point_add(way.middle, way.inward, -past)));
    plot_end(layer->plotter);
}

/*
 * Draws the passage through a side that the cell owns. A "run" is a series of passages through the
 * same side of each cell, and it ends where two rings differ in length. If the layer joins runs,
 * the first cell of a run draws all of it.
 */
static void plot_passage(struct layer *layer, struct spot spot, int side, struct ways ways)
{
    const struct scene *scene = layer->plotter->scene;
    const struct board *board = &scene->maze->header.board;
    const struct side *rule = board_side(board, spot, side);
    if (!rule->owned || (board->grid->has_rings && rule->dy == 0))
        return;
    if (layer->joins_runs && has_side(ways.onward, rule->back)) {
        const struct side *before = board_side(board, spot, rule->back);
        if (!before->owned && !before->widen)
            return;
    }
    struct point from = lane_to_turning(scene, spot, side).to;
    for (bool goes_on = true; goes_on;) {
        int entry = side_back(spot.x, rule);
        spot = board_across(board, spot, side);
        struct point to = lane_to_turning(scene, spot, entry).to;
        trail_add(&layer->passages, line_between(from, to));
        from = to;
        goes_on = layer->joins_runs && !rule->narrow;
        rule = board_side(board, spot, side);
        goes_on = goes_on && rule->owned && has_side(ways_of(scene, spot).onward, side);
    }
}

/*
 * Draws the part of a ring that joins a cell's open sides. It stops at the outermost turning, since
 * going on to the centre would leave a stub. `to_centre` says that it must reach the centre too.
 */
static void plot_ring(struct layer *layer, struct spot spot, unsigned sides, bool to_centre)
{
    const struct scene *scene = layer->plotter->scene;
    struct segment centre = lane_to_turning(scene, spot, NO_SIDE);
    double first = to_centre ? centre.to_turns : INFINITY;
    double last = to_centre ? centre.to_turns : -INFINITY;
    for (int side = 0; sides >> side; side++) {
        if (has_side(sides, side)) {
            double turns = lane_to_turning(scene, spot, side).to_turns;
            first = fmin(first, turns);
            last = fmax(last, turns);
        }
    }
    trail_add(&layer->rings, arc_about(centre.centre, centre.radius, first, last));
}

static void plot_square(const struct layer *layer, struct point middle, double half)
{
    struct bounds box = bounds_around(middle, (struct point){half, half});
    const struct point corners[] = {
        box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
    plot_polygon(layer->plotter, layer->pen.ink, corners, COUNT_OF(corners));
}

/* Draws the floor that a cell needs besides its passages: for stairs, a mark, or a room. */
static void plot_wider_floor(const struct layer *layer, struct spot spot, struct ways ways,
                             bool holds_mark)
{
    const struct scene *scene = layer->plotter->scene;
    struct point centre = drawn_centre(scene, spot);
    if (has_stairs(scene, spot))
        plot_square(layer, centre, landing_room(scene) + layer->outline);
    else if (holds_mark || !ways.onward)
        plot_disc(layer->plotter, layer->pen.ink, centre,
                  (holds_mark ? room_at(scene, spot) : free_lane(scene)) + layer->outline);
    /* Inside a room, four corridors leave a patch round the corner where their cells meet. */
    if (layer->pen.ink == INK_FLOOR && scene->has_rooms &&
        is_bare_post(scene->maze, maze_id(scene->maze, spot)))
        plot_polygon(layer->plotter, INK_FLOOR,
                     (struct point[]){centre,
                                      drawn_centre(scene, (struct spot){spot.x + 1, spot.y}),
                                      drawn_centre(scene, (struct spot){spot.x + 1, spot.y + 1}),
                                      drawn_centre(scene, (struct spot){spot.x, spot.y + 1})},
                     4);
}

static void plot_cell(struct layer *layer, struct spot spot)
{
    const struct scene *scene = layer->plotter->scene;
    struct ways ways = ways_of(scene, spot);
    unsigned sides = ways.onward | ways.outward;
    bool holds_mark = header_has_opening(&scene->maze->header, spot, NO_SIDE);
    plot_wider_floor(layer, spot, ways, holds_mark);
    for (int side = 0; sides >> side; side++) {
        if (has_side(ways.onward, side))
            plot_passage(layer, spot, side, ways);
        else if (has_side(ways.outward, side))
            plot_open_end(layer, spot, side);
    }
    bool is_dead_end = (sides & (sides - 1)) == 0;
    if (scene->geometry->along_ring)
        plot_ring(layer, spot, sides, holds_mark || is_dead_end);
}

void plot_corridors(struct plotter *plotter, struct spot spot)
{
    if (maze_at(plotter->scene->maze, spot) == NO_CELL)
        return;
    for (enum ink ink = INK_WALL; ink <= INK_FLOOR; ink++) {
        struct layer layer = layer_of(plotter, ink, false);
        plot_cell(&layer, spot);
        end_layer(&layer);
    }
}

void plot_all_corridors(struct plotter *plotter)
{
    const struct maze *maze = plotter->scene->maze;
    for (enum ink ink = INK_WALL; ink <= INK_FLOOR; ink++) {
        struct layer layer = layer_of(plotter, ink, true);
        for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
            plot_cell(&layer, maze_spot(maze, cell));
        end_layer(&layer);
    }
}
