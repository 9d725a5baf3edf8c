/*
 * Turns a maze of squares into a map of tiles. Its walls become tiles that are as real as its
 * cells, and the result has a cell for each tile of floor and no cell for a tile of wall.
 */
#ifndef EDIT_TO_TILES_H
#define EDIT_TO_TILES_H

#include "src/maze/rooms.h"
#include "src/maze/tile_map.h"

/* How many tiles wide the corridors and the walls become. */
struct tile_widths {
    uint32_t corridor, wall;
};

/* Fills `to` with the cells, and appends the ends. The maze must not be a map of tiles already. */
bool make_map_of_tiles(struct maze *to, const struct tile_map *map, struct tile_widths widths,
                       struct error *err);

/* The rectangle of tiles that a room's cells, and the passages between them, become. */
struct room room_in_tiles(struct room room, struct tile_widths widths);

/* Opens every wall between two cells of a maze of squares. */
void open_all_walls(struct maze *maze);

#endif
