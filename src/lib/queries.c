/* The library's calls that look at a maze: its size, keys, ends, cells and tiles. */
#include "results.h"

#include "src/maze/tile_map.h"

_Static_assert(MAZE_MOST_SIDES == MAX_SIDES, "every side of a cell must fit the caller's array");

int maze_width(const struct maze *maze)
{
    return maze ? (int)maze->header.board.width : 0;
}

int maze_height(const struct maze *maze)
{
    return maze ? (int)maze->header.board.height : 0;
}

int maze_floors(const struct maze *maze)
{
    return maze ? (int)MAX(maze->header.board.floors, 1) : 0;
}

const char *maze_grid(const struct maze *maze)
{
    return maze ? maze->header.board.grid->id.name : NULL;
}

const char *maze_key(const struct maze *maze, const char *name, size_t number)
{
    for (struct key key = {0}; maze && name && header_next_key(&maze->header, &key);)
        if (strcmp(key.name, name) == 0 && number-- == 0)
            return key.value;
    return NULL;
}

bool maze_get_end(const struct maze *maze, enum maze_role role, size_t number, struct maze_end *end)
{
    static const enum maze_role public_roles[ROLES] = {
        [START] = MAZE_START, [GOAL] = MAZE_GOAL, [DOOR] = MAZE_DOOR};
    for (size_t i = 0; maze && end && i < maze->header.ends.count; i++) {
        const struct end *found = &maze->header.ends.items[i];
        if (public_roles[found->role] != role || number-- > 0)
            continue;
        *end = (struct maze_end){found->spot.x, found->spot.y, NULL};
        if (found->side != NO_SIDE)
            end->side = board_side(&maze->header.board, found->spot, found->side)->name;
        return true;
    }
    return false;
}

bool maze_has_cell(const struct maze *maze, int x, int y)
{
    return maze && maze_at(maze, (struct spot){x, y}) != NO_CELL;
}

static ALWAYS_INLINE unsigned open_sides(struct walk walk, struct spot spot)
{
    cell_id cell = maze_id(walk.maze, spot);
    const struct exits *exits = exits_at(walk, cell);
    unsigned sides = 0;
    for (int side = 0; side < walk.sides; side++) {
        bool faces_no_cell = walk.cells[cell + exits->step[side]] == NO_CELL;
        bool open = faces_no_cell ? header_has_opening(&walk.maze->header, spot, side)
                                  : is_open(walk, cell, exits, side);
        sides |= (unsigned)open << side;
    }
    return sides;
}

unsigned maze_walls(const struct maze *maze, int x, int y)
{
    if (!maze)
        return 0;
    struct spot spot = {x, y};
    unsigned all = (1U << maze->header.board.grid->sides) - 1;
    return maze_at(maze, spot) == NO_CELL ? all : all & ~WALK(maze, open_sides, spot);
}

int maze_sides(const struct maze *maze, int x, int y, struct maze_side sides[MAZE_MOST_SIDES])
{
    if (!sides || !maze_has_cell(maze, x, y))
        return 0;
    const struct board *board = &maze->header.board;
    struct spot spot = {x, y};
    unsigned walls = maze_walls(maze, x, y);
    for (int side = 0; side < board->grid->sides; side++) {
        const char *name = board_side(board, spot, side)->name;
        struct spot behind = name ? board_across(board, spot, side) : spot;
        sides[side] = (struct maze_side){.name = name,
                                         .x = behind.x,
                                         .y = behind.y,
                                         .has_cell = name && maze_at(maze, behind) != NO_CELL,
                                         .open = !(walls >> side & 1)};
    }
    return board->grid->sides;
}

bool maze_tiles(const struct maze *maze, uint8_t *tiles, size_t capacity, int *width, int *height,
                struct maze_error *error)
{
    struct error err;
    error_start(&err);
    if (!require(maze, "maze", &err) || !require(width, "width", &err) ||
        !require(height, "height", &err))
        return report(&err, NULL, error);
    *width = *height = 0;
    if (!maze->header.board.grid->is_plain) {
        fail(&err, "tiles need a square maze, not %s", maze_grid(maze));
        return report(&err, NULL, error);
    }
    struct tile_map map = tile_map_of(maze);
    *width = map.width;
    *height = map.height;
    if (tiles && capacity / (size_t)map.width < (size_t)map.height)
        fail(&err, "%d by %d tiles do not fit in %zu bytes", *width, *height, capacity);
    for (int32_t y = 0; tiles && !err.failed && y < map.height; y++)
        tile_map_row(&map, y, tiles + (size_t)y * (size_t)map.width);
    return report(&err, NULL, error);
}
