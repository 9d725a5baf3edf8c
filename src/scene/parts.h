/*
 * The functions that draw the parts of a scene, for scene.c and spans.c to call. They all build on
 * places.h and plotter.h. Each file below uses only the files that come before it here.
 */
#ifndef SCENE_PARTS_H
#define SCENE_PARTS_H

#include "places.h"
#include "plotter.h"

/* floor.c */

/* These fill one cell, or all cells, with the color of the floor. */
void plot_floor(struct plotter *plotter, struct spot spot);
void plot_all_floors(struct plotter *plotter);

/* inset_walls.c, walls.c and wall_order.c */

/* A cell has one run for each side at most, or two for each of its four with inset walls. */
enum { MAX_RUNS_OF_A_CELL = 8 };

/*
 * A "run" is a series of walls that can be drawn as one line or arc. Stores the runs that begin at
 * a cell, and returns their number.
 */
size_t find_runs(const struct scene *scene, struct spot spot,
                 struct segment runs[MAX_RUNS_OF_A_CELL]);

/* Does the work of find_runs for inset walls. Without `leaves_cell`, runs stay within the cell. */
size_t find_inset_runs(const struct scene *scene, struct spot spot, bool leaves_cell,
                       struct segment runs[MAX_RUNS_OF_A_CELL]);

struct pen wall_pen(const struct scene *scene);

/* Draws the walls that a cell owns, and those that have no cell behind them. */
void plot_walls(struct plotter *plotter, struct spot spot);

/* Draws every wall, in an order that keeps the moves of a pen plotter short. */
void plot_all_walls(struct plotter *plotter);

/* route_line.c */

/* These draw the whole route, or only the part of it that lies in one cell. */
void plot_route(struct plotter *plotter);
void plot_route_in_cell(struct plotter *plotter, struct spot spot);

/* grid_signs.c */

/*
 * Adds the stairs and the passages through a seam at a spot to `counts`, and returns the set of
 * their sides. Spots must be counted in reading order.
 */
unsigned count_pairs(const struct scene *scene, struct spot spot, struct pair_counts *counts);

/*
 * These draw the signs for a crossing, a seam, stairs or a floor's number, at one spot or at all.
 * The first also does the work of count_pairs. The signs lie on top of the route.
 */
void plot_grid_signs(struct plotter *plotter, struct spot spot, struct pair_counts *counts);
void plot_all_grid_signs(struct plotter *plotter);

bool has_stairs(const struct scene *scene, struct spot spot);

/* Returns half the width of a "landing", which is the square of floor in a cell with stairs. */
double landing_room(const struct scene *scene);

/* Where the disc or star of an end lies. It gives way to the signs of stairs in its cell. */
struct mark_place {
    struct point centre;
    double room;
};

struct mark_place mark_place_at(const struct scene *scene, struct spot spot);

/* Returns the rectangle round the number above a floor. The first floor is 0. */
struct bounds floor_number_bounds(const struct scene *scene, uint32_t floor);

/* corridors.c */

/* These draw the corridors of one cell, or all corridors in as few strokes as they can. */
void plot_corridors(struct plotter *plotter, struct spot spot);
void plot_all_corridors(struct plotter *plotter);

/* arrow_room.c and end_signs.c */

struct arrow {
    struct doorway way;
    double size;
};

/*
 * Places the arrow for an end that has an opening. The arrow has the scene's size, or a smaller one
 * if it would otherwise touch a wall or another arrow.
 */
struct arrow arrow_of(const struct scene *scene, const struct end *end);

/* Draws the start's disc or a goal's star, sized to fit within the radius `room`. */
void plot_sign(struct plotter *plotter, enum role role, struct point centre, double room);
/* Draws the arrow, disc or star that marks an end. */
void plot_mark(struct plotter *plotter, const struct end *end);

/* Returns the rectangle round an end's arrow, disc or star. */
struct bounds mark_bounds(const struct scene *scene, const struct end *end);

/* tag_room.c and tags.c */

/* The space round a tag, as a fraction of its font size. */
#define TAG_SPACING 0.2

/*
 * Sets the box of a tag whose font size is set, and half of whose size is `reach`. The end must
 * have an opening. Returns false if there is no clear place in line with its arrow and near it.
 */
bool find_room_in_line(const struct scene *scene, const struct end *end, struct point reach,
                       struct tag *tag);

#endif
