/* Works out the role of each tile in a row from the walls, route and ends of a maze. */
#include "tile_map.h"

#include "rooms.h"

static bool has_wall_between_cells(const struct maze *maze)
{
    const uint8_t *cells = maze->cells.items;
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
        if ((cells[cell] & WALL_NEXT && cells[cell + 1] != NO_CELL) ||
            (cells[cell] & WALL_DOWN && cells[cell + maze->stride] != NO_CELL))
            return true;
    return false;
}

bool claims_tiles(const struct header *header)
{
    uint64_t tiles = 0;
    return header_number(header, "tiles", &tiles) && tiles == 1;
}

struct tile_map tile_map_of(const struct maze *maze)
{
    const struct board *board = &maze->header.board;
    if (claims_tiles(&maze->header) && !has_wall_between_cells(maze))
        return (struct tile_map){maze, false, false, (int32_t)board->width, (int32_t)board->height};
    return (struct tile_map){maze, true, has_rooms(&maze->header), 2 * (int32_t)board->width + 1,
                             2 * (int32_t)board->height + 1};
}

struct spot tile_map_place(const struct tile_map *map, struct spot cell)
{
    return map->lattice ? (struct spot){2 * cell.x + 1, 2 * cell.y + 1} : cell;
}

/*
 * Walls and marks are unpredictable, so branches on them would be slow. This function and the next
 * use arithmetic instead, which relies on ROLE_FLOOR being 0. A missing cell is wall, and a marked
 * cell is route.
 */
static uint8_t role_of_cell(uint8_t cell)
{
    int absent = cell == NO_CELL;
    return (uint8_t)(absent * ROLE_WALL + (!absent & (mark_of(cell) != UNMARKED)) * ROLE_ROUTE);
}

/*
 * Returns the role of the tile between `cell` and `next`, its neighbour on the EAST or SOUTH side.
 */
static uint8_t role_of_side(uint8_t cell, uint8_t next, int side)
{
    int back = side == EAST ? WEST : NORTH;
    int wall = (cell & (side == EAST ? WALL_NEXT : WALL_DOWN)) != 0;
    int crossed = (int)(mark_of(cell) == mark_toward(side)) | (mark_of(next) == mark_toward(back));
    return (uint8_t)(wall * ROLE_WALL + crossed * ROLE_ROUTE);
}

static void fill_lattice_row(const struct maze *maze, int32_t y, uint8_t *restrict roles)
{
    const uint8_t *restrict cells = maze_row(maze, (y + 1) / 2 - 1);
    const uint8_t *restrict below = cells + maze->stride;
    size_t width = maze->header.board.width;
    *roles++ = ROLE_WALL;
    for (size_t x = 0; x < width && y % 2; x++) {
        roles[2 * x] = role_of_cell(cells[x]);
        roles[2 * x + 1] = role_of_side(cells[x], cells[x + 1], EAST);
    }
    for (size_t x = 0; x < width && y % 2 == 0; x++) {
        roles[2 * x] = role_of_side(cells[x], below[x], SOUTH);
        roles[2 * x + 1] = ROLE_WALL;
    }
}

/* Returns the index of the first end in row `y` of cells or below it. The list is sorted by row. */
static size_t first_end_from(const end_list *placed, int32_t y)
{
    size_t low = 0;
    for (size_t high = placed->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (placed->items[middle].spot.y < y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/*
 * Marks the start and the goals in a row of tiles, and opens the outer wall where an end has an
 * opening.
 */
static void add_ends(const struct tile_map *map, int32_t y, uint8_t *roles)
{
    const struct header *header = &map->maze->header;
    int32_t last = map->lattice ? y / 2 : y;
    for (size_t i = first_end_from(&header->placed, last - 1);
         i < header->placed.count && header->placed.items[i].spot.y <= last; i++) {
        const struct end *end = &header->placed.items[i];
        struct spot tile = tile_map_place(map, end->spot);
        if (tile.y == y && end->role != DOOR && roles[tile.x] != ROLE_START)
            roles[tile.x] = end->role == START ? ROLE_START : ROLE_GOAL;
        if (!map->lattice || end->side == NO_SIDE)
            continue;
        const struct side *side = board_side(&header->board, end->spot, end->side);
        if (tile.y + side->dy == y)
            roles[tile.x + side->dx] = ROLE_FLOOR;
    }
}

void tile_map_row(const struct tile_map *map, int32_t y, uint8_t *roles)
{
    if (map->lattice)
        fill_lattice_row(map->maze, y, roles);
    for (int32_t x = 0; !map->lattice && x < map->width; x++)
        roles[x] = role_of_cell(maze_row(map->maze, y)[x]);
    for (int32_t x = 0; map->has_rooms && y % 2 == 0 && 2 * x + 2 < map->width; x++)
        if (is_bare_post(map->maze, maze_id(map->maze, (struct spot){x, y / 2 - 1})))
            roles[2 * x + 2] = ROLE_FLOOR;
    add_ends(map, y, roles);
}
