/* A doorway is an opening of a room: an unbroken line of floor tiles just outside one side of it.
 */
#ifndef EXPORT_DOORWAYS_H
#define EXPORT_DOORWAYS_H

#include "src/maze/rooms.h"
#include "src/maze/tile_map.h"

typedef ARRAY(struct room) doorway_list; /* each is a rectangle of tiles, one tile deep */

/* Returns the rectangle of tiles that shows a room. */
struct room tiles_of_room(const struct tile_map *map, struct room cells);

/*
 * Appends the doorways of each room in turn: those above it, to its right, below it and to its
 * left. One that two rooms share is listed once. This fails only when memory runs out.
 */
bool find_doorways(doorway_list *doorways, const struct tile_map *map, struct error *err);

#endif
