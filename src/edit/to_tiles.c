#include "to_tiles.h"

#include <inttypes.h>

/*
 * Before widening, the even rows and columns of tiles are walls and the odd ones are corridors.
 * This gives the place where one of them begins after widening.
 */
static uint64_t widened(int32_t place, struct tile_widths widths)
{
    return (uint64_t)(place / 2) * widths.corridor + (uint64_t)((place + 1) / 2) * widths.wall;
}

struct room room_in_tiles(struct room room, struct tile_widths widths)
{
    struct spot first = {(int32_t)widened(2 * room.corner.x + 1, widths),
                         (int32_t)widened(2 * room.corner.y + 1, widths)};
    struct spot last = {(int32_t)widened(2 * (room.corner.x + room.width), widths) - 1,
                        (int32_t)widened(2 * (room.corner.y + room.height), widths) - 1};
    return room_between(first, last);
}

void open_all_walls(struct maze *maze)
{
    uint8_t *cells = maze->cells.items;
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
        cells[cell] = (uint8_t)((cells[cell + 1] == NO_CELL) * WALL_NEXT |
                                (cells[cell + maze->stride] == NO_CELL) * WALL_DOWN);
}

/* Widens row `y` of the tiles, and repeats it to its own thickness. `roles` is working memory. */
static void add_tile_row(struct maze *to, const struct tile_map *map, int32_t y,
                         struct tile_widths widths, uint8_t *roles)
{
    tile_map_row(map, y, roles);
    int32_t top = (int32_t)widened(y, widths);
    uint8_t *cells = maze_row(to, top);
    for (int32_t x = 0; x < map->width; x++)
        for (uint32_t left = x % 2 ? widths.corridor : widths.wall; left > 0; left--)
            *cells++ = roles[x] == ROLE_WALL ? NO_CELL : 0;
    for (int32_t copy = top + 1; copy < (int32_t)widened(y + 1, widths); copy++)
        memcpy(maze_row(to, copy), maze_row(to, top), to->header.board.width);
}

/* An opening is floor like any other, so doors go, and an end stands in the middle of its cell. */
static void add_tile_ends(struct maze *to, const struct tile_map *map, struct tile_widths widths,
                          struct error *err)
{
    const end_list *ends = &map->maze->header.ends;
    uint32_t middle = (widths.corridor - 1) / 2;
    for (size_t i = 0; i < ends->count; i++) {
        struct spot tile = tile_map_place(map, ends->items[i].spot);
        struct spot spot = {(int32_t)(widened(tile.x, widths) + middle),
                            (int32_t)(widened(tile.y, widths) + middle)};
        if (ends->items[i].role != DOOR)
            header_add_end(&to->header, (struct end){ends->items[i].role, spot, NO_SIDE}, err);
    }
}

bool make_map_of_tiles(struct maze *to, const struct tile_map *map, struct tile_widths widths,
                       struct error *err)
{
    uint64_t width = widened(map->width, widths);
    uint64_t height = widened(map->height, widths);
    if (MAX(width, height) > MAX_SIDE_LENGTH)
        return fail(err, "%" PRIu64 " by %" PRIu64 " tiles is too large: the limit is %d a side",
                    width, height, MAX_SIDE_LENGTH);
    if (!maze_create(to, board_of(&grid_square, (uint32_t)width, (uint32_t)height), err))
        return false;
    uint8_t *roles = allocate((size_t)map->width, 1, err);
    for (int32_t y = 0; roles && y < map->height; y++)
        add_tile_row(to, map, y, widths, roles);
    free(roles);
    open_all_walls(to);
    add_tile_ends(to, map, widths, err);
    return !err->failed;
}
