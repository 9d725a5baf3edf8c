/* Tests on the outline and the pattern of tiles. lattice.h defines a lattice and its posts. */
#include "lattice.h"

uint32_t count_gaps(const struct bitmap *tiles, struct area area)
{
    return (uint32_t)(area_size(area) -
                      count_pixels(tiles, area, (struct values){TILE_WALL, TILE_WALL}));
}

uint32_t count_outer_gaps(const struct bitmap *tiles)
{
    uint32_t gaps = 0;
    for (int side = NORTH; side <= WEST; side++)
        gaps += count_gaps(tiles, outer_side(tiles, side));
    return gaps;
}

static bool is_marked(const struct bitmap *tiles, struct spot spot)
{
    return is_in_bitmap(tiles, spot) && *pixel_at(tiles, spot) > TILE_WALL;
}

uint32_t count_unmarked_openings(const struct bitmap *tiles)
{
    uint32_t openings = 0;
    for (int side = NORTH; side <= WEST; side++) {
        struct area line = outer_side(tiles, side);
        for (int32_t i = 0; i < area_size(line); i++) {
            int32_t first = i;
            bool has_mark = false;
            for (; i < area_size(line) && !is_wall_at(tiles, spot_along(line, i)); i++)
                has_mark |= is_marked(tiles, spot_along(line, i)) ||
                            is_marked(tiles, step_toward(spot_along(line, i), side, -1));
            openings += i > first && !has_mark;
        }
    }
    return openings;
}

size_t find_border_floor(const struct bitmap *tiles, struct spot *found, size_t most)
{
    size_t count = 0;
    for (uint32_t y = 0; y < tiles->height; y++) {
        uint32_t step = y == 0 || y + 1 == tiles->height ? 1 : MAX(tiles->width - 1, 1);
        for (uint32_t x = 0; x < tiles->width && count < most; x += step)
            if (bitmap_row(tiles, y)[x] == TILE_FLOOR)
                found[count++] = (struct spot){(int32_t)x, (int32_t)y};
    }
    return count;
}

bool is_mostly_wall(const struct bitmap *tiles, struct area area, int side)
{
    struct area line = side_of(area, side);
    return 2 * (int64_t)count_gaps(tiles, line) < area_size(line);
}

bool has_outer_wall(const struct bitmap *tiles, struct area area)
{
    for (int side = NORTH; side <= WEST; side++)
        if (area_size(area) == 0 || !is_mostly_wall(tiles, area, side))
            return false;
    return true;
}

bool fits_lattice(const struct bitmap *tiles, struct area area, struct spot a_post)
{
    for (int32_t y = area.top; y < area.bottom; y++) {
        /* Every second tile of a row is a post, or else every second tile is a cell. */
        bool has_posts = (y + a_post.y) % 2 == 0;
        bool begins_with_one = (area.left + a_post.x + y + a_post.y) % 2 == 0;
        for (int32_t x = area.left + !begins_with_one; x < area.right; x += 2)
            if (is_wall(tiles, (uint32_t)x, (uint32_t)y) != has_posts)
                return false;
    }
    return true;
}

bool is_lattice(const struct bitmap *tiles)
{
    return has_lattice_size(tiles) && fits_lattice(tiles, whole_area(tiles), (struct spot){0, 0});
}

int count_walls_round(const struct bitmap *tiles, uint32_t x, uint32_t y)
{
    int count = 0;
    for (int side = NORTH; side <= WEST; side++)
        count += is_wall_at(tiles, step_toward((struct spot){(int32_t)x, (int32_t)y}, side, 1));
    return count;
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
    for (uint32_t y = 0; y < tiles->height; y++) {
        for (uint32_t x = 0; x < tiles->width; x++) {
            if (!is_wall(tiles, x, y))
                continue;
            bool is_cell = x % 2 && y % 2;
            if (is_cell || !is_wall(tiles, x - x % 2, y - y % 2) ||
                !is_wall(tiles, x + x % 2, y + y % 2))
                return false;
        }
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
           (is_lattice(tiles) || has_only_uncarved_cells(tiles) || lacks_only_bare_posts(tiles));
}

void invert_tiles(struct bitmap *tiles)
{
    uint8_t *pixels = tiles->pixels.items;
    for (size_t i = 0, count = tiles->pixels.count; i < count; i++)
        pixels[i] ^= pixels[i] <= TILE_WALL;
}

bool has_mark_between_cells(const struct bitmap *tiles)
{
    for (uint32_t y = 1; y + 1 < tiles->height; y++)
        for (uint32_t x = 1 + y % 2; x + 1 < tiles->width; x += 2)
            if (bitmap_row(tiles, y)[x] > TILE_WALL)
                return true;
    return false;
}
