/* A doorway is an unbroken line of floor tiles just outside one side of a room. */
#ifndef EXPORT_DOORWAYS_H
#define EXPORT_DOORWAYS_H

#include "src/maze/rooms.h"
#include "src/maze/tile_map.h"

struct room_doorway {
    struct room tiles; /* one tile deep */
    size_t room;       /* the number of its room, from 0 */
    int side;          /* of that room */
};

typedef ARRAY(struct room_doorway) doorway_list;

/* Returns the rectangle of tiles that shows a room. */
struct room tiles_of_room(const struct tile_map *map, struct room cells);

/*
 * Appends the doorways of each room in turn: those above it, to its right, below it and to its
 * left. One that two rooms share is listed once, unless `repeats_shared` is set. This fails only
 * when memory runs out.
 */
bool find_doorways(doorway_list *doorways, const struct tile_map *map, bool repeats_shared,
                   struct error *err);

#endif
