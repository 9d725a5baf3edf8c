/* Counts and tests on the rows, columns and outline of a bitmap of tiles. */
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

struct tile_line side_of(struct tile_rect rect, int side)
{
    bool across = side == NORTH || side == SOUTH;
    return (struct tile_line){rect.x + (side == EAST ? rect.width - 1 : 0),
                              rect.y + (side == SOUTH ? rect.height - 1 : 0), across, !across,
                              across ? rect.width : rect.height};
}

uint32_t count_outer_gaps(const struct bitmap *tiles)
{
    uint32_t gaps = 0;
    for (int side = NORTH; side <= WEST; side++)
        gaps += count_gaps(tiles, side_of(whole_rect(tiles), side));
    return gaps;
}

/* Whether a tile on this side of the border, or the tile just inside it, is a start or a goal. */
static bool is_at_mark(const struct bitmap *tiles, uint32_t x, uint32_t y, int side)
{
    uint32_t inner_x = x + (side == WEST) - (side == EAST);
    uint32_t inner_y = y + (side == NORTH) - (side == SOUTH);
    return bitmap_row(tiles, y)[x] > TILE_WALL ||
           (inner_x < tiles->width && inner_y < tiles->height &&
            bitmap_row(tiles, inner_y)[inner_x] > TILE_WALL);
}

uint32_t count_unmarked_openings(const struct bitmap *tiles)
{
    uint32_t openings = 0;
    for (int side = NORTH; side <= WEST; side++) {
        bool is_open = false;
        bool is_marked = false;
        for (struct tile_line line = side_of(whole_rect(tiles), side); line.count > 0;
             line.count--, line.x += line.step_x, line.y += line.step_y) {
            bool is_gap = !is_wall(tiles, line.x, line.y);
            openings += is_open && !is_gap && !is_marked;
            is_marked = is_gap && (is_marked || is_at_mark(tiles, line.x, line.y, side));
            is_open = is_gap;
        }
        openings += is_open && !is_marked;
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

bool is_mostly_wall(const struct bitmap *tiles, struct tile_line line)
{
    return 2 * count_gaps(tiles, line) < line.count;
}

bool has_outer_wall(const struct bitmap *tiles, struct tile_rect rect)
{
    for (int side = NORTH; side <= WEST; side++)
        if (rect.width == 0 || !is_mostly_wall(tiles, side_of(rect, side)))
            return false;
    return true;
}

bool fits_lattice(const struct bitmap *tiles, struct tile_rect rect, struct spot a_post,
                  uint8_t post)
{
    for (uint32_t y = rect.y; y < rect.y + rect.height; y++) {
        const uint8_t *row = bitmap_row(tiles, y);
        /* This is 1 in a row of cells and 0 in a row of posts. Only those tiles are tested. */
        uint32_t is_cell_row = (y ^ (uint32_t)a_post.y) % 2;
        uint8_t wrong = 0;
        for (uint32_t x = rect.x + (rect.x ^ (uint32_t)a_post.x ^ is_cell_row) % 2;
             x < rect.x + rect.width; x += 2)
            wrong |= (uint8_t)(row[x] ^ post ^ is_cell_row);
        if (wrong & TILE_WALL)
            return false;
    }
    return true;
}

bool is_lattice(const struct bitmap *tiles, uint8_t post)
{
    return has_lattice_size(tiles) &&
           fits_lattice(tiles, whole_rect(tiles), (struct spot){0, 0}, post);
}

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
