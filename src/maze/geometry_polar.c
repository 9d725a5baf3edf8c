/* The geometry of a circular maze. Row 0 is the outer ring, and the last row is the centre. */
#include "geometry.h"

/* The centre cell has radius 1, and each ring adds 1. */
static double outer_radius(const struct board *board, int32_t y)
{
    return (double)board->height - y;
}

static struct point polar_extent(const struct board *board)
{
    return (struct point){2.0 * board->height, 2.0 * board->height};
}

static struct point hub(const struct board *board)
{
    return (struct point){board->height, board->height};
}

/*
 * Returns the angle, in turns, of position `x` in ring `y`. The maze is turned back by half a cell
 * of the outer ring, so that the usual entrance is at the very top.
 */
static double turns_in_ring(const struct board *board, int32_t y, double x)
{
    return x / board_row(board, y).length - 0.5 / board->width;
}

static double middle_radius(const struct board *board, int32_t y)
{
    double radius = outer_radius(board, y);
    return radius > 1 ? radius - 0.5 : 0;
}

static struct point polar_centre(const struct board *board, struct spot spot)
{
    return point_add(hub(board), bearing(turns_in_ring(board, spot.y, spot.x + 0.5)),
                     middle_radius(board, spot.y));
}

static struct segment polar_along_ring(const struct board *board, struct spot spot, int side)
{
    double aside = 0; /* in cells, clockwise from the centre */
    if (side != NO_SIDE) {
        const struct side *rule = board_side(board, spot, side);
        aside = rule->dx / 2.0 - (rule->widen ? 0.25 : 0);
    }
    return arc_about(hub(board), middle_radius(board, spot.y),
                     turns_in_ring(board, spot.y, spot.x + 0.5),
                     turns_in_ring(board, spot.y, spot.x + 0.5 + aside));
}

static struct segment polar_edge(const struct board *board, struct spot spot, int side)
{
    const struct side *rule = board_side(board, spot, side);
    double outer = outer_radius(board, spot.y);
    if (rule->dy < 0) {
        struct spot behind = board_across(board, spot, side);
        return arc_about(hub(board), outer, turns_in_ring(board, behind.y, behind.x),
                         turns_in_ring(board, behind.y, behind.x + 1));
    }
    double first = turns_in_ring(board, spot.y, spot.x);
    double last = turns_in_ring(board, spot.y, spot.x + 1);
    if (rule->dy > 0)
        return arc_about(hub(board), outer - 1, last, first);
    bool clockwise = rule->dx > 0;
    struct point spoke = bearing(clockwise ? last : first);
    return line_between(point_add(hub(board), spoke, outer - !clockwise),
                        point_add(hub(board), spoke, outer - clockwise));
}

static bool polar_follow(const struct board *board, struct spot *spot, int side, int direction)
{
    int64_t length = board_row(board, spot->y).length;
    const struct side *rule = board_side(board, *spot, side);
    if (rule->dy != 0) {
        spot->x -= rule->dy * direction;
        return spot->x >= 0 && spot->x < length && !rule->widen;
    }
    if (!rule->owned)
        return false;
    /* A radial wall continues if the next ring has a side at the same angle. */
    spot->y += direction;
    int64_t next_length = board_row(board, spot->y).length;
    int64_t scaled = (spot->x + 1) * next_length;
    spot->x = (int32_t)(scaled / length - 1);
    return next_length > 1 && scaled % length == 0;
}

const struct geometry geometry_polar = {
    .grid = &grid_polar,
    .inner_radius = 0.39,
    .lane = 0.39,
    .is_flat = true,
    .extent = polar_extent,
    .centre = polar_centre,
    .edge = polar_edge,
    .follow = polar_follow,
    .along_ring = polar_along_ring,
};
