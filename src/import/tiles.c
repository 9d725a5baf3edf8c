#include "tiles.h"

#include "src/edit/to_tiles.h"

/* No header could hold more, and the refusal should not wait until they are all gathered. */
enum { MAX_ENDS = MAX_LINE / 8 };

bool tiles_make(struct importer *importer, uint64_t width, uint64_t height)
{
    struct bitmap *tiles = &importer->tiles;
    if (!bitmap_check_size(&importer->lines, width, height, MAX_TILES_A_SIDE) ||
        !ARRAY_RESERVE(tiles->pixels, (size_t)(width * height), importer->err) ||
        !ARRAY_RESERVE(importer->row_traits, TRAIT_ROWS * (size_t)width, importer->err))
        return false;
    tiles->width = (uint32_t)width;
    tiles->height = (uint32_t)height;
    tiles->pixels.count = (size_t)(width * height);
    memset(tiles->pixels.items, TILE_WALL, tiles->pixels.count);
    return true;
}

bool maze_begin(struct importer *importer, uint32_t width, uint32_t height)
{
    struct board board = board_of(&grid_square, width, height);
    header_reset(&importer->maze.header, board);
    header_reset(&importer->gaps, board);
    return bitmap_check_size(&importer->lines, width, height, MAX_SIDE_LENGTH) &&
           maze_create(&importer->maze, board, importer->err);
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

/* Reads a floor tile that has a mark, or is in the outer wall. */
static bool read_lattice_end(struct importer *importer, uint32_t x, uint32_t y)
{
    struct end end = {.spot = {((int32_t)x - 1) / 2, ((int32_t)y - 1) / 2},
                      .side = outer_side(&importer->tiles, x, y)};
    if (end.side == NO_SIDE && !(x % 2 && y % 2))
        return fail_at_tile(importer, x, y, "a mark stands between two cells");
    return add_ends(importer, x, y, end);
}

static bool has_marks(const uint8_t *row, size_t count)
{
    uint8_t bits = 0;
    for (size_t x = 0; x < count; x++)
        bits |= row[x];
    return bits > TILE_WALL;
}

static bool read_lattice_ends(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    for (uint32_t y = 0; y < tiles->height; y++) {
        const uint8_t *row = bitmap_row(tiles, y);
        bool whole = y == 0 || y + 1 == tiles->height || has_marks(row, tiles->width);
        for (uint32_t x = 0; x < tiles->width; x += whole ? 1 : tiles->width - 1)
            if ((row[x] > TILE_WALL ||
                 (row[x] == TILE_FLOOR && outer_side(tiles, x, y) != NO_SIDE)) &&
                !read_lattice_end(importer, x, y))
                return false;
    }
    return settle_ends(&importer->maze.header, &importer->gaps, importer->err);
}

static void read_lattice_row(uint8_t *restrict cells, const uint8_t *restrict sides,
                             const uint8_t *restrict floors, size_t count, uint8_t closed)
{
    for (size_t x = 0; x < count; x++)
        cells[x] = (uint8_t)((sides[2 * x + 2] & TILE_WALL) * WALL_NEXT |
                             (floors[2 * x + 1] & TILE_WALL) * WALL_DOWN | closed);
    cells[count - 1] |= WALL_NEXT;
}

bool maze_from_lattice(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    if (!check_one_drawing(importer) || !check_not_cut_off(importer) ||
        !maze_begin(importer, tiles->width / 2, tiles->height / 2))
        return false;
    for (uint32_t y = 1; y < tiles->height; y += 2)
        read_lattice_row(maze_row(&importer->maze, (int32_t)y / 2), bitmap_row(tiles, y),
                         bitmap_row(tiles, y + 1), tiles->width / 2,
                         y + 2 == tiles->height ? WALL_DOWN : 0);
    return read_lattice_ends(importer);
}

/* Unmarked floor on the border stands for the missing ends, if there is exactly as much. */
static bool add_border_ends(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    struct header *header = &importer->maze.header;
    struct spot gaps[ROLES];
    size_t count = 0;
    for (uint32_t y = 0; y < tiles->height; y++) {
        uint32_t step = y == 0 || y + 1 == tiles->height ? 1 : MAX(tiles->width - 1, 1);
        for (uint32_t x = 0; x < tiles->width && count < COUNT_OF(gaps); x += step)
            if (bitmap_row(tiles, y)[x] == TILE_FLOOR)
                gaps[count++] = (struct spot){(int32_t)x, (int32_t)y};
    }
    if (count != (size_t)!header_end(header, START) + !header_end(header, GOAL))
        return true;
    for (size_t i = 0; i < count; i++)
        if (!header_add_end(
                header, (struct end){header_end(header, START) ? GOAL : START, gaps[i], NO_SIDE},
                importer->err))
            return false;
    return true;
}

bool maze_from_floor(struct importer *importer, bool has_ends)
{
    const struct bitmap *tiles = &importer->tiles;
    struct maze *maze = &importer->maze;
    if (!maze_begin(importer, tiles->width, tiles->height))
        return false;
    for (uint32_t y = 0; y < tiles->height; y++) {
        uint8_t *cells = maze_row(maze, (int32_t)y);
        for (uint32_t x = 0; x < tiles->width; x++) {
            uint8_t tile = bitmap_row(tiles, y)[x];
            cells[x] = tile == TILE_WALL ? NO_CELL : 0;
            struct end end = {.spot = {(int32_t)x, (int32_t)y}, .side = NO_SIDE};
            if (tile > TILE_WALL && !add_ends(importer, x, y, end))
                return false;
        }
    }
    open_all_walls(maze);
    if (!maze_next_cell(maze, 0))
        return fail_in_text(importer, 0, 0, "this is all wall, with no floor");
    return (!has_ends || add_border_ends(importer)) &&
           header_add_key(&maze->header, "tiles", "1", importer->err);
}

void tiles_apply_invert(struct importer *importer)
{
    struct bitmap *tiles = &importer->tiles;
    for (size_t i = 0; importer->settings->invert && i < tiles->pixels.count; i++)
        tiles->pixels.items[i] ^= tiles->pixels.items[i] <= TILE_WALL;
}

static bool has_mark_between_cells(const struct bitmap *tiles)
{
    for (uint32_t y = 1; y + 1 < tiles->height; y++) {
        const uint8_t *row = bitmap_row(tiles, y);
        for (uint32_t x = has_marks(row, tiles->width) ? 1 + y % 2 : tiles->width;
             x + 1 < tiles->width; x += 2)
            if (row[x] > TILE_WALL)
                return true;
    }
    return false;
}

bool maze_from_tiles(struct importer *importer, struct spaces spaces)
{
    const struct bitmap *tiles = &importer->tiles;
    if (importer->settings->tiles)
        return maze_from_floor(importer, true);
    if (!check_not_continued(importer))
        return false;
    if (!is_lattice(tiles, TILE_WALL))
        return check_is_tile_map(importer, spaces) && maze_from_floor(importer, true);
    if (has_mark_between_cells(tiles))
        return check_one_drawing(importer) && maze_from_floor(importer, true);
    return maze_from_lattice(importer);
}
