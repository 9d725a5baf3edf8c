/*
 * Shows a maze of squares as a rectangle of tiles, such as wall and floor, one row at a time. This
 * header also defines the roles of tiles, for all the code that reads or writes them.
 */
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

/* A view of a maze, which must outlive it. It owns no memory. */
struct tile_map {
    const struct maze *maze;
    bool lattice;   /* walls are tiles between the cells; if false, each floor tile is a cell */
    bool has_rooms; /* if set, a tile at the corner of four cells is floor unless a wall meets it */
    int32_t width, height;
};

/* Whether the header says tiles=1, which means that the maze was made from a tile map. */
bool claims_tiles(const struct header *header);

/*
 * Chooses the view. A maze that says tiles=1 and has no wall between two cells gets one tile for
 * each cell. Any other maze becomes a lattice of 2 * width + 1 by 2 * height + 1 tiles.
 */
struct tile_map tile_map_of(const struct maze *maze);

/* Returns the position of the tile that shows a cell. */
struct spot tile_map_place(const struct tile_map *map, struct spot cell);

/*
 * Writes the enum tile_role of each tile in row `y` to `roles`, which has room for map->width
 * bytes. If any cells are marked, route_mark must have marked them; they show as the route.
 */
void tile_map_row(const struct tile_map *map, int32_t y, uint8_t *roles);

#endif
