/*
 * Says where the cells of each grid lie in a picture. Lengths are measured in heights of a cell,
 * from the top left corner of the board.
 */
#ifndef MAZE_GEOMETRY_H
#define MAZE_GEOMETRY_H

#include "plane.h"

#include "format/grids/grid.h"

#define ONE_OVER_ROOT_3 0.5773502691896258

struct geometry {
    const struct grid *grid;
    double inner_radius; /* the radius of a circle that fits in every cell */
    double lane;         /* half the width of a smooth path that clears every corner */
    /* On a grid that takes shapes, corners and centres are whole steps of about this size apart. */
    double step_across;
    bool square_corners; /* all walls meet at right angles */
    /* True if the picture needs no extra signs: the grid has no tunnels, stairs or seams. */
    bool is_flat;
    /* The grid wraps round and is drawn cut open. A "seam" is an edge made by that cut. */
    bool has_seams;
    /* Returns the width and height of the whole board. */
    struct point (*extent)(const struct board *board);
    struct point (*centre)(const struct board *board, struct spot spot);
    /* Returns a visible side of a cell as a segment that runs clockwise round the cell. */
    struct segment (*edge)(const struct board *board, struct spot spot, int side);
    /*
     * Optional: lets walls in a line be drawn as one. Moves `spot` to the cell whose same side
     * continues this one, forward (direction 1) or backward (-1). Returns false if there is none.
     */
    bool (*follow)(const struct board *board, struct spot *spot, int side, int direction);
    /*
     * Only for rings: returns the arc along the middle of a ring, from a cell's centre to the point
     * that is level with the middle of a side. For NO_SIDE it ends at the centre.
     */
    struct segment (*along_ring)(const struct board *board, struct spot spot, int side);
};

extern const struct geometry geometry_square, geometry_hex, geometry_triangle, geometry_polar,
    geometry_octagon, geometry_weave, geometry_cylinder, geometry_torus, geometry_floors;

/* Returns null for a grid that has no geometry. Such a grid cannot be drawn. */
const struct geometry *geometry_of(const struct grid *grid);

/*
 * The length of a straight line between the centres of two cells, which does not wrap round. Floors
 * lie one over another here, a cell apart, wherever a picture puts them.
 */
double straight_distance(const struct board *board, struct spot from, struct spot to);

bool has_geometry(const struct grid *grid);
bool is_flat(const struct grid *grid);

#endif
