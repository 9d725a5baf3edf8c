/*
 * Questions about the rows, columns and outline of a bitmap of tiles. Each byte holds the TILE_
 * bits of tile_map.h. None of these calls allocates or fails.
 *
 * A lattice is a rectangle of tiles that shows walls round cells. A tile whose x and y are both
 * even is a post, where walls meet, and one whose x and y are both odd is a cell. Each other tile
 * is a wall or a passage.
 */
#ifndef IMPORT_TILE_LINES_H
#define IMPORT_TILE_LINES_H

#include "src/codec/bitmap.h"
#include "src/maze/tile_map.h"

static inline bool is_wall(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    return bitmap_row(tiles, y)[x] == TILE_WALL;
}

static inline bool is_on_border(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    return x == 0 || y == 0 || x + 1 == tiles->width || y + 1 == tiles->height;
}

static inline bool has_tile(const struct bitmap *tiles, uint8_t tile)
{
    return memchr(tiles->pixels.items, tile, tiles->pixels.count);
}

/* Part of a row or a column: `count` tiles, starting at x, y and a step apart. */
struct tile_line {
    uint32_t x, y, step_x, step_y, count;
};

/* Counts the tiles in the line that are not wall. */
uint32_t count_gaps(const struct bitmap *tiles, struct tile_line line);

/* A rectangle of tiles. */
struct tile_rect {
    uint32_t x, y, width, height;
};

static inline struct tile_rect whole_rect(const struct bitmap *tiles)
{
    return (struct tile_rect){0, 0, tiles->width, tiles->height};
}

/* Returns the tiles inside the border. The bitmap must be at least three tiles each way. */
static inline struct tile_rect inside_rect(const struct bitmap *tiles)
{
    return (struct tile_rect){1, 1, tiles->width - 2, tiles->height - 2};
}

/* Returns the smallest rectangle that holds every wall. Its width is 0 if there is no wall. */
struct tile_rect bounds_of_walls(const struct bitmap *tiles);

/* Returns the tiles along one side of a rectangle. `side` is NORTH, EAST, SOUTH or WEST. */
struct tile_line side_of(struct tile_rect rect, int side);

/* The outer wall of a maze usually has two gaps, the entrance and the exit. */
enum { USUAL_GAPS = 2 };

/* Counts the gaps in the outer wall, one side at a time, so a gap at a corner counts twice. */
uint32_t count_outer_gaps(const struct bitmap *tiles);

/*
 * Counts the openings in the outer wall that have no start or goal in them or just inside them. An
 * opening is a run of gaps along one side.
 */
uint32_t count_unmarked_openings(const struct bitmap *tiles);

/* Lists the first `most` unmarked floor tiles on the border in reading order, and counts them. */
size_t find_border_floor(const struct bitmap *tiles, struct spot *found, size_t most);

/* Whether more than half of the line is wall. */
bool is_mostly_wall(const struct bitmap *tiles, struct tile_line line);

/* Whether each of the four sides of the rectangle is mostly wall. */
bool has_outer_wall(const struct bitmap *tiles, struct tile_rect rect);

/*
 * Whether every post in the rectangle is `post` (TILE_WALL or TILE_FLOOR) and every cell is the
 * opposite. `a_post` is the place of any one post, and fixes where the others are.
 */
bool fits_lattice(const struct bitmap *tiles, struct tile_rect rect, struct spot a_post,
                  uint8_t post);

/* Whether the bitmap has room for at least one cell, with a post at each corner. */
static inline bool has_lattice_size(const struct bitmap *tiles)
{
    return tiles->width % 2 && tiles->height % 2 && MIN(tiles->width, tiles->height) >= 3;
}

/* Whether the whole bitmap is a lattice. */
bool is_lattice(const struct bitmap *tiles, uint8_t post);

/*
 * Whether the tiles are a lattice, or depart from one in just one of two ways: some cells were
 * never carved, or the posts that no wall touches are left out, as in the rooms of a dungeon.
 */
bool shows_walls_round_cells(const struct bitmap *tiles);

/*
 * Whether every wall tile is a post or joins two posts, as in a maze that has rooms or a shape. The
 * width and the height must be odd.
 */
bool walls_keep_to_posts(const struct bitmap *tiles);

/* Counts the walls among the four neighbours of a tile that is not on the border. */
int count_walls_round(const struct bitmap *tiles, uint32_t x, uint32_t y);

/* Returns the greatest common divisor, which readers use to find the spacing of tiles. */
static inline uint32_t greatest_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Swaps wall and floor. Marked tiles stay as they are. */
void invert_tiles(struct bitmap *tiles);

/* Whether a start or a goal stands where a lattice has a wall or a passage between two cells. */
bool has_mark_between_cells(const struct bitmap *tiles);

#endif
