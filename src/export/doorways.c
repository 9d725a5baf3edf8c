/* Finds doorways in the finished tiles, so that they are right whatever edits the maze has had. */
#include "doorways.h"

enum { LISTED = TILE_ROLES }; /* takes the place of a tile's role once it is part of a doorway */

struct finder {
    const struct tile_map *map;
    uint8_t *roles; /* of all the tiles, row by row */
    doorway_list *doorways;
    struct error *err;
    bool repeats_shared;
    size_t room; /* the number of the current room */
};

struct room tiles_of_room(const struct tile_map *map, struct room cells)
{
    return room_between(tile_map_place(map, cells.corner),
                        tile_map_place(map, last_cell_of(cells)));
}

/* Returns null for a tile outside the map. */
static uint8_t *role_at(const struct finder *finder, struct spot tile)
{
    const struct tile_map *map = finder->map;
    if (tile.x < 0 || tile.x >= map->width || tile.y < 0 || tile.y >= map->height)
        return NULL;
    return &finder->roles[(size_t)tile.y * (size_t)map->width + (size_t)tile.x];
}

/* Follows one side of a room, given as the line of tiles just inside it. */
static void follow_side(struct finder *finder, struct room side, int facing)
{
    struct spot outward = {square_sides[facing].dx, square_sides[facing].dy};
    doorway_list *doorways = finder->doorways;
    bool was_open = false;
    for (int32_t i = 0; i < side.width * side.height && !finder->err->failed; i++) {
        struct spot inside = {side.corner.x + i % side.width, side.corner.y + i / side.width};
        struct spot outside = {inside.x + outward.x, inside.y + outward.y};
        uint8_t *role = role_at(finder, outside);
        bool opens =
            role && *role != ROLE_WALL && *role != LISTED && *role_at(finder, inside) != ROLE_WALL;
        if (opens && was_open) {
            struct room *doorway = &doorways->items[doorways->count - 1].tiles;
            *doorway = room_between(doorway->corner, outside);
        } else if (opens) {
            struct room_doorway doorway = {room_between(outside, outside), finder->room, facing};
            (void)ARRAY_PUSH(*doorways, doorway, finder->err);
        }
        if (opens && !finder->repeats_shared)
            *role = LISTED;
        was_open = opens;
    }
}

static void follow_sides(struct finder *finder, struct room room)
{
    struct spot top_right = {last_cell_of(room).x, room.corner.y};
    struct spot bottom_left = {room.corner.x, last_cell_of(room).y};
    follow_side(finder, (struct room){room.corner, room.width, 1}, NORTH);
    follow_side(finder, (struct room){top_right, 1, room.height}, EAST);
    follow_side(finder, (struct room){bottom_left, room.width, 1}, SOUTH);
    follow_side(finder, (struct room){room.corner, 1, room.height}, WEST);
}

bool find_doorways(doorway_list *doorways, const struct tile_map *map, bool repeats_shared,
                   struct error *err)
{
    const struct header *header = &map->maze->header;
    if (!has_rooms(header))
        return true;
    struct finder finder = {map, allocate((size_t)map->height, (size_t)map->width, err), doorways,
                            err, .repeats_shared = repeats_shared};
    if (!finder.roles)
        return false;
    for (int32_t y = 0; y < map->height; y++)
        tile_map_row(map, y, finder.roles + (size_t)y * (size_t)map->width);
    struct room room;
    for (struct key key = {0}; next_room(header, &key, &room); finder.room++)
        follow_sides(&finder, tiles_of_room(map, room));
    free(finder.roles);
    return !err->failed;
}
