/*
 * Compares a proposed grid with the ink, tile by tile. If the grid were drawn back, each wall would
 * be inked from end to end, and each passage and cell would be blank. A tile that is neither shows
 * that the grid is wrong, or that the picture is too poor to read. Paint is no ink, so colored
 * marks and routes do not count.
 */
#include "picture_reader.h"

/* The most cells that may hold a dark mark, such as a dot or a letter. */
enum { MOST_DARK_MARKS = 3 };

#define ODD_SHADE "a tile has neither the shade of the walls nor that of the floor"

/* The ink along the place of one wall. */
struct wall_ink {
    int32_t length, inked; /* how many points along it were looked at, and how many have ink */
    int32_t sum, faintest; /* of the ink at those points */
    int32_t doubled;       /* how many points have two separate lines */
    bool touches_post;     /* the first point or the last has ink */
};

/* The state of one pass over the tiles. */
struct comparison {
    struct picture_reader *reader;
    const struct bitmap *ink;
    bool has_thin_walls;
    int dark_marks;
    int32_t faintest_wall, darkest_gap;
    struct spot darkest_gap_at;
    /* Whether some neighboring floor tiles have [true] and lack [false] a line between them. */
    bool has_line[2];

    struct spot at; /* the current tile, its pixels, and its value */
    struct area area;
    uint8_t *tile;
};

static bool object(struct comparison *comparison, const char *cause)
{
    return object_at(comparison->reader, AT_TILES, comparison->at, cause);
}

/*
 * Looks across the place of a wall at several points, and takes the darkest ink at each. A line
 * much thinner than the walls, such as the frame of a plot, does not count.
 */
static inline struct wall_ink measure_stroke(const struct bitmap *ink, struct area area,
                                             bool runs_across, int32_t least_thickness)
{
    enum { POINTS = 10 };
    struct scan scan = scan_of(ink, area, !runs_across);
    int32_t length = scan.lines;
    struct wall_ink stroke = {.faintest = FULL_INK};
    for (int32_t at = 0, step = MAX(length / POINTS, 1); at < length; at += step) {
        int32_t darkest = PAPER;
        int32_t thickness = 0;
        int32_t lines = 0;
        uint8_t before = PAPER;
        for (int32_t i = 0; i < scan.length; i++) {
            uint8_t pixel = scan_at(scan, at, i);
            darkest = MAX(darkest, pixel);
            thickness += pixel / INKED;
            lines += pixel / INKED > before / INKED;
            before = pixel;
        }
        darkest = thickness > 0 && thickness < least_thickness ? PAPER : darkest;
        stroke.touches_post |= darkest >= INKED && (at == 0 || at + step >= length);
        stroke.length++;
        stroke.doubled += lines > 1;
        stroke.inked += darkest / INKED;
        stroke.sum += darkest;
        stroke.faintest = MIN(stroke.faintest, darkest);
    }
    return stroke;
}

/*
 * A thick wall has the walls' shade in its middle. A tile that is dark but lighter than that may be
 * a mark that was turned to gray.
 */
static bool check_shade(struct comparison *comparison)
{
    /* Noise and blur may take away a sixth of a wall's darkness. */
    enum { FADED_INK = 232 };
    struct area middle = middle_third(comparison->area);
    bool is_solid = 2 * count_pixels(comparison->ink, middle, WALL_INK) >= area_size(middle);
    return (is_solid &&
            (area_size(middle) < 2 ||
             count_pixels(comparison->ink, middle, (struct values){FADED_INK, FULL_INK}))) ||
           object(comparison, ODD_SHADE);
}

/*
 * Whether a line in any color runs along a wall's place, and stands out from the cells at both its
 * ends. JPEG can give a wall the color of a mark beside it, so that it no longer counts as ink.
 */
