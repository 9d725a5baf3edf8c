/* Finds the walls, rails and seams of one floor, for text drawings and the game. */
#include "gaps_of_floor.h"

bool floor_has_cell(const struct floor *floor, struct spot spot)
{
    return spot.y >= floor->top && spot.y < floor->top + floor->height &&
           maze_at(floor->maze, spot) != NO_CELL;
}

enum gap gap_before(const struct floor *floor, struct spot spot, int side)
{
    const struct maze *maze = floor->maze;
    struct spot before = {spot.x - (side == WEST), spot.y - (side == NORTH)};
    bool between_cells = floor_has_cell(floor, spot) && floor_has_cell(floor, before);
    if (!floor_has_cell(floor, spot)) {
        spot = before;
        side = side == WEST ? EAST : SOUTH;
    }
    if (!floor_has_cell(floor, spot) || header_has_opening(&maze->header, spot, side))
        return GAP_OPEN;
    if (has_passage(maze, spot, side))
        return between_cells ? GAP_OPEN : GAP_SEAM;
    if (!between_cells)
        return GAP_WALL;
    bool beside_crossing =
        is_crossing(maze, maze_id(maze, spot)) || is_crossing(maze, maze_id(maze, before));
    return beside_crossing ? GAP_RAIL : GAP_WALL;
}
