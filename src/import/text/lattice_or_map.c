/* Chooses how to read the tiles of a drawing: as a lattice, as a map, or not at all. */
#include "drawings.h"

static bool reads_as_lattice(const struct bitmap *tiles)
{
    return shows_walls_round_cells(tiles) && !has_mark_between_cells(tiles);
}

/* Whether a lattice has an inner passage. One without any is the inverse of a field of pillars. */
static bool has_inner_passage(const struct bitmap *tiles)
{
    for (uint32_t y = 1; y + 1 < tiles->height; y++)
        for (uint32_t x = 1 + y % 2; x + 1 < tiles->width; x += 2)
            if (!is_wall(tiles, x, y))
                return true;
    return false;
}

/*
 * Whether the tiles make a better maze with wall and floor swapped. They do if they are then a
 * lattice. They also do if they then have an outer wall and a route, unless a route already joins
 * ends that are no guess. This overwrites importer->maze.
 */
static bool seems_inverted(const struct guesses *guesses)
{
    struct importer *importer = guesses->importer;
    struct bitmap *tiles = &importer->tiles;
    if (importer->settings->invert || legend_symbol(&importer->settings->legend, ROLE_WALL))
        return false;
    invert_tiles(tiles);
    bool is_a_lattice = reads_as_lattice(tiles) && has_inner_passage(tiles);
    bool has_route = !is_a_lattice && has_tile(tiles, TILE_FLOOR) &&
                     has_outer_wall(tiles, whole_area(tiles)) &&
                     are_few_gaps(tiles, count_outer_gaps(tiles)) &&
                     maze_from_floor(importer, true) && ends_are_joined(importer);
    invert_tiles(tiles);
    if (!has_route || guesses->end_count > 0)
        return is_a_lattice || has_route;
    return !(maze_from_floor(importer, true) && ends_are_joined(importer));
}

bool maze_from_tiles(struct guesses *guesses, struct spaces spaces)
{
    struct importer *importer = guesses->importer;
    if (importer->settings->tiles)
        return maze_from_floor(importer, true) && confirm_guesses(guesses);
    bool alternates = shows_walls_round_cells(&importer->tiles);
    bool as_lattice = alternates && !has_mark_between_cells(&importer->tiles);
    if (!check_whole_drawing(importer, as_lattice))
        return false;
    if (as_lattice)
        return maze_from_lattice(importer) && confirm_guesses(guesses);
    if (!alternates && seems_inverted(guesses))
        return fail_and_try(importer, 0, 0, TRY_INVERT | TRY_TILES,
                            "wall and floor seem to be swapped");
    return !importer->err->failed && (alternates || check_map(importer, spaces)) &&
           maze_from_floor(importer, true) && confirm_guesses(guesses);
}

/*
 * Line art may show the outlines of a map. Every line then has floor on one side and none on the
 * other, so the lines never end or fork: an even number of them meet at each post. A place is floor
 * if an odd number of lines stand to its left.
 */
static bool lines_never_end_or_fork(const struct bitmap *tiles)
{
    for (uint32_t y = 0; y < tiles->height; y += 2)
        for (uint32_t x = 0; x < tiles->width; x += 2)
            if (count_walls_round(tiles, x, y) % 2)
                return false;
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
