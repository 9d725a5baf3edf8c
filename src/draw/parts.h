/*
 * The functions that draw the parts of a scene. Only the files that implement scene.h use them.
 * Lengths and positions are in cells, and the plotter scales them to the canvas.
 */
#ifndef DRAW_PARTS_H
#define DRAW_PARTS_H

#include "scene.h"

/* A plotter scales segments to the canvas and gathers them into paths. */
struct plotter {
    const struct scene *scene;
    struct canvas *canvas;
    struct pen pen;
    int count; /* of segments in the open path */
    struct point last;
};

/* Chooses the pen, whose width is in cells. Strokes with the same pen share one path. */
void plot_with(struct plotter *plotter, struct pen pen);
/* Adds a segment to the open path, starting a path if none is open. */
void plot(struct plotter *plotter, struct segment segment);
/* Ends the open path, if there is one. */
void plot_end(struct plotter *plotter);

/* The middle of a side, and the direction from there into the cell. */
struct doorway {
    struct point middle, inward;
};

struct doorway doorway_of(const struct scene *scene, struct spot spot, int side);

/* Returns the radius of the largest circle that fits between this cell's walls. */
double room_at(const struct scene *scene, struct spot spot);

struct arrow {
    struct doorway way;
    double size;
};

/*
 * Places the arrow for an end that has an opening. The arrow has the scene's size, or a smaller one
 * if it would otherwise touch a wall or another arrow.
 */
struct arrow arrow_of(const struct scene *scene, const struct end *end);

struct pen wall_pen(const struct scene *scene);
struct pen route_pen(const struct scene *scene);

/* Whether a side is on a seam, so that the cell behind it is drawn at the opposite edge. */
bool is_seam(const struct scene *scene, struct spot spot, int side);

/* How far outside the maze the diamond that marks a passage through a seam reaches. */
#define SEAM_REACH 0.55

/*
 * Draws the signs at a spot for a crossing, a seam, stairs or a floor's number. Call it after
 * drawing the route, so that the signs lie on top.
 */
void plot_grid_signs(struct plotter *plotter, struct spot spot);

/* Returns the rectangle round the number above a floor. The first floor is 0. */
struct bounds floor_number_bounds(const struct scene *scene, uint32_t floor);

void plot_polygon(struct plotter *plotter, enum ink ink, const struct point *corners, size_t count);

/* Draws the walls that a cell owns, and those that have no cell behind them. */
void plot_walls(struct plotter *plotter, struct spot spot);

/*
 * A "run" is a series of walls that can be drawn as one line or arc. If this side is the first wall
 * of a run, stores the whole run in `run` and returns true.
 */
bool find_run(const struct scene *scene, struct spot spot, int side, struct segment *run);

/* Draws every wall, in an order that keeps the moves of a pen plotter short. */
void plot_all_walls(struct plotter *plotter);

/* How far a corridor sticks out past an opening. */
#define CORRIDOR_OVERHANG 0.1

/* Draws the corridors of a cell: their outline for INK_WALL, or their floor for INK_FLOOR. */
void plot_corridors(struct plotter *plotter, struct spot spot, enum ink ink);

/*
 * Returns the line or curve through a cell from one side to another, which both the route and the
 * corridors follow. NO_SIDE and stairs both mean the cell's centre.
 */
struct segment way_through(const struct scene *scene, struct spot spot, int entry, int exit);

/* Whether a spot is a cell of a route that is filled in. */
bool is_filled(const struct scene *scene, struct spot spot);

/* These draw the whole route, or only the part of it that lies in one cell. */
void plot_route(struct plotter *plotter);
void plot_route_in_cell(struct plotter *plotter, struct spot spot);
void plot_disc(struct plotter *plotter, enum ink ink, struct point centre, double radius);
/* Draws the arrow, disc or star that marks an end. */
void plot_mark(struct plotter *plotter, const struct end *end);

/* Returns the rectangle round an end's arrow, disc or star. */
struct bounds mark_bounds(const struct scene *scene, const struct end *end);

/* Returns how far walls, corridors and the signs of seams reach outside the cells. */
double rim_width(const struct scene *scene);

/*
 * Sets the box and the leader of a tag whose font size is set, and half of whose size is `reach`.
 * Returns the cost of that place, which is lower for a better one.
 */
double search_for_place(const struct scene *scene, const struct end *end, struct point reach,
                        const struct tag_limits *limits, struct tag *tag);

static inline struct bounds bounds_around(struct point middle, struct point reach)
{
    return (struct bounds){point_add(middle, reach, -1), point_add(middle, reach, 1)};
}

static inline struct bounds bounds_grown(struct bounds bounds, struct point reach)
{
    return (struct bounds){point_add(bounds.least, reach, -1), point_add(bounds.most, reach, 1)};
}

static inline struct point bounds_middle(struct bounds bounds)
{
    return point_times(point_add(bounds.least, bounds.most, 1), 0.5);
}

static inline struct bounds bounds_join(struct bounds a, struct bounds b)
{
    return (struct bounds){{fmin(a.least.x, b.least.x), fmin(a.least.y, b.least.y)},
                           {fmax(a.most.x, b.most.x), fmax(a.most.y, b.most.y)}};
}

#endif
