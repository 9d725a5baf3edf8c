/*
 * Reads a picture, by trying each way in which it may show a maze. scan.h lists the steps of a try.
 * A picture with a pixel for each tile needs none of them: its pixels are the grid.
 */
#include "scan.h"

#include "src/import/lattice.h"
#include "src/import/readers.h"

#include <inttypes.h>

enum { MOST_FLAT_TONES = 8, TINY_SIDE = 16, HALF_INK = 4 * INKED / 3 };

/* Returns the largest size of tile that puts every edge of the ink on a border between tiles. */
static uint32_t find_scale(const struct bitmap *ink, struct area area)
{
    uint32_t width = (uint32_t)area_width(area);
    uint32_t height = (uint32_t)area_height(area);
    uint32_t scale = greatest_divisor(width, height);
    for (uint32_t y = 0; y < height && scale > 1; y++) {
        const uint8_t *row = bitmap_row(ink, (uint32_t)area.top + y) + area.left;
        if (y > 0 && memcmp(row, row - ink->width, width) == 0)
            continue;
        scale = greatest_divisor(y, scale);
        for (uint32_t x = 1; x < width; x++)
            if (row[x] != row[x - 1])
                scale = greatest_divisor(x, scale);
    }
    return MAX(scale, 1);
}

static struct ruling even_ruling(int32_t first, uint32_t tiles, uint32_t scale, uint32_t limit)
{
    return (struct ruling){(int64_t)first * SUBPIXELS, (int64_t)tiles * scale * SUBPIXELS,
                           .cells = tiles, .limit = (int32_t)limit};
}

/* Makes a tile of each square of `scale` pixels in an area. */
static bool tiles_from_pixels(struct scan *scan, struct area area, uint32_t scale)
{
    struct bitmap *tiles = &scan->importer->tiles;
    if (!tiles_make(scan->importer, (uint32_t)area_width(area) / scale,
                    (uint32_t)area_height(area) / scale))
        return false;
    for (uint32_t y = 0; y < tiles->height; y++) {
        const uint8_t *from = bitmap_row(&scan->ink, (uint32_t)area.top + y * scale) + area.left;
        uint8_t *restrict to = bitmap_row(tiles, y);
        for (size_t x = 0, width = tiles->width; x < width; x++)
            to[x] = from[x * scale] >= HALF_INK ? TILE_WALL : TILE_FLOOR;
    }
    scan->wants_map = true;
    scan->blot_count = 0;
    scan->across = even_ruling(area.left, tiles->width, scale, scan->ink.width);
    scan->down = even_ruling(area.top, tiles->height, scale, scan->ink.height);
    return true;
}

static bool is_walled_lattice(const struct bitmap *tiles)
{
    return is_lattice(tiles, TILE_WALL) && has_outer_wall(tiles, whole_rect(tiles));
}

/* Whether the pixels are a lattice, within any margin. */
static bool find_pixel_lattice(struct scan *scan)
{
    struct area area = bounds_of_pixels(&scan->ink, (struct values){HALF_INK, FULL_INK});
    const struct bitmap *tiles = &scan->importer->tiles;
    /* The first cell and the first inner post rule out most pictures before any work is done. */
    return area_width(area) % 2 && area_height(area) % 2 &&
           MIN(area_width(area), area_height(area)) >= 5 &&
           bitmap_row(&scan->ink, (uint32_t)area.top + 1)[area.left + 1] < HALF_INK &&
           bitmap_row(&scan->ink, (uint32_t)area.top + 2)[area.left + 2] >= HALF_INK &&
           tiles_from_pixels(scan, area, 1) && is_walled_lattice(tiles);
}

/* Whether squares of equal pixels are a map: it fills the picture, and has fine detail. */
static bool find_pixel_map(struct scan *scan)
{
    struct area all = whole_area(&scan->ink);
    struct area inked = bounds_of_pixels(&scan->ink, WALL_INK);
    uint32_t scale = find_scale(&scan->ink, all);
    int32_t margins = MAX(all.right - area_width(inked), all.bottom - area_height(inked));
    return margins <= 4 * (int32_t)scale && tiles_from_pixels(scan, all, scale) &&
           has_fine_detail(&scan->importer->tiles);
}

