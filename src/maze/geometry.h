/* Where the cells of a grid lie on a page. Lengths are in heights of a cell, from the top left. */
#ifndef MAZE_GEOMETRY_H
#define MAZE_GEOMETRY_H

#include "plane.h"

#include "format/grids/grid.h"

#define ONE_OVER_ROOT_3 0.5773502691896258

/* Characters at a place in an ASCII drawing, counted from where their cell begins. */
struct stroke {
    int line, column;
    const char *text;
};

enum { MAX_STROKES = 3 };

struct stamps {
    int lines, columns; /* from one cell to the next */
    struct cell_stamp {
        struct stroke sides[MAX_SIDES][MAX_STROKES];
        struct stroke dot;
    } cells[2];                    /* the grid's two kinds of cell */
    const struct stamps *narrower; /* the same with narrower cells, if there are any */
};

struct geometry {
    const struct grid *grid;
    double room;         /* the radius of a circle that fits in every cell */
    double lane;         /* half the width of a smooth path that clears every corner */
    bool square_corners; /* all walls meet at right angles */
    bool is_flat; /* its picture is the maze itself: nothing crosses, climbs or is cut open */
    /* The grid wraps round and is drawn cut open. A "seam" is an edge made by that cut. */
    bool has_seams;
    struct point (*extent)(const struct board *board);
    struct point (*centre)(const struct board *board, struct spot spot);
    /* A visible side, running clockwise round its cell. */
    struct segment (*edge)(const struct board *board, struct spot spot, int side);
    /*
     * Optional. Moves to the cell whose same side carries this one straight on (direction 1)
     * or leads into it (-1). False if there is none.
     */
    bool (*follow)(const struct board *board, struct spot *spot, int side, int direction);
    const struct stamps *stamps; /* optional */
};

extern const struct geometry geometry_square, geometry_hex, geometry_triangle, geometry_polar,
    geometry_octagon, geometry_weave, geometry_cylinder, geometry_torus, geometry_floors;

/* Null for a grid that has none, which no picture can then show. */
const struct geometry *geometry_of(const struct grid *grid);
bool has_geometry(const struct grid *grid);
bool is_flat(const struct grid *grid);

#endif
