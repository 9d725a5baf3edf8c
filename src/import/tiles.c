/* Makes a maze from tiles, or from the wall bits of its cells, and decides its ends. */
#include "importer.h"

#include "src/edit/to_tiles.h"

#include <inttypes.h>

/* No header could hold more ends than this, so we refuse early rather than collect them all. */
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

/* Starts importer->maze as a square grid with every wall standing, and with no ends or gaps. */
static bool maze_begin(struct importer *importer, uint32_t width, uint32_t height)
{
    struct board board = board_of(&grid_square, width, height);
    header_reset(&importer->maze.header, board);
    header_reset(&importer->gaps, board);
    return bitmap_check_size(&importer->lines, width, height, MAX_SIDE_LENGTH) &&
           maze_create(&importer->maze, board, importer->err);
}

/*
 * Gives a mark the first gap of its cell in reading order, unless the start already has that gap.
 */
static void claim_gap(struct end *mark, const struct header *gaps, const struct end *start)
{
    static const int reading_order[] = {NORTH, WEST, EAST, SOUTH};
    for (size_t i = 0; i < COUNT_OF(reading_order) && mark->side == NO_SIDE; i++) {
        int side = reading_order[i];
        bool taken = start && same_spot(start->spot, mark->spot) && start->side == side;
        if (!taken && header_has_opening(gaps, mark->spot, side))
            mark->side = side;
    }
}

/* This is the inverse of lettered_ends in src/text, which decides what a drawing must mark. */
bool settle_ends(struct importer *importer)
{
    struct header *header = &importer->maze.header;
    struct header *gaps = &importer->gaps;
    struct error *err = importer->err;
    const struct end *start = header_end(header, START);
    bool has_start = start;
    bool has_goal = header_end(header, GOAL);
    if (!header_place_ends(gaps, err))
        return false;
    for (enum role role = START; role <= GOAL; role++)
        for (size_t i = 0; i < header->ends.count; i++)
            if (header->ends.items[i].role == role)
                claim_gap(&header->ends.items[i], gaps, start);
    if (!header_place_ends(header, err))
        return false;

    size_t first_free = header->ends.count;
    for (size_t i = 0; i < gaps->ends.count; i++) {
        struct end gap = gaps->ends.items[i];
        if (!header_has_opening(header, gap.spot, gap.side) && !header_add_end(header, gap, err))
            return false;
    }
    /* The unclaimed gaps become the missing ends only if there are exactly as many of them. */
    size_t missing_ends = (size_t)!has_start + !has_goal;
    if (header->ends.count - first_free == missing_ends) {
        if (!has_start)
            header->ends.items[first_free++].role = START;
        if (!has_goal)
            header->ends.items[first_free].role = GOAL;
    }
    return header_place_ends(header, err);
}

/*
 * Records the marks on the floor tile at x, y, or records it as a gap if it is unmarked and in the
 * outer wall. `end` gives the tile's cell and side; its role is ignored.
 */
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

/* Returns the side of the outer wall that a tile is in, or NO_SIDE for an inner tile. */
static int side_of_tile(const struct bitmap *tiles, uint32_t x, uint32_t y)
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
                      .side = side_of_tile(&importer->tiles, x, y)};
    if (end.side == NO_SIDE && !(x % 2 && y % 2))
        return fail_at_tile(importer, x, y, "a mark stands between two cells");
    return add_ends(importer, x, y, end);
}

/* Collects the marks and gaps. */
static bool read_lattice_ends(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    for (uint32_t y = 0; y < tiles->height; y++) {
        const uint8_t *row = bitmap_row(tiles, y);
        for (uint32_t x = 0; x < tiles->width; x++) {
            bool is_gap = is_on_border(tiles, x, y) && row[x] == TILE_FLOOR;
            if ((is_gap || row[x] > TILE_WALL) && !read_lattice_end(importer, x, y))
                return false;
        }
    }
    return settle_ends(importer);
}

