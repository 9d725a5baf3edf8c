/* Questions about the rows, columns and outline of some tiles. */
#include "tile_lines.h"

uint32_t count_gaps(const struct bitmap *tiles, struct tile_line line)
{
    uint32_t gaps = 0;
    for (; line.count > 0; line.count--, line.x += line.step_x, line.y += line.step_y)
        gaps += bitmap_row(tiles, line.y)[line.x] != TILE_WALL;
    return gaps;
}

struct tile_rect bounds_of_walls(const struct bitmap *tiles)
{
    uint32_t left = tiles->width;
    uint32_t right = 0;
    uint32_t top = tiles->height;
    uint32_t bottom = 0;
    for (uint32_t y = 0; y < tiles->height; y++) {
        const uint8_t *row = bitmap_row(tiles, y);
        const uint8_t *first = memchr(row, TILE_WALL, tiles->width);
        if (!first)
            continue;
        uint32_t end = tiles->width;
        while (row[end - 1] != TILE_WALL)
            end--;
        left = MIN(left, (uint32_t)(first - row));
        right = MAX(right, end);
        top = MIN(top, y);
        bottom = y + 1;
    }
    return right ? (struct tile_rect){left, top, right - left, bottom - top}
                 : (struct tile_rect){0};
}

struct tile_line side_of(struct tile_rect frame, int side)
{
    bool across = side == NORTH || side == SOUTH;
    return (struct tile_line){frame.x + (side == EAST ? frame.width - 1 : 0),
                              frame.y + (side == SOUTH ? frame.height - 1 : 0), across, !across,
                              across ? frame.width : frame.height};
}

uint32_t count_outer_gaps(const struct bitmap *tiles)
{
    uint32_t gaps = 0;
    for (int side = NORTH; side <= WEST; side++)
        gaps += count_gaps(tiles, side_of(whole_rect(tiles), side));
    return gaps;
}

bool is_mostly_wall(const struct bitmap *tiles, struct tile_line line)
{
    return 2 * count_gaps(tiles, line) < line.count;
}

bool has_outer_wall(const struct bitmap *tiles, struct tile_rect frame)
{
    for (int side = NORTH; side <= WEST; side++)
        if (frame.width == 0 || !is_mostly_wall(tiles, side_of(frame, side)))
            return false;
    return true;
}

bool fits_lattice(const struct bitmap *tiles, struct tile_rect frame, struct spot a_post,
                  uint8_t post)
{
    for (uint32_t y = frame.y; y < frame.y + frame.height; y++) {
        const uint8_t *row = bitmap_row(tiles, y);
        uint32_t of_cells = (y ^ (uint32_t)a_post.y) % 2;
        uint8_t wrong = 0;
        for (uint32_t x = frame.x + (frame.x ^ (uint32_t)a_post.x ^ of_cells) % 2;
             x < frame.x + frame.width; x += 2)
            wrong |= (uint8_t)(row[x] ^ post ^ of_cells);
        if (wrong & TILE_WALL)
            return false;
    }
    return true;
}

bool is_lattice(const struct bitmap *tiles, uint8_t post)
{
    return tiles->width % 2 && tiles->height % 2 && MIN(tiles->width, tiles->height) >= 3 &&
           fits_lattice(tiles, whole_rect(tiles), (struct spot){0, 0}, post);
}

uint32_t greatest_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