/* Whether the floor of a map has every post of a lattice, as the light walls of a maze would. */
static bool may_be_inverted(const struct bitmap *tiles)
{
    struct area floor = bounds_of_pixels(tiles, (struct values){TILE_FLOOR, TILE_FLOOR});
    for (int32_t y = floor.top; y < floor.bottom; y += 2)
        for (int32_t x = floor.left; x < floor.right; x += 2)
            if (is_wall(tiles, (uint32_t)x, (uint32_t)y))
                return false;
    return true;
}

/* A picture, and what is known about it. */
struct picture_reading {
    struct scan scan;
    struct tones tones;
    struct pen pen; /* the likeliest */

    bool is_flat;   /* it has only a few tones */
    bool is_bitmap; /* it is a PBM */
};

static bool use_pen(struct picture_reading *picture, struct pen pen)
{
    struct error *err = picture->scan.importer->err;
    return !err->failed && ink_from_tones(&picture->scan.ink, &picture->tones, pen, err);
}

/* Fits a grid to the ink, as it stands or else straightened. */
static bool find_grid(struct scan *scan, bool wants_map)
{
    scan->wants_map = wants_map;
    return locate_maze(scan) || (straighten(scan) && locate_maze(scan));
}

/*
 * Whether the picture is a map whose tiles are too small for a grid to be fitted. A tiny picture
 * can be nothing else. A PBM that is walled all round is a floor plan, of the kind that robots use.
 */
static bool find_small_map(struct picture_reading *picture)
{
    struct scan *scan = &picture->scan;
    const struct bitmap *tiles = &scan->importer->tiles;
    uint32_t scale = find_scale(&scan->ink, whole_area(&scan->ink));
    struct area inked = bounds_of_pixels(&scan->ink, WALL_INK);
    if (area_size(inked) > 0 && tiles_from_pixels(scan, inked, find_scale(&scan->ink, inked)) &&
        is_walled_lattice(tiles))
        return true;
    return tiles_from_pixels(scan, whole_area(&scan->ink), scale) &&
           (MAX(tiles->width, tiles->height) <= TINY_SIDE ||
            (picture->is_bitmap && count_outer_gaps(tiles) == 0) || find_pixel_map(scan));
}

/* Looks for light walls on dark. Thin lines, or an entrance and an exit, show that it is so. */
static bool find_light_walls(struct picture_reading *picture)
{
    struct scan *scan = &picture->scan;
    struct setback of_dark_walls = scan->setback;
    bool found = !picture->pen.is_light && use_pen(picture, likely_pen(&picture->tones, true)) &&
                 (find_pixel_lattice(scan) || find_grid(scan, false));
    scan->setback = of_dark_walls;
    bool has_two_gaps =
        found && !scan->wants_map && count_outer_gaps(&scan->importer->tiles) == USUAL_GAPS;
    return found && (has_thin_walls(scan) || has_two_gaps ||
                     fail_at_tile(scan->importer, 0, 0,
                                  "this maze has light walls on dark: "
                                  "give " SETTING("invert") "; if it is a map as it stands, "
                                                            "give " SETTING("tiles")));
}

/* Looks for black walls among gray things, such as the route on a page printed in one ink. */
static bool find_darkest_walls(struct picture_reading *picture)
{
    struct scan *scan = &picture->scan;
    struct setback of_all_ink = scan->setback;
    scan->must_be_perfect = true;
    bool found = use_pen(picture, (struct pen){picture->pen.is_light, false, true}) &&
                 find_grid(scan, false);
    scan->must_be_perfect = false;
    scan->setback = of_all_ink;
    return found;
}

