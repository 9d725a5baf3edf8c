/* The library's calls that list the rooms of a dungeon and their doorways. */
#include "results.h"

#include "src/export/doorways.h"

static struct maze_rect public_rect(struct room room)
{
    return (struct maze_rect){room.corner.x, room.corner.y, room.width, room.height};
}

struct maze_room *maze_rooms(const struct maze *maze, size_t *count, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    ARRAY(struct maze_room) rooms = {0};
    if (require(maze, "maze", &err) && require(count, "pointer to the count", &err) &&
        has_rooms(&maze->header)) {
        struct tile_map map = tile_map_of(maze);
        struct room room;
        for (struct key key = {0}; !err.failed && next_room(&maze->header, &key, &room);) {
            struct maze_room found = {public_rect(room), public_rect(tiles_of_room(&map, room))};
            (void)ARRAY_PUSH(rooms, found, &err);
        }
    }
    if (count)
        *count = err.failed ? 0 : rooms.count;
    if (report(&err, NULL, error))
        return rooms.items;
    free(rooms.items);
    return NULL;
}

/* Returns the cell that is one tile inside the room from a tile of a doorway. */
static struct spot cell_inside(const struct tile_map *map, struct spot tile, int side)
{
    tile = (struct spot){tile.x - square_sides[side].dx, tile.y - square_sides[side].dy};
    return map->lattice ? (struct spot){(tile.x - 1) / 2, (tile.y - 1) / 2} : tile;
}

static struct maze_doorway public_doorway(const struct tile_map *map, struct room_doorway doorway)
{
    struct room cells = room_between(cell_inside(map, doorway.tiles.corner, doorway.side),
                                     cell_inside(map, last_cell_of(doorway.tiles), doorway.side));
    return (struct maze_doorway){doorway.room, doorway.side, public_rect(cells),
                                 public_rect(doorway.tiles)};
}

struct maze_doorway *maze_doorways(const struct maze *maze, size_t *count, struct maze_error *error)
{
    struct error err;
    error_start(&err);
    doorway_list found = {0};
    struct maze_doorway *doorways = NULL;
    if (require(maze, "maze", &err) && require(count, "pointer to the count", &err) &&
        has_rooms(&maze->header)) {
        struct tile_map map = tile_map_of(maze);
        if (find_doorways(&found, &map, true, &err) && found.count > 0)
            doorways = allocate(found.count, sizeof *doorways, &err);
        for (size_t i = 0; doorways && i < found.count; i++)
            doorways[i] = public_doorway(&map, found.items[i]);
    }
    if (count)
        *count = doorways ? found.count : 0;
    free(found.items);
    report(&err, NULL, error);
    return doorways;
}
