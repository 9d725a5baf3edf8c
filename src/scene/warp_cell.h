/* What the files that make a warp share. Every spot and point here must be near the outline. */
#ifndef SCENE_WARP_CELL_H
#define SCENE_WARP_CELL_H

#include "warp.h"

/* The narrowest way between two walls, in cells. The sides of a hexagon are 0.58 long. */
#define LEAST_GAP 0.42

/* The points of one spot of the board. Its sides run clockwise, but are in no order. */
struct warp_cell {
    struct spot spot;
    bool exists;
    struct warp_point *centre;
    struct warp_side {
        int number;
        struct warp_point *from, *to;
        bool has_neighbour;
    } sides[MAX_SIDES];
    size_t count;
};

static inline struct point move_of(const struct warp_point *point)
{
    return point_from(point->home, point->place);
}

/* Returns how many columns away a cell may be that shares a corner with another. */
static inline int32_t columns_touched(const struct warp *warp)
{
    return warp->board.grid->wall_sides == 3 ? 2 : 1;
}

struct warp_point *warp_point_at(const struct warp *warp, struct point home);

/* Fills in `cell`, and returns it. */
struct warp_cell *warp_cell_at(const struct warp *warp, struct spot spot, struct warp_cell *cell);

/* Lists the spots near the outline, and their points. It fails only if memory runs out. */
bool warp_gather_points(struct warp *warp, struct error *err);

/* Returns the share of its length on the grid that a side has now. */
double share_of_length(const struct warp_side *side);

/* Returns the width of the way through a side, which is less if the next side leans over it. */
double gap_at(const struct warp_cell *cell, const struct warp_side *way);

/* Clears IS_SOUND for each spot that shares a corner with this one. */
void warp_doubt_near(struct warp *warp, struct spot middle);

/* Mends each cell that lacks IS_SOUND. The header gives the ends that need room. */
void warp_ease(struct warp *warp, const struct header *header);

#endif
