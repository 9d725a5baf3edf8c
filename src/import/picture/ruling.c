/*
 * Measures the thickness and spacing of the walls in a picture, and then samples a tile at each
 * wall and cell.
 */
#include "ruling.h"

#include <math.h>

/* Rounding and smoothing move an edge by up to this many pixels. */
#define SLACK 1.5

/* One direction of the picture, from the first wall to the last. */
struct axis {
    uint32_t first, length;
    uint8_t *edges; /* for each place from `first`, whether wall meets floor there */
    uint32_t cells;
    double pitch; /* pixels from one wall to the next */
};

struct ruling {
    const struct bitmap *pixels;
    struct axis across, down;
    uint32_t thickness; /* of a wall */
};

static void find_edges(struct ruling *ruling)
{
    const struct bitmap *pixels = ruling->pixels;
    uint8_t *restrict edges = ruling->across.edges;
    size_t width = ruling->across.length;
    for (uint32_t y = 0; y < ruling->down.length; y++) {
        const uint8_t *row = bitmap_row(pixels, ruling->down.first + y) + ruling->across.first;
        const uint8_t *above = y > 0 ? row - pixels->width : row;
        uint8_t changed = 0;
        for (size_t x = 1; x < width; x++)
            edges[x] |= (row[x] ^ row[x - 1]) & TILE_WALL;
        for (size_t x = 0; x < width; x++)
            changed |= row[x] ^ above[x];
        ruling->down.edges[y] = changed & TILE_WALL;
    }
}

/*
 * Measures the walls along the diagonal from each corner. The diagonal leaves the wall where the
 * first cell begins, even if the corner is rounded.
 */
static uint32_t find_thickness(const struct ruling *ruling)
{
    const struct axis *across = &ruling->across;
    const struct axis *down = &ruling->down;
    uint32_t least = MIN(across->length, down->length);
    for (int corner = 0; corner < 4; corner++) {
        bool entered = false;
        for (uint32_t i = 0; i < least; i++) {
            uint32_t x = across->first + (corner & 1 ? across->length - 1 - i : i);
            uint32_t y = down->first + (corner & 2 ? down->length - 1 - i : i);
            bool wall = bitmap_row(ruling->pixels, y)[x] == TILE_WALL;
            least = entered && !wall ? i : least;
            entered |= wall;
        }
    }
    return least;
}

static bool edges_fit(const struct axis *axis, uint32_t thickness, double slack)
{
    for (uint32_t cell = 0; cell < axis->cells; cell++) {
        uint32_t first = (uint32_t)(cell * axis->pitch + thickness + slack) + 1;
        double end = ceil((cell + 1) * axis->pitch - slack);
        if (first < end && memchr(axis->edges + first, 1, (size_t)end - first))
            return false;
    }
    return true;
}

static bool set_cells(struct axis *axis, uint32_t cells, uint32_t thickness)
{
    axis->cells = cells;
    axis->pitch = (double)(axis->length - thickness) / MAX(cells, 1);
    return cells > 0 && (axis->length - thickness) % cells == 0;
}

static bool find_cells(struct ruling *ruling)
{
    uint32_t thickness = ruling->thickness;
    struct axis *across = &ruling->across;
    struct axis *down = &ruling->down;
    for (uint32_t cells = 1; cells <= across->length; cells++) {
        bool exact = set_cells(across, cells, thickness);
        double passage = across->pitch - thickness;
        bool has_slack = passage >= 2 * SLACK + 2;
        if (passage + (has_slack ? SLACK : 0) < thickness)
            return false;
        exact &= set_cells(down, (uint32_t)((down->length - thickness) / across->pitch + 0.5),
                           thickness);
        double slack = has_slack ? SLACK : 0;
        bool square = has_slack ? fabs(across->pitch - down->pitch) <= 1 + across->pitch / 20
                                : exact && across->pitch == down->pitch;
        /* One row of cells is only a box with things in it. */
        if (square && down->cells > 0 && edges_fit(across, thickness, slack) &&
            edges_fit(down, thickness, slack))
            return MIN(across->cells, down->cells) > 1;
    }
    return false;
}

/*
 * The pixels to sample for a tile along one axis: the whole thickness of a wall, or the middle
 * pixel of a cell.
 */
struct reach {
    uint32_t first, end;
};

static struct reach reach_of(const struct ruling *ruling, const struct axis *axis, uint32_t tile)
{
    double start = axis->first + (tile - tile % 2) * axis->pitch / 2;
    if (tile % 2) {
        uint32_t middle = (uint32_t)(start + (axis->pitch + ruling->thickness) / 2);
        return (struct reach){middle, middle + 1};
    }
    uint32_t spare = axis->pitch - ruling->thickness >= 2 * SLACK + 2;
    uint32_t first = (uint32_t)(start + 0.5);
    return (struct reach){MAX(first, axis->first + spare) - spare,
                          MIN(first + ruling->thickness + spare, axis->first + axis->length)};
}

/*
 * Fills the tiles from the pixels. Returns false if a wall is so faint that it might be a passage.
 */
static bool sample_tiles(const struct ruling *ruling, struct bitmap *tiles, struct reach *columns)
{
    uint8_t unsure = 0;
    for (uint32_t x = 0; x < tiles->width; x++)
        columns[x] = reach_of(ruling, &ruling->across, x);
    memset(tiles->pixels.items, TILE_FLOOR, tiles->pixels.count);
    for (uint32_t y = 0; y < tiles->height; y++) {
        uint8_t *restrict row = bitmap_row(tiles, y);
        for (struct reach rows = reach_of(ruling, &ruling->down, y); rows.first < rows.end;
             rows.first++) {
            const uint8_t *pixels = bitmap_row(ruling->pixels, rows.first);
            for (size_t x = 0, width = tiles->width; x < width; x++)
                for (size_t i = columns[x].first; i < columns[x].end; i++)
                    row[x] |= pixels[i];
        }
        for (size_t x = 0, width = tiles->width; x < width; x++) {
            unsure |= (row[x] == PIXEL_FAINT) & (x + y);
            row[x] &= TILE_WALL;
        }
    }
    return !(unsure & 1);
}

