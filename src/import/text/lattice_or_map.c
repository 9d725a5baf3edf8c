/* Chooses how to read the tiles of blocks or of a table: as a lattice, as a map, or not at all. */
#include "drawings.h"

#include "src/import/lattice.h"
#include "src/import/tiles.h"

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
                     has_outer_wall(tiles, whole_rect(tiles)) &&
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
