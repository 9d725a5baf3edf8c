/*
 * Questions about the outline and the pattern of a bitmap of tiles. Each byte holds the TILE_
 * bits of tile_map.h. None of these calls allocates or fails.
 *
 * A lattice is a rectangle of tiles that shows walls round cells. A tile whose x and y are both
 * even is a post, where walls meet, and one whose x and y are both odd is a cell. Each other tile
 * is a wall or a passage.
 */
#ifndef IMPORT_LATTICE_H
#define IMPORT_LATTICE_H

#include "areas.h"

#include "src/maze/tile_map.h"

static inline bool is_wall(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    return bitmap_row(tiles, y)[x] == TILE_WALL;
}

/* Does the same for a place that may be outside the bitmap, where there is no wall. */
static inline bool is_wall_at(const struct bitmap *tiles, struct spot spot)
{
    return is_in_bitmap(tiles, spot) && *pixel_at(tiles, spot) == TILE_WALL;
}

static inline bool is_on_border(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    return x == 0 || y == 0 || x + 1 == tiles->width || y + 1 == tiles->height;
}

static inline bool has_tile(const struct bitmap *tiles, uint8_t tile)
{
    return memchr(tiles->pixels.items, tile, tiles->pixels.count);
}

/* Counts the tiles in an area that are not wall. */
uint32_t count_gaps(const struct bitmap *tiles, struct area area);

static inline struct area outer_side(const struct bitmap *tiles, int side)
{
    return side_of(whole_area(tiles), side);
}

/* Returns the tiles inside the border. The bitmap must be at least three tiles each way. */
static inline struct area inside_area(const struct bitmap *tiles)
{
    return (struct area){1, 1, (int32_t)tiles->width - 1, (int32_t)tiles->height - 1};
}

static inline struct area bounds_of_walls(const struct bitmap *tiles)
{
    return bounds_of_pixels(tiles, (struct values){TILE_WALL, TILE_WALL});
}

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

/* Whether more than half of one side of an area is wall. */
bool is_mostly_wall(const struct bitmap *tiles, struct area area, int side);

/* Whether each of the four sides of the area is mostly wall. */
bool has_outer_wall(const struct bitmap *tiles, struct area area);

/* Whether every post in the area is wall, and no cell is. `a_post` is the place of any one post. */
bool fits_lattice(const struct bitmap *tiles, struct area area, struct spot a_post);

/* Whether the bitmap has room for at least one cell, with a post at each corner. */
static inline bool has_lattice_size(const struct bitmap *tiles)
{
    return tiles->width % 2 && tiles->height % 2 && MIN(tiles->width, tiles->height) >= 3;
}

/* Whether the whole bitmap is a lattice. */
bool is_lattice(const struct bitmap *tiles);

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

/* Counts the walls among the four neighbours of a tile. */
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
