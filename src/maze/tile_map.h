/* A maze of squares as tiles, each with a role. */
#ifndef MAZE_TILE_MAP_H
#define MAZE_TILE_MAP_H

#include "walk.h"

#include "src/lib/maze.h"

/* What a tile is. These are the library's public values, and one more for a tile on the route. */
enum tile_role {
    ROLE_FLOOR = MAZE_TILE_FLOOR,
    ROLE_WALL = MAZE_TILE_WALL,
    ROLE_START = MAZE_TILE_START,
    ROLE_GOAL = MAZE_TILE_GOAL,
    ROLE_ROUTE,
    TILE_ROLES
};

/*
 * The same roles as bits, for a tile that has more than one: a cell of a drawing may be marked as
 * both the start and the goal. Plain floor has no bit, so TILE_FLOOR is 0 and TILE_WALL is 1.
 */
#define ROLE_BIT(role) ((1 << (role)) >> 1)
enum {
    TILE_FLOOR = ROLE_BIT(ROLE_FLOOR),
    TILE_WALL = ROLE_BIT(ROLE_WALL),
    TILE_START = ROLE_BIT(ROLE_START),
    TILE_GOAL = ROLE_BIT(ROLE_GOAL),
    TILE_BITS = TILE_WALL | TILE_START | TILE_GOAL
};
_Static_assert(TILE_FLOOR == 0 && TILE_WALL == 1, "loops over tiles multiply by the wall bit");

struct tile_map {
    const struct maze *maze;
    bool lattice;   /* walls are tiles between the cells; otherwise each tile is a cell or none */
    bool has_rooms; /* so a post that no wall touches is floor */
    int32_t width, height;
};

/* Whether the header says tiles=1. */
bool claims_tiles(const struct header *header);

/* A maze that came from a tile map goes back as one, if its walls bear that out. */
struct tile_map tile_map_of(const struct maze *maze);

struct spot tile_map_place(const struct tile_map *map, struct spot cell);

/* The roles of a row of tiles. Any marks in the maze must be those of route_mark. */
void tile_map_row(const struct tile_map *map, int32_t y, uint8_t *roles);

#endif
