/*
 * Tells a map of tiles that was drawn in lines from a maze of walls. In such a map, every line has
 * floor on one side and none on the other, so the lines never end or fork: an even number of them
 * meet at each post. A place is then floor if an odd number of lines stand to its left.
 */
#include "drawings.h"

#include "src/import/tiles.h"

static bool lines_never_end_or_fork(const struct bitmap *tiles)
{
    for (uint32_t y = 0; y < tiles->height; y += 2) {
        for (uint32_t x = 0; x < tiles->width; x += 2) {
            int lines = (x > 0 && is_wall(tiles, x - 1, y)) + (y > 0 && is_wall(tiles, x, y - 1)) +
                        (x + 1 < tiles->width && is_wall(tiles, x + 1, y)) +
                        (y + 1 < tiles->height && is_wall(tiles, x, y + 1));
            if (lines % 2)
                return false;
        }
    }
    return true;
}

/* Whether the lines outline a floor that holds every mark, and leave some place outside it. */
static bool shows_outlines(const struct bitmap *tiles)
{
    if (!lines_never_end_or_fork(tiles))
        return false;
    bool has_outside = false;
    for (uint32_t y = 0; y < tiles->height; y++) {
        bool on_floor = false;
        for (uint32_t x = 0; x < tiles->width; x++) {
            bool is_cell = x % 2 && y % 2;
            on_floor ^= is_wall(tiles, x, y);
            has_outside |= is_cell && !on_floor;
            if (bitmap_row(tiles, y)[x] > TILE_WALL && !(is_cell && on_floor))
                return false;
        }
    }
    return has_outside;
}

/* Replaces the lattice with a tile for each of its cells. No tile is written before it is read. */
static void fill_outlines(struct bitmap *tiles)
{
    uint8_t *filled = tiles->pixels.items;
    for (uint32_t y = 1; y < tiles->height; y += 2) {
        bool on_floor = false;
        for (uint32_t x = 1; x < tiles->width; x += 2) {
            on_floor ^= is_wall(tiles, x - 1, y);
            *filled++ = on_floor ? bitmap_row(tiles, y)[x] : TILE_WALL;
        }
    }
    tiles->width /= 2;
    tiles->height /= 2;
    tiles->pixels.count = (size_t)tiles->width * tiles->height;
}

bool maze_from_line_art(struct guesses *guesses)
{
    struct importer *importer = guesses->importer;
    const struct import_settings *settings = importer->settings;
    if (!apply_guesses(guesses))
        return false;
    bool may_be_map = shows_outlines(&importer->tiles);
    if (settings->tiles && !may_be_map)
        return fail_at_tile(importer, 0, 0,
                            SETTING("tiles") " does not apply to these lines, which are not the "
                                             "outlines of a map");
    if (settings->tiles) {
        fill_outlines(&importer->tiles);
        return maze_from_floor(importer, false) && confirm_guesses(guesses);
    }
    if (may_be_map && !settings->kind)
        return fail_and_try(importer, 0, 0, TRY_TILES | TRY_FROM,
                            "these lines seem to be the outlines of a map");
    return check_whole_drawing(importer, true) && maze_from_lattice(importer) &&
           confirm_guesses(guesses);
}
