/*
 * A scene turns a maze on any grid into lines, arcs and marks on a canvas. SVG, PNG and PDF all
 * draw through it. A scene borrows its maze and style, and needs no freeing.
 */
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "canvas.h"

#include "src/maze/geometry.h"
#include "src/maze/walk.h"

/* The length of an arrow of size 1, and how far it reaches out from its opening, in cells. */
#define ARROW_LENGTH 0.8
#define ARROW_REACH 0.95

struct scene {
    const struct maze *maze;
    const struct geometry *geometry;
    const struct style *style;
    bool corridors, has_rooms;
    bool shows_route; /* the route must have been marked in the maze by route_mark() */
    bool fills_route; /* the route's cells are filled in, to show a hidden picture */
    /* The size of a cell and the width of a wall, in the units of the canvas. */
    double cell, line;
    double route;        /* the width of the route, in cells */
    double arrow;        /* how much to enlarge arrows and labels, where there is room to */
    struct point origin; /* where the board's top left corner falls on the canvas */
    const struct end *start, *goal; /* of the route */
    double label_widths[DOOR];      /* at a font size of 1; 0 means no label */
};

/* Returns half the width of a passage at its narrowest place, in cells. */
double free_lane(const struct scene *scene);

/* Returns the scene for a maze, with its origin placed to leave a picture's usual margin. */
struct scene scene_of(const struct maze *maze, const struct style *style, bool shows_route);

/* Returns the size of a picture in whole pixels, with its margins but without labels. */
struct point picture_size(const struct board *board, const struct style *style);

/* Returns the rectangle round the board, its arrows and labels, in cells from its top left. */
struct bounds scene_bounds(const struct scene *scene);

/* These draw only the walls (or corridors), or the whole scene. */
void scene_draw_walls(const struct scene *scene, struct canvas *canvas);
void scene_draw(const struct scene *scene, struct canvas *canvas);

/* A span is a few neighbouring cells of one row. Spans let a scene be drawn in bands. */
struct span {
    struct spot first;
    int32_t count;
    uint32_t first_end;  /* the index of its first end in header.placed */
    int32_t top, bottom; /* all that it draws lies between these y on the canvas */
};

typedef ARRAY(struct span) span_list;

/*
 * Fills an empty list with spans that together draw the whole scene, sorted by `top`. Returns false
 * if memory runs out. The caller frees spans->items in either case.
 */
bool scene_spans(const struct scene *scene, span_list *spans, struct error *err);

/* Draws at least the part of a span that lies between two heights. */
void scene_draw_span(const struct scene *scene, struct canvas *canvas, const struct span *span,
                     double top, double bottom);

#endif
