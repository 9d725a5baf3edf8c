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

/* These say where a cell is drawn, which is not where its grid has it if the outline is smooth. */
static inline struct point drawn_centre(const struct scene *scene, struct spot spot)
{
    return is_warped(scene->warp, spot) ? warp_centre(scene->warp, spot)
                                        : scene->geometry->centre(&scene->maze->header.board, spot);
}

static inline struct segment drawn_edge(const struct scene *scene, struct spot spot, int side)
{
    return is_warped(scene->warp, spot)
               ? warp_edge(scene->warp, spot, side)
               : scene->geometry->edge(&scene->maze->header.board, spot, side);
}

static inline bool has_square_corners(const struct scene *scene)
{
    return scene->geometry->square_corners && !scene->warp;
}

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

/* Whether a side is on a seam, so that the cell behind it is drawn at the opposite edge. */
bool is_seam(const struct scene *scene, struct spot spot, int side);

/* How far outside the maze the name of a passage through a seam reaches. */
#define SEAM_REACH 0.9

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

/* Whether a tunnel passes under this side of a cell. */
bool is_side_of_bridge(const struct scene *scene, struct spot spot, int side);

/* Like spell_number, but spells 1, 2 and so on as A to Z and then AA, without I and O. */
const char *spell_in_letters(uint64_t number, char *end);

/* Draws digits, or letters from spell_in_letters, as large as fits in the middle of a box. */
void plot_letters(struct plotter *plotter, const char *text, struct bounds box);

/* Returns the rectangle round the number above a floor. The first floor is 0. */
struct bounds floor_number_bounds(const struct scene *scene, uint32_t floor);

void plot_polygon(struct plotter *plotter, enum ink ink, const struct point *corners, size_t count);

/* Draws the walls that a cell owns, and those that have no cell behind them. */
void plot_walls(struct plotter *plotter, struct spot spot);

/* These fill one cell, or all cells, with the color of the floor. */
void plot_floor(struct plotter *plotter, struct spot spot);
void plot_all_floors(struct plotter *plotter);

/* A cell has one run for each side at most, or two for each of its four with inset walls. */
enum { MAX_RUNS_OF_A_CELL = 8 };

/*
 * A "run" is a series of walls that can be drawn as one line or arc. Stores the runs that begin at
 * a cell, and returns their number.
 */
size_t find_runs(const struct scene *scene, struct spot spot,
                 struct segment runs[MAX_RUNS_OF_A_CELL]);

/* Whether the walls are set in from the edges of the cells, as those of a weave are. */
static inline bool has_inset_walls(const struct scene *scene)
{
    return !scene->corridors && scene->geometry->grid->has_tunnels;
}

/* Inset walls leave a gap between passages that is too narrow to be taken for one. */
#define INSET_GAP 0.06

/* Does the work of find_runs for inset walls. Without `leaves_cell`, runs stay within the cell. */
size_t find_inset_runs(const struct scene *scene, struct spot spot, bool leaves_cell,
                       struct segment runs[MAX_RUNS_OF_A_CELL]);

/* Draws every wall, in an order that keeps the moves of a pen plotter short. */
void plot_all_walls(struct plotter *plotter);

/* How far a corridor sticks out past an opening. */
#define CORRIDOR_OVERHANG 0.1

/* These draw the corridors of one cell, or all corridors in as few strokes as they can. */
void plot_corridors(struct plotter *plotter, struct spot spot);
void plot_all_corridors(struct plotter *plotter);

/* The sides that a cell's passages are drawn through. Each set has one bit for each side. */
struct ways {
    unsigned onward;  /* to the next cell in the picture, which may be over a tunnel */
    unsigned outward; /* out of the picture, through an opening or a seam */
};

struct ways ways_of(const struct scene *scene, struct spot spot);

static inline bool has_side(unsigned sides, int side)
{
    return sides >> side & 1;
}

/*
 * Returns the lane from a cell's centre to the point where the passage through a side turns off.
 * It has no length, except along a ring. For NO_SIDE it ends at the centre.
 */
struct segment lane_to_turning(const struct scene *scene, struct spot spot, int side);

/* A trail plots segments with one pen, and merges those that lie on one line or circle. */
struct trail {
    struct plotter *plotter;
    struct pen pen;
    struct segment held; /* the last segment, which is not plotted until it can grow no more */
    bool is_holding;
};

/* Adds a segment, unless it has no length. Call trail_end after the last one. */
void trail_add(struct trail *trail, struct segment segment);
void trail_end(struct trail *trail);

/* Whether a spot is a cell of a route that is filled in. */
bool is_filled(const struct scene *scene, struct spot spot);

/* These draw the whole route, or only the part of it that lies in one cell. */
void plot_route(struct plotter *plotter);
void plot_route_in_cell(struct plotter *plotter, struct spot spot);
void plot_disc(struct plotter *plotter, enum ink ink, struct point centre, double radius);
/* Draws the start's disc or a goal's star, sized to fit within the radius `room`. */
void plot_sign(struct plotter *plotter, enum role role, struct point centre, double room);
/* Draws the arrow, disc or star that marks an end. */
void plot_mark(struct plotter *plotter, const struct end *end);

/* Returns the rectangle round an end's arrow, disc or star. */
struct bounds mark_bounds(const struct scene *scene, const struct end *end);

/* Returns how far walls, corridors and the signs of seams reach outside the cells. */
double rim_width(const struct scene *scene);

/* The space round a tag, as a fraction of its font size. */
#define TAG_SPACING 0.2

/*
 * Sets the box of a tag whose font size is set, and half of whose size is `reach`. The end must
 * have an opening. Returns false if there is no clear place in line with its arrow and near it.
 */
bool find_room_in_line(const struct scene *scene, const struct end *end, struct point reach,
                       struct tag *tag);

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
