/*
 * Says where the cells, sides and lanes of a scene's maze are, in cells. A "lane" is the centre
 * line of a passage: a straight line from the centre of one cell to the centre of the next, or an
 * arc along a ring. Corridors and the route in them keep a fixed distance from the lanes.
 */
#ifndef SCENE_PLACES_H
#define SCENE_PLACES_H

#include "scene.h"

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

/* Whether a side is on a seam, so that the cell behind it is drawn at the opposite edge. */
bool is_seam(const struct scene *scene, struct spot spot, int side);

/* How far outside the maze the name of a passage through a seam reaches. */
#define SEAM_REACH 0.9

/* Whether a tunnel passes under this side of a cell. */
bool is_side_of_bridge(const struct scene *scene, struct spot spot, int side);

/* Whether the walls are set in from the edges of the cells, as those of a weave are. */
static inline bool has_inset_walls(const struct scene *scene)
{
    return !scene->corridors && scene->geometry->grid->has_tunnels;
}

/* Inset walls leave a gap between passages that is too narrow to be taken for one. */
#define INSET_GAP 0.06

/* How far a corridor sticks out past an opening. */
#define CORRIDOR_OVERHANG 0.1

/* Returns how far walls, corridors and the signs of seams reach outside the cells. */
double rim_width(const struct scene *scene);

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

/* Whether a spot is a cell of the route, and whether that cell is filled in. */
bool is_on_route(const struct scene *scene, struct spot spot);
bool is_filled(const struct scene *scene, struct spot spot);

#endif
