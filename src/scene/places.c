/* Works out where the cells, sides and lanes of a maze are drawn, and how much room they have. */
#include "places.h"

struct ways ways_of(const struct scene *scene, struct spot spot)
{
    const struct maze *maze = scene->maze;
    const struct grid *grid = scene->geometry->grid;
    struct walk walk = walk_of(maze);
    cell_id cell = maze_id(maze, spot);
    if (is_crossing(maze, cell))
        return (struct ways){.onward = (1U << SQUARE_SIDES) - 1};
    const struct exits *exits = exits_at(walk, cell);
    struct ways ways = {0};
    for (int side = 0; side < grid->wall_sides; side++) {
        if (is_open(walk, cell, exits, side)) {
            bool wraps = scene->geometry->has_seams && is_seam(scene, spot, side);
            *(wraps ? &ways.outward : &ways.onward) |= 1U << side;
        } else if (grid->has_tunnels && is_open(walk, cell, exits, TUNNEL + side)) {
            ways.onward |= 1U << side;
        } else if (walk.cells[cell + exits->step[side]] == NO_CELL &&
                   header_has_opening(&maze->header, spot, side)) {
            ways.outward |= 1U << side;
        }
    }
    return ways;
}

struct segment lane_to_turning(const struct scene *scene, struct spot spot, int side)
{
    const struct board *board = &scene->maze->header.board;
    if (scene->geometry->along_ring)
        return scene->geometry->along_ring(board, spot, side);
    struct point centre = drawn_centre(scene, spot);
    return line_between(centre, centre);
}

struct doorway doorway_of(const struct scene *scene, struct spot spot, int side)
{
    struct segment edge = drawn_edge(scene, spot, side);
    return (struct doorway){segment_point(&edge, 0.5),
                            turn_right(direction_of(point_from(edge.from, edge.to)))};
}

bool is_seam(const struct scene *scene, struct spot spot, int side)
{
    const struct board *board = &scene->maze->header.board;
    const struct side *rule = board_side(board, spot, side);
    struct spot behind = board_across(board, spot, side);
    return scene->geometry->has_seams && !rule->hidden && board_holds(board, behind) &&
           !same_spot(behind, (struct spot){spot.x + rule->dx, spot.y + rule->dy});
}

bool is_side_of_bridge(const struct scene *scene, struct spot spot, int side)
{
    return is_crossing(scene->maze, maze_id(scene->maze, spot)) &&
           !has_passage(scene->maze, spot, side);
}

/*
 * Returns how much of the distance `room`, from a centre to a wall, is free floor. Corridors also
 * leave a gap between themselves and their neighbours.
 */
static double floor_within(const struct scene *scene, double room)
{
    double gap = scene->corridors ? 0.25 * scene->geometry->lane : 0;
    return fmax(room - gap - scene->line / scene->cell / 2, 0.03);
}

double free_lane(const struct scene *scene)
{
    return floor_within(scene, scene->geometry->lane - (has_inset_walls(scene) ? INSET_GAP : 0));
}

double room_at(const struct scene *scene, struct spot spot)
{
    const struct board *board = &scene->maze->header.board;
    if (has_inset_walls(scene) || is_crossing(scene->maze, maze_id(scene->maze, spot)))
        return free_lane(scene);
    struct point centre = drawn_centre(scene, spot);
    double room = INFINITY;
    for (int side = 0; side < board->grid->sides; side++) {
        if (!is_visible(board_side(board, spot, side)))
            continue;
        struct doorway way = doorway_of(scene, spot, side);
        room = fmin(room, dot(point_from(way.middle, centre), way.inward));
    }
    return floor_within(scene, room);
}

double rim_width(const struct scene *scene)
{
    if (scene->geometry->has_seams)
        return SEAM_REACH;
    return fmax(scene->line / scene->cell / 2, scene->corridors ? CORRIDOR_OVERHANG : 0) +
           (scene->warp ? scene->warp->overhang : 0);
}

bool is_on_route(const struct scene *scene, struct spot spot)
{
    uint8_t byte = maze_at(scene->maze, spot);
    return byte != NO_CELL && mark_of(byte) != UNMARKED;
}

bool is_filled(const struct scene *scene, struct spot spot)
{
    return scene->fills_route && is_on_route(scene, spot);
}
