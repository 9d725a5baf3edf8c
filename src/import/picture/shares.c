/*
 * Judges each place of a fitted grid by its share of ink. A place must be clearly wall or clearly
 * floor. One that is neither shows that the grid is wrong, or that the picture is too poor to read.
 */
#include "scan.h"

/* The ink along the place of one wall. */
struct stroke {
    int32_t length, inked; /* how many points along it were looked at, and how many have ink */
    int32_t sum, faintest; /* of the ink at those points */
    int32_t doubled;       /* how many points have two separate lines */
    bool touches_post;     /* the first point or the last has ink */
};

/* The state of one pass over the walls. */
struct judging {
    struct scan *scan;
    int32_t least_thickness[2]; /* of a wall that runs down, and of one that runs across */
    int32_t faintest_wall, darkest_gap;
    struct spot darkest_gap_at;
};

/*
 * Looks across the place of a wall at several points, and takes the darkest ink at each. A line
 * much thinner than the walls, such as the frame of a plot, does not count.
 */
static inline struct stroke measure_stroke(const struct bitmap *ink, struct area area,
                                           bool runs_across, int32_t least_thickness)
{
    enum { POINTS = 10 };
    int32_t length = runs_across ? area_width(area) : area_height(area);
    int32_t depth = runs_across ? area_height(area) : area_width(area);
    size_t along = runs_across ? 1 : ink->width;
    size_t over = runs_across ? ink->width : 1;
    const uint8_t *corner = bitmap_row(ink, (uint32_t)area.top) + area.left;
    struct stroke stroke = {.faintest = FULL_INK};
    for (int32_t at = 0, step = MAX(length / POINTS, 1); at < length; at += step) {
        int32_t darkest = PAPER;
        int32_t thickness = 0;
        int32_t lines = 0;
        uint8_t before = PAPER;
        for (int32_t i = 0; i < depth; i++) {
            uint8_t pixel = corner[(size_t)at * along + (size_t)i * over];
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

static struct area middle_third(struct area area)
{
    int32_t x = area_width(area) / 3;
    int32_t y = area_height(area) / 3;
    return (struct area){area.left + x, area.top + y, area.right - x, area.bottom - y};
}

/* A thick wall is inked in its middle. Ink along one edge alone is the fringe of something else. */
static bool is_hollow(const struct scan *scan, struct area wall)
{
    struct area middle = middle_third(wall);
    return !has_thin_walls(scan) &&
           2 * count_pixels(&scan->ink, middle, WALL_INK) < area_size(middle);
}

/* An arrow or a letter may stand in a gap of the outer wall, so such a gap may hold more ink. */
static bool judge_wall(struct judging *judging, struct area area, bool runs_across, bool is_outer,
                       uint8_t *tile)
{
    struct stroke stroke = measure_stroke(&judging->scan->ink, area, runs_across,
                                          judging->least_thickness[runs_across]);
    bool stands = 5 * stroke.inked >= 4 * stroke.length;
    bool is_gap = 10 * stroke.inked <= (is_outer && !stroke.touches_post ? 6 : 3) * stroke.length;
    bool is_double = !is_outer && 2 * stroke.doubled > stroke.length;
    if (stands == is_gap || (stands && (is_double || is_hollow(judging->scan, area))))
        return set_back(judging->scan, FOUND_GRID, middle_of(area),
                        "it is unclear whether a wall stands");
    *tile = stands ? TILE_WALL : TILE_FLOOR;
    if (stands && stroke.sum < judging->faintest_wall * stroke.length)
        judging->faintest_wall = stroke.sum / stroke.length;
    if (is_gap && stroke.faintest > judging->darkest_gap) {
        judging->darkest_gap = stroke.faintest;
        judging->darkest_gap_at = middle_of(area);
    }
    return true;
}

/* A cell must be empty but for specks, or else hold a mark in its middle. */
static bool judge_cell(struct scan *scan, struct area area, struct spot tile)
{
    int64_t inked = count_pixels(&scan->ink, area, WALL_INK);
    if (25 * inked <= area_size(area))
        return true;
    struct area middle = middle_third(area);
    bool is_mark = has_thin_walls(scan) && 4 * inked <= 3 * area_size(area) &&
                   5 * count_pixels(&scan->ink, middle, WALL_INK) >= area_size(middle);
    if (!is_mark || scan->blot_count == MOST_BLOTS)
        return set_back(scan, FOUND_GRID, middle_of(area), "something is drawn inside a cell");
    scan->blots[scan->blot_count++] = tile;
    return true;
}

/* Thin lines leave out a post that no wall touches. Among thick walls it would be a room. */
static bool judge_post(struct scan *scan, struct area area, bool is_thin, uint8_t *tile)
{
    int64_t inked = count_pixels(&scan->ink, area, WALL_INK);
    *tile = inked > 0 ? TILE_WALL : TILE_FLOOR;
    return is_thin || 6 * inked > area_size(area) ||
           set_back(scan, FOUND_GRID, middle_of(area), "the walls do not meet");
}

static bool judge_row(struct judging *judging, const struct extent *columns, uint32_t y)
{
    struct scan *scan = judging->scan;
    const struct bitmap *tiles = &scan->importer->tiles;
    struct extent rows = tile_extent(&scan->down, y);
    uint8_t *row = bitmap_row(tiles, y);
    bool is_thin = has_thin_walls(scan);
    bool ok = true;
    for (uint32_t x = 0; ok && x < tiles->width; x++) {
        struct area area = {columns[x].first, rows.first, columns[x].end, rows.end};
        bool is_outer = is_on_border(tiles, x, y);
        if (is_outer && area_size(area) == 0) {
            row[x] = TILE_FLOOR;
        } else if (x % 2 && y % 2) {
            row[x] = TILE_FLOOR;
            ok = judge_cell(scan, area, (struct spot){(int32_t)x, (int32_t)y});
        } else if (x % 2 || y % 2) {
            ok = judge_wall(judging, area, x % 2, is_outer, &row[x]);
        } else if (is_outer || !is_thin) {
            ok = judge_post(scan, area, is_thin, &row[x]);
        }
    }
    return ok;
}

bool judge_walls(struct scan *scan)
{
    struct importer *importer = scan->importer;
    if (!tiles_make(importer, 2 * (uint64_t)scan->across.cells + 1,
                    2 * (uint64_t)scan->down.cells + 1))
        return false;
    struct judging judging = {scan,
                              {(int32_t)(scan->across.thickness / SUBPIXELS / 3),
                               (int32_t)(scan->down.thickness / SUBPIXELS / 3)},
                              .faintest_wall = FULL_INK};
    struct extent *columns = allocate(importer->tiles.width, sizeof *columns, importer->err);
    bool ok = columns;
    for (uint32_t x = 0; ok && x < importer->tiles.width; x++)
        columns[x] = tile_extent(&scan->across, x);
    for (uint32_t y = 0; ok && y < importer->tiles.height; y++)
        ok = judge_row(&judging, columns, y);
    free(columns);
    /* Grid lines on the floor are allowed, if they are much fainter than every wall. */
    return ok && (2 * judging.faintest_wall >= 3 * judging.darkest_gap ||
                  set_back(scan, FOUND_WALLS, judging.darkest_gap_at,
                           "a line is too faint to be sure of"));
}

static struct spot middle_of_tile(const struct scan *scan, uint32_t x, uint32_t y)
{
    return middle_of(tile_area(scan, 2 * x + 1, 2 * y + 1));
}

/* Whether ink lies on the straight way from one pixel to another, which is right of it or below. */
static bool is_blocked(const struct bitmap *ink, struct spot from, struct spot to)
{
    return count_pixels(ink, (struct area){from.x, from.y, to.x + 1, to.y + 1}, WALL_INK) > 0;
}

static bool judge_tile(struct scan *scan, uint32_t x, uint32_t y)
{
    struct area area = tile_area(scan, 2 * x + 1, 2 * y + 1);
    struct spot middle = middle_of(area);
    int64_t inked = count_pixels(&scan->ink, area, WALL_INK);
    bool stands = 8 * inked > 7 * area_size(area) &&
                  bitmap_row(&scan->ink, (uint32_t)middle.y)[middle.x] >= DARK_INK;
    bitmap_row(&scan->importer->tiles, y)[x] = stands ? TILE_WALL : TILE_FLOOR;
    return stands || 8 * inked < area_size(area) ||
           set_back(scan, FOUND_GRID, middle, "a tile is neither wall nor floor");
}

/* Lines between all the floor tiles are a grid. Lines between only some are walls, and no map. */
static bool has_thin_walls_too(const struct scan *scan)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    bool seen[2] = {false, false};
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = 0; x < tiles->width; x++) {
            if (bitmap_row(tiles, y)[x] == TILE_WALL)
                continue;
            struct spot middle = middle_of_tile(scan, x, y);
            if (x > 0 && bitmap_row(tiles, y)[x - 1] == TILE_FLOOR)
                seen[is_blocked(&scan->ink, middle_of_tile(scan, x - 1, y), middle)] = true;
            if (y > 0 && bitmap_row(tiles, y - 1)[x] == TILE_FLOOR)
                seen[is_blocked(&scan->ink, middle_of_tile(scan, x, y - 1), middle)] = true;
        }
    return seen[false] && seen[true];
}

bool judge_tiles(struct scan *scan)
{
    bool ok = tiles_make(scan->importer, scan->across.cells, scan->down.cells);
    for (uint32_t y = 0; ok && y < scan->down.cells; y++)
        for (uint32_t x = 0; ok && x < scan->across.cells; x++)
            ok = judge_tile(scan, x, y);
    return ok && has_fine_detail(&scan->importer->tiles) && !has_thin_walls_too(scan);
}

bool find_odd_shade(const struct scan *scan, bool is_flat, struct spot *pixel)
{
    /* Noise and blur may take away a sixth of a wall's darkness. */
    enum { FADED_INK = 232 };
    int64_t least_pixels = is_flat ? 1 : 2; /* One pixel alone may be noise. */
    struct values odd = {INKED, (is_flat ? FULL_INK : FADED_INK) - 1};
    const struct bitmap *tiles = &scan->importer->tiles;
    if (has_thin_walls(scan) || !count_pixels(&scan->ink, grid_area(scan), odd))
        return false;
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = 0; x < tiles->width; x++) {
            struct area middle = middle_third(
                scan->wants_map ? tile_area(scan, 2 * x + 1, 2 * y + 1) : tile_area(scan, x, y));
            *pixel = middle_of(middle);
            if (area_size(middle) >= least_pixels &&
                count_pixels(&scan->ink, middle, odd) == area_size(middle))
                return true;
        }
    return false;
}

bool has_fine_detail(const struct bitmap *tiles)
{
    /* Runs of floor and of wall are counted across and down. Each tile is 0 or 1 here. */
    uint64_t changes = 0;
    uint64_t narrow_floors = 0;
    uint64_t narrow_walls = 0;
    for (uint32_t y = 1; y + 1 < tiles->height; y++) {
        const uint8_t *above = bitmap_row(tiles, y - 1);
        const uint8_t *row = bitmap_row(tiles, y);
        const uint8_t *below = bitmap_row(tiles, y + 1);
        for (size_t x = 1, width = tiles->width; x + 1 < width; x++) {
            uint8_t left = row[x] ^ row[x - 1];
            uint8_t up = row[x] ^ above[x];
            uint8_t narrow = (uint8_t)((left & (row[x] ^ row[x + 1])) + (up & (row[x] ^ below[x])));
            changes += (uint8_t)(left + up);
            narrow_floors += row[x] ? 0 : narrow;
            narrow_walls += row[x] ? narrow : 0;
        }
    }
    return 16 * narrow_floors > changes && 32 * narrow_walls > changes &&
           !is_map_of_outlines(tiles);
}
