/* The geometry of every grid of squares. A cylinder and a torus are cut open and laid flat. */
#include "geometry.h"

/*
 * Floors are laid out left to right, then top to bottom. The gap between them has room for two
 * arrows, and the space above them has room for the floor's number.
 */
enum { FLOOR_GAP = 3, FLOOR_HEAD = 2 };

/* Returns how many floors to put side by side so that the picture is closest to square. */
static int32_t floors_across(const struct board *board)
{
    double best = sqrt((double)board->floors * (floor_height(board) + FLOOR_GAP) /
                       (board->width + FLOOR_GAP));
    return (int32_t)fmin(fmax(best + 0.5, 1), board->floors);
}

static struct point square_extent(const struct board *board)
{
    if (!board->grid->has_floors)
        return (struct point){board->width, board->height};
    int32_t across = floors_across(board);
    int32_t down = ((int32_t)board->floors + across - 1) / across;
    return (struct point){across * ((double)board->width + FLOOR_GAP) - FLOOR_GAP,
                          FLOOR_HEAD + down * ((double)floor_height(board) + FLOOR_GAP) -
                              FLOOR_GAP};
}

static struct point square_centre(const struct board *board, struct spot spot)
{
    if (!board->grid->has_floors)
        return (struct point){spot.x + 0.5, spot.y + 0.5};
    int32_t height = floor_height(board);
    int32_t column = spot.y / height % floors_across(board);
    int32_t row = spot.y / height / floors_across(board);
    return (struct point){column * ((double)board->width + FLOOR_GAP) + spot.x + 0.5,
                          FLOOR_HEAD + row * (height + FLOOR_GAP) + spot.y % height + 0.5};
}

static struct segment square_edge(const struct board *board, struct spot spot, int side)
{
    static const struct point corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    struct point centre = square_centre(board, spot);
    return line_between(point_add(centre, corners[side], 0.5),
                        point_add(centre, corners[side + 1], 0.5));
}

static bool square_follow(const struct board *board, struct spot *spot, int side, int direction)
{
    int32_t y = spot->y;
    int step = side == NORTH || side == EAST ? direction : -direction;
    if (side == EAST || side == WEST)
        spot->y += step;
    else
        spot->x += step;
    return !board->floors || spot->y / floor_height(board) == y / floor_height(board);
}

#define SQUARES                                                                               \
    .inner_radius = 0.5, .step_across = 0.5, .square_corners = true, .extent = square_extent, \
    .centre = square_centre, .edge = square_edge, .follow = square_follow

const struct geometry geometry_square = {&grid_square, .lane = 0.5, .is_flat = true, SQUARES};
const struct geometry geometry_cylinder = {&grid_cylinder, .lane = 0.5, .has_seams = true, SQUARES};
const struct geometry geometry_torus = {&grid_torus, .lane = 0.5, .has_seams = true, SQUARES};
const struct geometry geometry_floors = {&grid_floors, .lane = 0.5, SQUARES};
/* A weave has narrower paths, so that a tunnel is seen to run up to its crossing. */
const struct geometry geometry_weave = {&grid_weave, .lane = 0.42, SQUARES};