/*
 * Adds the posts that no wall touches, which drawings with thin lines leave out. Returns false if
 * the outline is not a rectangle. It may lack a post where two gaps meet, but more gaps suggest a
 * shaped maze.
 */
static bool add_lone_posts(struct bitmap *tiles)
{
    uint32_t gaps = count_outer_gaps(tiles);
    uint32_t missing = 0;
    for (int side = NORTH; side <= WEST; side++) {
        struct tile_line line = side_of(whole_rect(tiles), side);
        if (count_gaps(tiles, (struct tile_line){line.x, line.y, line.step_x * (line.count - 1),
                                                 line.step_y * (line.count - 1), 2}))
            return false;
        missing += count_gaps(tiles, (struct tile_line){line.x, line.y, 2 * line.step_x,
                                                        2 * line.step_y, line.count / 2});
    }
    for (uint32_t y = 0; y < tiles->height; y += 2)
        for (uint32_t x = 0; x < tiles->width; x += 2)
            bitmap_row(tiles, y)[x] = TILE_WALL;
    return missing == 0 || gaps - missing <= USUAL_GAPS;
}

static bool has_thin_walls(const struct ruling *ruling)
{
    return ruling->across.pitch >= 2.5 * ruling->thickness;
}

static bool read_ruling(struct importer *importer, const struct ruling *ruling)
{
    struct bitmap *tiles = &importer->tiles;
    if (!tiles_make(importer, 2 * (uint64_t)ruling->across.cells + 1,
                    2 * (uint64_t)ruling->down.cells + 1))
        return false;
    struct reach *columns = allocate(tiles->width, sizeof *columns, importer->err);
    bool clean = columns && sample_tiles(ruling, tiles, columns);
    free(columns);
    return clean && (!has_thin_walls(ruling) || add_lone_posts(tiles)) &&
           is_lattice(tiles, TILE_WALL);
}

/* Narrows a range to its longest stretch in which every place is inked. */
static void keep_longest_run(const uint8_t *inked, uint32_t *first, uint32_t *length)
{
    uint32_t end = *first + *length;
    *length = 0;
    for (uint32_t place = *first, run = 0; place < end; place++) {
        run = inked[place] & TILE_WALL ? run + 1 : 0;
        if (run > *length) {
            *length = run;
            *first = place + 1 - run;
        }
    }
}

/* Returns the bounds of the drawing without things that do not touch its walls, such as arrows. */
static struct tile_rect main_part(const struct bitmap *pixels, struct tile_rect frame,
                                  struct error *err)
{
    uint8_t *rows = allocate((size_t)pixels->height + pixels->width, 1, err);
    if (!rows)
        return frame;
    uint8_t *restrict columns = rows + pixels->height;
    for (uint32_t y = frame.y; y < frame.y + frame.height; y++)
        rows[y] = memchr(bitmap_row(pixels, y), TILE_WALL, pixels->width) ? TILE_WALL : TILE_FLOOR;
    keep_longest_run(rows, &frame.y, &frame.height);
    for (uint32_t y = frame.y; y < frame.y + frame.height; y++) {
        const uint8_t *row = bitmap_row(pixels, y);
        for (size_t x = 0, width = pixels->width; x < width; x++)
            columns[x] |= row[x];
    }
    keep_longest_run(columns, &frame.x, &frame.width);
    free(rows);
    return frame;
}

/* Arrows stand within a cell or so of thin walls. Anything else could be part of the maze. */
static bool only_arrows_outside(const struct ruling *ruling, struct tile_rect all)
{
    const struct axis *across = &ruling->across;
    const struct axis *down = &ruling->down;
    uint32_t before = MAX(across->first - all.x, down->first - all.y);
    uint32_t after = MAX(all.x + all.width - across->first - across->length,
                         all.y + all.height - down->first - down->length);
    return MAX(before, after) <= (has_thin_walls(ruling) ? 1.5 * across->pitch : 0);
}

static bool find_in_frame(struct importer *importer, const struct bitmap *pixels,
                          struct tile_rect walls, struct tile_rect all)
{
    struct ruling ruling = {
        .pixels = pixels,
        .across = {walls.x, walls.width, .edges = allocate(walls.width, 1, importer->err)},
        .down = {walls.y, walls.height, .edges = allocate(walls.height, 1, importer->err)}};
    bool found = walls.width > 0 && ruling.across.edges && ruling.down.edges;
    if (found) {
        find_edges(&ruling);
        ruling.thickness = find_thickness(&ruling);
        found = find_cells(&ruling) && only_arrows_outside(&ruling, all) &&
                read_ruling(importer, &ruling);
    }
    free(ruling.across.edges);
    free(ruling.down.edges);
    return found;
}

bool find_ruled_maze(struct importer *importer, const struct bitmap *pixels)
{
    struct tile_rect all = bounds_of_walls(pixels);
    if (find_in_frame(importer, pixels, all, all))
        return true;
    struct tile_rect part = main_part(pixels, all, importer->err);
    return (part.width < all.width || part.height < all.height) &&
           find_in_frame(importer, pixels, part, all);
}