static bool has_colored_line(const struct comparison *comparison, bool runs_across)
{
    const struct picture_reader *reader = comparison->reader;
    struct area area = comparison->area;
    struct spot over = {!runs_across, runs_across};
    int least = 3 * reader->ink.wall_contrast / 8;

    for (int end = 0; end < 2; end++) {
        int32_t x = runs_across && end ? area.right - 1 : area.left;
        int32_t y = !runs_across && end ? area.bottom - 1 : area.top;
        int before = contrast_at(reader, x - over.x, y - over.y);
        int darkest = 0;
        for (; x < area.right && y < area.bottom; x += over.x, y += over.y)
            darkest = MAX(darkest, contrast_at(reader, x, y));
        if (darkest - MAX(before, contrast_at(reader, x, y)) < least)
            return false;
    }
    return true;
}

/* An arrow or a letter may stand in a gap of the outer wall, so such a gap may hold more ink. */
static bool compare_wall(struct comparison *comparison, bool runs_across, bool is_outer)
{
    const struct proposal *proposal = &comparison->reader->proposal;
    int64_t thickness = runs_across ? proposal->down.thickness : proposal->across.thickness;
    struct wall_ink stroke = measure_stroke(comparison->ink, comparison->area, runs_across,
                                            (int32_t)(thickness / SUBPIXELS / 3));
    bool stands = 5 * stroke.inked >= 4 * stroke.length;
    bool is_gap = 10 * stroke.inked <= (is_outer && !stroke.touches_post ? 6 : 3) * stroke.length;
    bool is_double = !is_outer && 2 * stroke.doubled > stroke.length;
    if (is_gap && stroke.length > 3 && has_colored_line(comparison, runs_across))
        need_proof(comparison->reader, PERFECT, comparison->at, "a colored line may be a wall");
    if (stands == is_gap || (stands && is_double))
        return object(comparison, "it is unclear whether a wall stands");
    *comparison->tile = stands ? TILE_WALL : TILE_FLOOR;
    if (stands && stroke.sum < comparison->faintest_wall * stroke.length)
        comparison->faintest_wall = stroke.sum / stroke.length;
    if (is_gap && stroke.faintest > comparison->darkest_gap) {
        comparison->darkest_gap = stroke.faintest;
        comparison->darkest_gap_at = comparison->at;
    }
    return is_gap || comparison->has_thin_walls || check_shade(comparison);
}

/* A cell must be empty but for specks, or else hold a mark in its middle. */
static bool compare_cell(struct comparison *comparison)
{
    struct area area = comparison->area;
    int64_t inked = count_pixels(comparison->ink, area, WALL_INK);
    *comparison->tile = TILE_FLOOR;
    if (25 * inked <= area_size(area))
        return true;
    if (!comparison->has_thin_walls && 2 * inked > area_size(area) && !check_shade(comparison))
        return false;
    struct area middle = middle_third(area);
    bool is_mark = comparison->has_thin_walls && 4 * inked <= 3 * area_size(area) &&
                   5 * count_pixels(comparison->ink, middle, WALL_INK) >= area_size(middle);
    return (is_mark && ++comparison->dark_marks <= MOST_DARK_MARKS) ||
           object(comparison, "something is drawn inside a cell");
}

static bool compare_lattice_tile(struct comparison *comparison, bool is_outer)
{
    bool is_odd_column = comparison->at.x % 2;
    bool is_odd_row = comparison->at.y % 2;
    if (is_odd_column && is_odd_row)
        return compare_cell(comparison);
    if (!is_odd_column && !is_odd_row) {
        /*
         * Thin lines leave out a post that no wall touches. Among thick walls it would be a room.
         */
        return comparison->has_thin_walls ||
               6 * count_pixels(comparison->ink, comparison->area, WALL_INK) >
                   area_size(comparison->area) ||
               object(comparison, "the walls do not meet");
    }
    *comparison->tile = TILE_FLOOR;

    return (is_outer && area_size(comparison->area) == 0) ||
           compare_wall(comparison, is_odd_column, is_outer);
}