bool maze_from_lattice(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    size_t width = tiles->width / 2;
    if (!maze_begin(importer, tiles->width / 2, tiles->height / 2))
        return false;
    for (uint32_t y = 1; y < tiles->height; y += 2) {
        uint8_t *cells = maze_row(&importer->maze, (int32_t)y / 2);
        const uint8_t *row = bitmap_row(tiles, y);
        const uint8_t *below = bitmap_row(tiles, y + 1);
        /* The outer wall stays whole here, because its gaps are recorded as ends. */
        int bottom_wall = y + 2 == tiles->height ? WALL_DOWN : 0;
        for (size_t x = 0; x < width; x++)
            cells[x] = (uint8_t)((row[2 * x + 2] & TILE_WALL) * WALL_NEXT |
                                 (below[2 * x + 1] & TILE_WALL) * WALL_DOWN | bottom_wall);
        cells[width - 1] |= WALL_NEXT;
    }
    return read_lattice_ends(importer);
}

/* Makes the unmarked floor tiles on the border the missing ends, if there are exactly as many. */
static bool add_border_ends(struct importer *importer)
{
    struct header *header = &importer->maze.header;
    struct spot gaps[ROLES];
    size_t count = find_border_floor(&importer->tiles, gaps, COUNT_OF(gaps));
    size_t missing_ends = (size_t)!header_end(header, START) + !header_end(header, GOAL);
    if (count != missing_ends)
        return true;
    for (size_t i = 0; i < count; i++)
        if (!header_add_end(
                header, (struct end){header_end(header, START) ? GOAL : START, gaps[i], NO_SIDE},
                importer->err))
            return false;
    return true;
}

bool maze_from_floor(struct importer *importer, bool border_has_ends)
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
    return (!border_has_ends || add_border_ends(importer)) &&
           header_place_ends(&maze->header, importer->err) &&
           header_add_key(&maze->header, "tiles", "1", importer->err);
}

/*
 * The message counts cells from the top left, as the whole toolkit does, even if the file does not.
 */
static bool fail_disagreement(struct importer *importer, struct spot first, struct spot second)
{
    char cause[100];
    snprintf(cause, sizeof cause,
             "cells %" PRId32 ",%" PRId32 " and %" PRId32 ",%" PRId32
             " disagree about the wall between them",
             first.x, first.y, second.x, second.y);
    return fail_at_tile(importer, (uint32_t)second.x, (uint32_t)second.y, cause);
}

/*
 * Opens a cell's east and south walls, and compares its north and west walls with what earlier
 * cells said.
 */
static bool read_cell(struct importer *importer, struct spot spot, unsigned walls)
{
    struct maze *maze = &importer->maze;
    for (int side = NORTH; side <= WEST; side++) {
        struct spot behind = board_across(&maze->header.board, spot, side);
        bool open = !(walls >> side & 1);
        if (!board_holds(&maze->header.board, behind)) {
            if (open &&
                !header_add_end(&importer->gaps, (struct end){DOOR, spot, side}, importer->err))
                return false;
        } else if (side == EAST || side == SOUTH) {
            if (open)
                open_wall(walk_of(maze), maze_id(maze, spot), maze->exits, side);
        } else if (open != is_open(walk_of(maze), maze_id(maze, spot), maze->exits, side)) {
            return fail_disagreement(importer, behind, spot);
        }
    }
    return true;
}

bool maze_from_wall_bits(struct importer *importer)
{
    const struct bitmap *cells = &importer->tiles;
    if (!maze_begin(importer, cells->width, cells->height))
        return false;
    for (uint32_t y = 0; y < cells->height; y++)
        for (uint32_t x = 0; x < cells->width; x++)
            if (!read_cell(importer, (struct spot){(int32_t)x, (int32_t)y},
                           bitmap_row(cells, y)[x]))
                return false;
    return true;
}
