/*
 * A scene turns a maze on any grid into lines, arcs and marks on a canvas. SVG, PNG and PDF all
 * draw through it. A scene borrows its maze and style, and needs no freeing.
 */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "style.h"
#include "warp.h"

#include "src/maze/geometry.h"
#include "src/maze/walk.h"

/* The length of an arrow of size 1, and how far it reaches out from its opening, in cells. */
#define ARROW_LENGTH 0.8
#define ARROW_REACH 0.95

/* A tag is what stands at the start or at the first goal: its picture, its label, or both. */
struct tag {
    double font_size;      /* 0 if nothing stands outside the maze */
    struct bounds box;     /* round all that stands outside the maze */
    struct bounds picture; /* in the box */
    struct point baseline; /* the middle of the label's baseline */
    bool is_in_key;        /* The box is under the maze, and not in line with the end's arrow. */
    bool is_in_cell;       /* The picture takes the place of the end's disc or star. */
    struct bounds picture_in_cell;
};

struct scene {
    const struct maze *maze;
    const struct geometry *geometry;
    const struct style *style;
    const struct warp *warp; /* null if the cells are where their grid has them */
    bool corridors, has_rooms;
    bool fills_cells; /* the cells between the walls have the color of the floor */
    bool shows_route; /* the route must have been marked in the maze by route_mark() */
    bool fills_route; /* the route's cells are filled in, to show a hidden picture */
    /* The size of a cell and the width of a wall, in the units of the canvas. */
    double cell, line;
    double route;                     /* the width of the route, in cells */
    double arrow;                     /* how much to enlarge arrows, where there is room to */
    struct point origin;              /* where the board's top left corner falls on the canvas */
    const struct end *start, *goal;   /* of the route */
    double label_widths[DOOR];        /* at a font size of 1; 0 means no label */
    const struct image *images[DOOR]; /* null means no picture */
    struct tag tags[DOOR];            /* set by scene_place_tags(), in cells */
};

/* Returns half the width of a passage at its narrowest place, in cells. */
double free_lane(const struct scene *scene);

/* Returns the scene for a maze, with its origin placed to leave a picture's usual margin. */
struct scene scene_of(const struct maze *maze, const struct style *style, bool shows_route);

/*
 * Gives a new scene a smooth outline, if its style and its maze call for one. The scene borrows the
 * warp, which may have served an earlier scene. It fails only if memory runs out.
 */
bool scene_smooth(struct scene *scene, struct warp *warp, struct error *err);

/* Returns the size of a picture in whole pixels, with its margins but without tags. */
struct point picture_size(const struct board *board, const struct style *style);

/* Sizes are in cells. */
struct tag_limits {
    double usual_font, least_font;
    struct point room; /* for the scene's frame, which is larger only if no size of tag would fit */
};

static inline bool has_tags(const struct scene *scene)
{
    return scene->label_widths[START] + scene->label_widths[GOAL] > 0 || scene->images[START] ||
           scene->images[GOAL];
}

/* Finds places for the scene's labels and pictures. Until then, none is drawn. */
void scene_place_tags(struct scene *scene, const struct tag_limits *limits);

/*
 * For an SVG or a PNG: places the labels and the style's pictures, and widens the margins to hold
 * them. Returns the size of the whole picture.
 */
struct point scene_make_room(struct scene *scene);

/* Returns the rectangle round the board, its arrows and tags, in cells from its top left. */
struct bounds scene_bounds(const struct scene *scene);

/* Returns those bounds, grown so that the board is in their middle, or above it if there is a key.
 */
struct bounds scene_frame(const struct scene *scene);

/* An end's picture may be both in its cell and in the key. */
enum { MAX_IMAGE_PLACES = 2 * DOOR };

/* Stores where the pictures are on the canvas, and returns the number of places. */
size_t scene_image_places(const struct scene *scene, struct image_place places[MAX_IMAGE_PLACES]);

/* These draw only the walls (or corridors), only the tags, or the whole scene. */
void scene_draw_walls(const struct scene *scene, struct canvas *canvas);
void scene_draw_tags(const struct scene *scene, struct canvas *canvas);
void scene_draw(const struct scene *scene, struct canvas *canvas);

/* How many stairs, or passages through a seam, lead through each side of the cells so far. */
struct pair_counts {
    uint32_t through[DOWNSTAIRS + 1];
};

/* A span is a few neighbouring cells of one row. Spans let a scene be drawn in bands. */
struct span {
    struct spot first;
    int32_t count;
    uint32_t first_end; /* the index of its first end in header.placed */
    struct pair_counts pairs_before;
    int32_t top; /* it draws nothing above this y on the canvas */
};

typedef ARRAY(struct span) span_list;

/*
 * Fills an empty list with spans that together draw all but the tags, sorted by `top`. Returns
 * false if memory runs out. The caller frees spans->items in either case.
 */
bool scene_spans(const struct scene *scene, span_list *spans, struct error *err);

void scene_draw_span(const struct scene *scene, struct canvas *canvas, const struct span *span);

#endif