/* Notes whether ink lies on the straight way to this floor tile from an earlier one next to it. */
static void look_for_line(struct comparison *comparison, int side)
{
    const struct picture_reader *reader = comparison->reader;
    struct spot earlier = step_toward(comparison->at, side, 1);
    if (earlier.x < 0 || earlier.y < 0 || is_wall_at(&reader->importer->tiles, earlier))
        return;
    struct spot from = middle_of(tile_area(&reader->proposal, earlier));
    struct spot to = middle_of(comparison->area);
    struct area between = {from.x, from.y, to.x + 1, to.y + 1};
    comparison->has_line[count_pixels(comparison->ink, between, WALL_INK) > 0] = true;
}

/* Lines between all the floor tiles are a grid. Lines between only some are walls, and no map. */
static bool compare_equal_tile(struct comparison *comparison)
{
    int64_t size = area_size(comparison->area);
    int64_t inked = count_pixels(comparison->ink, comparison->area, WALL_INK);
    if (8 * inked > 7 * size)
        return check_shade(comparison);
    *comparison->tile = TILE_FLOOR;
    look_for_line(comparison, WEST);
    look_for_line(comparison, NORTH);
    return (8 * inked < size && !(comparison->has_line[false] && comparison->has_line[true])) ||
           object(comparison, "a tile is neither wall nor floor");
}

/* One pixel tells what an exact tile is. In a flat picture, any lighter ink is an odd shade. */
static bool compare_exact_row(struct comparison *comparison, uint8_t *restrict tiles, size_t count)
{
    enum { HALF_INK = 4 * INKED / 3 };
    struct area first =
        tile_area(&comparison->reader->proposal, (struct spot){0, comparison->at.y});
    const uint8_t *ink = pixel_at(comparison->ink, (struct spot){first.left, first.top});
    bool must_be_full = is_flat(comparison->reader);
    for (size_t x = 0; x < count; x++, ink += area_width(first)) {
        tiles[x] = *ink >= HALF_INK ? TILE_WALL : TILE_FLOOR;
        if (must_be_full && *ink >= INKED && *ink < FULL_INK) {
            comparison->at.x = (int32_t)x;
            return object(comparison, ODD_SHADE);
        }
    }
    return true;
}

static bool compare_row(struct comparison *comparison, uint32_t y)
{
    const struct proposal *proposal = &comparison->reader->proposal;
    const struct bitmap *tiles = &comparison->reader->importer->tiles;
    comparison->at.y = (int32_t)y;
    if (proposal->is_exact)
        return compare_exact_row(comparison, bitmap_row(tiles, y), tiles->width);
    bool ok = true;
    for (uint32_t x = 0; ok && x < tiles->width; x++) {
        comparison->at.x = (int32_t)x;
        comparison->area = tile_area(proposal, comparison->at);
        comparison->tile = &bitmap_row(tiles, y)[x];
        ok = has_equal_tiles(proposal)
                 ? compare_equal_tile(comparison)
                 : compare_lattice_tile(comparison, is_on_border(tiles, x, y));
    }
    return ok;
}

bool compare_with_ink(struct picture_reader *reader)
{
    struct importer *importer = reader->importer;
    const struct proposal *proposal = &reader->proposal;
    if (!tiles_make(importer, count_tiles(&proposal->across), count_tiles(&proposal->down)))
        return false;

    struct comparison comparison = {reader, &reader->ink.bitmap, has_thin_walls(proposal),
                                    .faintest_wall = FULL_INK};
    for (uint32_t y = 0; y < importer->tiles.height; y++)
        if (!compare_row(&comparison, y))
            return false;
    /* Grid lines on the floor are allowed, if they are much fainter than every wall. */
    return 2 * comparison.faintest_wall >= 3 * comparison.darkest_gap ||
           object_at(reader, AT_OUTER_WALL, comparison.darkest_gap_at,
                     "a line is too faint to be sure of");
}
