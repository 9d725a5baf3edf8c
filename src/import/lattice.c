/* The two departures from the pattern of a lattice that still leave one way to read it. */
#include "lattice.h"

int count_walls_round(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    return is_wall(tiles, x - 1, y) + is_wall(tiles, x + 1, y) + is_wall(tiles, x, y - 1) +
           is_wall(tiles, x, y + 1);
}

/* Whether every post is wall, and every cell is either floor or solid on all sides. */
static bool has_only_uncarved_cells(const struct bitmap *tiles)
{
    bool has_floor = false;
    for (uint32_t y = 0; y < tiles->height; y++) {
        for (uint32_t x = y % 2; x < tiles->width; x += 2) {
            bool wall = is_wall(tiles, x, y);
            if (y % 2 ? wall && count_walls_round(tiles, x, y) < 4 : !wall)
                return false;
            has_floor |= !wall;
        }
    }
    return has_floor;
}

bool walls_keep_to_posts(const struct bitmap *tiles)
{
    for (uint32_t y = 0; y < tiles->height; y += 2) {
        const uint8_t *posts = bitmap_row(tiles, y);
        uint8_t stray = 0;
        for (uint32_t x = 1; x < tiles->width; x += 2)
            stray |= (uint8_t)(posts[x] & ~(posts[x - 1] & posts[x + 1]));
        if (y > 0) {
            const uint8_t *cells = bitmap_row(tiles, y - 1);
            const uint8_t *above = bitmap_row(tiles, y - 2);
            for (uint32_t x = 0; x < tiles->width; x++)
                stray |= (uint8_t)(x % 2 ? cells[x] : cells[x] & ~(above[x] & posts[x]));
        }
        if (stray & TILE_WALL)
            return false;
    }
    return true;
}

/*
 * Whether the outline has all its posts, and an inner post stands exactly where a wall touches it.
 * At least one must stand, because nothing in an empty hall shows that its tiles alternate.
 */
static bool lacks_only_bare_posts(const struct bitmap *tiles)
{
    if (!walls_keep_to_posts(tiles))
        return false;
    bool has_inner_post = false;
    for (uint32_t y = 0; y < tiles->height; y += 2) {
        for (uint32_t x = 0; x < tiles->width; x += 2) {
            bool is_inner = !is_on_border(tiles, x, y);
            bool stands = !is_inner || count_walls_round(tiles, x, y) > 0;
            if (bitmap_row(tiles, y)[x] != (stands ? TILE_WALL : TILE_FLOOR))
                return false;
            has_inner_post |= is_inner && stands;
        }
    }
    return has_inner_post;
}

bool shows_walls_round_cells(const struct bitmap *tiles)
{
    return has_lattice_size(tiles) &&
           (is_lattice(tiles, TILE_WALL) || has_only_uncarved_cells(tiles) ||
            lacks_only_bare_posts(tiles));
}
