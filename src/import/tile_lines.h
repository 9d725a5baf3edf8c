#ifndef IMPORT_TILE_LINES_H
#define IMPORT_TILE_LINES_H

#include "src/codec/bitmap.h"
#include "src/maze/tile_map.h"

/* Part of a row or a column. */
struct tile_line {
    uint32_t x, y, step_x, step_y, count;
};

/* How many are not wall. */
uint32_t count_gaps(const struct bitmap *tiles, struct tile_line line);

/* A rectangle of tiles. */
struct tile_rect {
    uint32_t x, y, width, height;
};

static inline struct tile_rect whole_rect(const struct bitmap *tiles)
{
    return (struct tile_rect){0, 0, tiles->width, tiles->height};
}

/* The least that holds every wall. It has no width if there is none. */
struct tile_rect bounds_of_walls(const struct bitmap *tiles);

/* NORTH, EAST, SOUTH or WEST. */
struct tile_line side_of(struct tile_rect frame, int side);

/* The outer wall of a maze has an entrance and an exit. */
enum { USUAL_GAPS = 2 };

/* Side by side, so a gap at a corner counts twice. */
uint32_t count_outer_gaps(const struct bitmap *tiles);

bool is_mostly_wall(const struct bitmap *tiles, struct tile_line line);
bool has_outer_wall(const struct bitmap *tiles, struct tile_rect frame);

/* Whether every post in a frame is `post`, wall or floor, and every cell is the other. */
bool fits_lattice(const struct bitmap *tiles, struct tile_rect frame, struct spot a_post,
                  uint8_t post);

/* The same for all the tiles, with posts at their corners. */
bool is_lattice(const struct bitmap *tiles, uint8_t post);

uint32_t greatest_divisor(uint32_t a, uint32_t b);

#endif