/* Leaves the maze in importer->tiles. Walls round cells are likelier than a map, so go first. */
static bool find_tiles(struct picture_reading *picture)
{
    struct scan *scan = &picture->scan;
    struct pen other_pen = {picture->pen.is_light, !picture->pen.is_colored, false};
    if (!use_pen(picture, picture->pen))
        return false;
    if (scan->importer->settings->tiles)
        return (!picture->is_flat && locate_maze(scan)) ||
               tiles_from_pixels(scan, whole_area(&scan->ink),
                                 find_scale(&scan->ink, whole_area(&scan->ink)));
    bool is_tiny = MAX(scan->ink.width, scan->ink.height) <= TINY_SIDE;
    if (find_pixel_lattice(scan) || (picture->is_bitmap && is_tiny && find_small_map(picture)) ||
        (picture->is_flat && find_pixel_map(scan) && !may_be_inverted(&scan->importer->tiles)) ||
        find_grid(scan, false))
        return true;
    if ((use_pen(picture, other_pen) && find_grid(scan, false)) || find_darkest_walls(picture) ||
        find_light_walls(picture))
        return true;
    return (use_pen(picture, picture->pen) && find_grid(scan, true)) ||
           (picture->is_flat && use_pen(picture, picture->pen) && find_small_map(picture));
}

static bool refuse_picture(struct scan *scan)
{
    const struct setback *setback = &scan->setback;
    return fail_in_text(scan->importer, 0, 0,
                        "this picture shows no rectangular maze of squares that is clear enough to "
                        "read: %s at pixel %" PRId32 ",%" PRId32 "; if it is a map with a tile for "
                        "each pixel, give " SETTING("tiles"),
                        setback->cause, setback->pixel.x, setback->pixel.y);
}

/*
 * Makes a tile of each pixel if the colours show that this is right (see tones_are_tiles). A
 * lattice with light walls is left to the other ways of reading, which know what to say about it.
 */
static bool find_marked_pixels(struct importer *importer, const struct tones *tones)
{
    uint8_t tile_of_tone[TONES];
    const struct bitmap *pixels = &tones->pixels;
    if (importer->settings->invert || !tones_are_tiles(tones, tile_of_tone) ||
        !tiles_make(importer, pixels->width, pixels->height))
        return false;
    uint8_t *restrict tiles = importer->tiles.pixels.items;
    for (size_t i = 0; i < pixels->pixels.count; i++)
        tiles[i] = tile_of_tone[pixels->pixels.items[i]] == TILE_FLOOR ? TILE_FLOOR : TILE_WALL;
    if (!importer->settings->tiles && is_lattice(&importer->tiles, TILE_FLOOR))
        return false;
    for (size_t i = 0; i < pixels->pixels.count; i++)
        tiles[i] = tile_of_tone[pixels->pixels.items[i]];
    return true;
}

static bool build_maze(struct importer *importer)
{
    const struct bitmap *tiles = &importer->tiles;
    if (importer->settings->tiles || !shows_walls_round_cells(tiles) ||
        has_mark_between_cells(tiles))
        return maze_from_floor(importer, true);
    return maze_from_lattice(importer);
}

static bool read_tones(struct picture_reading *picture)
{
    struct scan *scan = &picture->scan;
    struct importer *importer = scan->importer;
    if (find_marked_pixels(importer, &picture->tones))
        return build_maze(importer);
    picture->pen = likely_pen(&picture->tones, importer->settings->invert);
    picture->is_flat = tones_used(&picture->tones) <= MOST_FLAT_TONES;
    if (!find_tiles(picture) || !mark_ends(scan) || !check_not_wrapped(scan))
        return !importer->err->failed && refuse_picture(scan);
    struct spot odd;
    if (find_odd_shade(scan, picture->is_flat, &odd))
        return fail_in_text(importer, 0, 0,
                            "the tile at pixel %" PRId32 ",%" PRId32
                            " has neither the shade of the walls "
                            "nor that of the floor; paint it as one or the other",
                            odd.x, odd.y);
    return has_thin_walls(scan) ? maze_from_lattice(importer) : build_maze(importer);
}

bool read_picture(struct importer *importer)
{
    struct lines *lines = &importer->lines;
    struct picture_reading picture = {
        .scan = {importer, .wants_map = true, .setback.cause = "no drawing begins"},
        .is_bitmap = lines_match(lines, 0, "P1") || lines_match(lines, 0, "P4")};
    bool ok = tones_read(&picture.tones, lines, MAX_TILES_A_SIDE) && read_tones(&picture);
    bitmap_free(&picture.tones.pixels);
    bitmap_free(&picture.scan.ink);
    return ok;
}
