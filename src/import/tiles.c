/* Makes a maze from tiles: as walls round cells, or with a cell for each floor tile. */
#include "importer.h"

/* No header could hold more, and the refusal should not wait until they are all gathered. */
enum { MAX_ENDS = MAX_LINE / 8 };

bool tiles_make(struct importer *importer, uint64_t width, uint64_t height)
{
    struct bitmap *tiles = &importer->tiles;
    if (!bitmap_check_size(&importer->lines, width, height, MAX_TILES_A_SIDE) ||
        !ARRAY_RESERVE(tiles->pixels, (size_t)(width * height), importer->err))
        return false;
    tiles->width = (uint32_t)width;
    tiles->height = (uint32_t)height;
    tiles->pixels.count = (size_t)(width * height);
    memset(tiles->pixels.items, TILE_WALL, tiles->pixels.count);
    return true;
}

bool maze_begin(struct importer *importer, uint32_t width, uint32_t height)
{
    struct board board = {&grid_square, width, height};
    header_reset(&importer->maze.header, board);
    header_reset(&importer->gaps, board);
    return bitmap_check_size(&importer->lines, width, height, MAX_SIDE_LENGTH) &&
           maze_create(&importer->maze, board, importer->err);
}

static bool fail_at_tile(struct importer *importer, uint32_t x, uint32_t y, const char *cause)
{
    return fail_in_text(importer, ((size_t)y * importer->pitch_y + 1) / 2,
                        (size_t)x * importer->pitch_x / 2, "%s", cause);
}

/* Notes the marks on a floor tile, or that it is a gap. `end` says where, and its role is unset. */
static bool add_ends(struct importer *importer, uint32_t x, uint32_t y, struct end end)
{
    uint8_t tile = bitmap_row(&importer->tiles, y)[x];
    struct header *header = &importer->maze.header;
    if (header->ends.count + importer->gaps.ends.count > MAX_ENDS)
        return fail_at_tile(importer, x, y, "too many marks and gaps for one header");
    if (tile & TILE_START && header_end(header, START))
        return fail_at_tile(importer, x, y, "a second start is marked here");
    if (tile & TILE_START)
        header_add_end(header, (struct end){START, end.spot, end.side}, importer->err);
    if (tile & TILE_GOAL)
        header_add_end(header, (struct end){GOAL, end.spot, end.side}, importer->err);
    if (tile == TILE_FLOOR && end.side != NO_SIDE)
        header_add_end(&importer->gaps, (struct end){DOOR, end.spot, end.side}, importer->err);
    return !importer->err->failed;
}

static int outer_side(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    if (y == 0 || y + 1 == tiles->height)
        return y == 0 ? NORTH : SOUTH;
    if (x == 0 || x + 1 == tiles->width)
        return x == 0 ? WEST : EAST;
    return NO_SIDE;
}

static bool read_lattice_floor(struct importer *importer, uint32_t x, uint32_t y)
{
    const struct bitmap *tiles = &importer->tiles;
    /* A wall's place counts as the cell before it, which owns it. */
    struct end end = {.spot = {((int32_t)x - 1) / 2, ((int32_t)y - 1) / 2},
                      .side = outer_side(tiles, x, y)};
    bool marked = bitmap_row(tiles, y)[x] != TILE_FLOOR;
    if (end.side != NO_SIDE || (x % 2 && y % 2))
        return (!marked && end.side == NO_SIDE) || add_ends(importer, x, y, end);
    if (marked)
        return fail_at_tile(importer, x, y, "a mark stands between two cells");
    maze_row(&importer->maze, end.spot.y)[end.spot.x] ^= x % 2 ? WALL_DOWN : WALL_NEXT;
    return true;
}

bool maze_from_lattice(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    if (!maze_begin(importer, tiles->width / 2, tiles->height / 2))
        return false;
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = 0; x < tiles->width; x++)
            if (bitmap_row(tiles, y)[x] != TILE_WALL && !read_lattice_floor(importer, x, y))
                return false;
    return settle_ends(&importer->maze.header, &importer->gaps, importer->err);
}

/* Whether every post is wall and every cell is floor, if the tiles begin at this row of a lattice.
 */
static bool keeps_to_lattice(const struct bitmap *tiles, uint32_t first_row)
{
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = (first_row + y) % 2; x < tiles->width; x += 2)
            if ((bitmap_row(tiles, y)[x] == TILE_WALL) != (x % 2 == 0))
                return false;
    return tiles->width % 2 == 1 && tiles->width >= 3;
}

static bool is_wall_at(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    return x >= tiles->width || y >= tiles->height || bitmap_row(tiles, y)[x] == TILE_WALL;
}

static bool maze_from_floor(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct maze *maze = &importer->maze;
    if (!maze_begin(importer, tiles->width, tiles->height))
        return false;
    for (uint32_t y = 0; y < tiles->height; y++) {
        uint8_t *cells = maze_row(maze, (int32_t)y);
        for (uint32_t x = 0; x < tiles->width; x++) {
            uint8_t tile = bitmap_row(tiles, y)[x];
            unsigned walls =
                is_wall_at(tiles, x + 1, y) * WALL_NEXT | is_wall_at(tiles, x, y + 1) * WALL_DOWN;
            cells[x] = (uint8_t)(tile == TILE_WALL ? NO_CELL : walls);
            struct end end = {.spot = {(int32_t)x, (int32_t)y}, .side = NO_SIDE};
            if (tile > TILE_WALL && !add_ends(importer, x, y, end))
                return false;
        }
    }
    if (!maze_next_cell(maze, 0))
        return fail_in_text(importer, 0, 0, "this is all wall, with no floor");
    return header_add_key(&maze->header, "tiles", "1", importer->err);
}

bool maze_from_tiles(struct importer *importer, bool may_be_lattice)
{
    struct bitmap *tiles = &importer->tiles;
    for (size_t i = 0; importer->settings->invert && i < tiles->pixels.count; i++)
        tiles->pixels.items[i] ^= tiles->pixels.items[i] <= TILE_WALL;
    if (!may_be_lattice || importer->settings->tiles)
        return maze_from_floor(importer);
    /* A stray blank line would otherwise make two wrong mazes out of one. */
    if (tiles->width == importer->last_width && keeps_to_lattice(tiles, importer->last_height))
        return fail_in_text(importer, 0, 0,
                            "this carries on the drawing above: remove the blank line between");
    bool regular = keeps_to_lattice(tiles, 0);
    importer->last_width = regular && importer->paragraph.end > 0 ? tiles->width : 0;
    importer->last_height = tiles->height;
    if (regular && tiles->height % 2 == 1 && tiles->height >= 3)
        return maze_from_lattice(importer);
    return maze_from_floor(importer);
}
