/*
 * A "warp" gives a shaped maze a smooth outline. It maps the corners and centres of the cells near
 * the outline to new places, and everything in a scene is drawn from those points.
 */
#ifndef SCENE_WARP_H
#define SCENE_WARP_H

#include "src/gen/shapes.h"
#include "src/maze/geometry.h"

/* Up to three cells can touch at a corner and nowhere else, so the outline may leave it thrice. */
enum { MOST_WAYS_ON = 3 };

struct warp_point {
    struct point home;         /* where the grid has it */
    struct point place;        /* where it is drawn */
    struct point without_ends; /* its place before room is made for the ends */
    struct point heading;      /* the direction of a smooth outline here, and otherwise zero */
    /* The corners that follow this one along the outline, and how many are not yet visited. */
    uint32_t next[MOST_WAYS_ON];
    uint8_t ways_on, ways_left;
};

/* The flags of a spot. */
enum {
    IS_MISSING = 1,
    IS_SHUT_IN = 2, /* a triangle that has no passage */
    IS_NEAR_OUTLINE = 4,
    IS_SOUND = 8, /* It was found not to be too thin, and has not moved since. */
};

/* Starts as {0}, and is released with warp_free. */
struct warp {
    const struct geometry *geometry;
    struct board board;

    const struct shape *shape; /* the built-in shape that the header names, or null */
    bool for_corridors;   /* Corridors need more room in a cell than a route between walls does. */
    ARRAY(uint8_t) flags; /* for each spot of the board, row by row */
    ARRAY(struct spot) near;         /* the spots with IS_NEAR_OUTLINE, cells or not */
    ARRAY(struct warp_point) points; /* the corners and centres of those */
    uint32_t *slots;                 /* a hash table of the points' indices, plus 1 */
    size_t slot_count;
    bool moves_points;
    double overhang; /* how far the outline reaches beyond the board */
};

/*
 * Makes the warp for a maze, on a grid that takes shapes. It does little work if the last maze had
 * the same cells, as most mazes in a book do. It fails only if memory runs out.
 */
bool warp_make(struct warp *warp, const struct maze *maze, bool for_corridors, struct error *err);

void warp_free(struct warp *warp);

static inline uint8_t *warp_flags(const struct warp *warp, struct spot spot)
{
    return &warp->flags.items[(size_t)spot.y * warp->board.width + (size_t)spot.x];
}

/* Whether the cell at a spot of the board may have moved. The warp may be null. */
static inline bool is_warped(const struct warp *warp, struct spot spot)
{
    return warp && *warp_flags(warp, spot) & IS_NEAR_OUTLINE;
}

/* These take the place of the geometry's calls, for a spot that is_warped. */
struct point warp_centre(const struct warp *warp, struct spot spot);
struct segment warp_edge(const struct warp *warp, struct spot spot, int side);

#endif
