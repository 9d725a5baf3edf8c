/*
 * Checks that a lattice read from a picture is the whole of one flat, rectangular maze. A part of a
 * maze, a shaped maze or one that wraps round can fit a grid just as well.
 *
 * Most signs of those also turn up now and then in a sound drawing. They are forgiven if the
 * lattice is a perfect maze, which a wrong reading hardly ever is.
 */
#include "scan.h"

/* Something unusual, and the tile where it is. There is none if `cause` is null. */
struct oddity {
    const char *cause;
    uint32_t x, y;
};

static bool refuse(struct scan *scan, struct oddity oddity)
{
    return set_back(scan, FOUND_WALLS, middle_of(tile_area(scan, oddity.x, oddity.y)),
                    oddity.cause);
}

/* Returns the tiles of a line that lie between its posts. */
static struct tile_line walls_of(struct tile_line line)
{
    return (struct tile_line){line.x + line.step_x, line.y + line.step_y, 2 * line.step_x,
                              2 * line.step_y, line.count / 2};
}

/* Returns the area just inside the outer wall. */
static struct area inside_of(const struct bitmap *tiles)
{
    return (struct area){1, 1, (int32_t)tiles->width - 1, (int32_t)tiles->height - 1};
}

static int64_t count_open_walls(const struct scan *scan)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    return count_pixels(tiles, inside_of(tiles), (struct values){TILE_FLOOR, TILE_FLOOR}) -
           (int64_t)scan->across.cells * scan->down.cells;
}

static bool is_perfect(const struct scan *scan)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    struct blobs regions = {0};
    bool perfect = count_open_walls(scan) + 1 == (int64_t)scan->across.cells * scan->down.cells &&
                   find_blobs(&regions, tiles, inside_of(tiles),
                              (struct values){TILE_FLOOR, TILE_FLOOR}, scan->importer->err) &&
                   regions.list.count == 1;
    free(regions.list.items);
    return perfect;
}

/* Whether a wall leads out of the maze from this post, for most of the length of a cell. */
static bool leads_outside(const struct scan *scan, uint32_t x, uint32_t y, int side)
{
    bool is_sideways = side == EAST || side == WEST;
    const struct ruling *ruling = is_sideways ? &scan->across : &scan->down;
    int32_t reach = (int32_t)((pitch_of(ruling) - ruling->thickness) * 3 / 4 / SUBPIXELS);
    struct area post = tile_area(scan, x, y);
    for (int32_t i = 0; i <= reach; i++) {
        struct area slice = post;
        if (is_sideways) {
            slice.left = side == EAST ? post.right - 1 + i : post.left - i;
            slice.right = slice.left + 1;
        } else {
            slice.top = side == SOUTH ? post.bottom - 1 + i : post.top - i;
            slice.bottom = slice.top + 1;
        }
        if (!count_pixels(&scan->ink, area_in_both(slice, whole_area(&scan->ink)), WALL_INK))
            return false;
    }
    return reach > 0;
}

/* Whether several walls run up to a side of the lattice, at its ends or between them. */
static bool reaches_side(const struct bitmap *tiles, int side)
{
    struct tile_line line = side_of(inside_rect(tiles), side);
    struct tile_line across = {line.x - line.step_x, line.y - line.step_y, 2 * line.step_x,
                               2 * line.step_y, line.count / 2 + 2};
    return across.count - count_gaps(tiles, across) > 1;
}

/* What the four sides of the lattice are like. */
struct sides {
    unsigned lost; /* a bit for each side that was not drawn */
    uint32_t gaps; /* in the other sides */
    struct oddity oddity;
};

/* Checks one side, and fills in its posts, or all of it if it was not drawn. */
static bool check_side(struct scan *scan, int side, struct sides *sides)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    struct tile_line line = side_of(whole_rect(tiles), side);
    uint32_t gaps = count_gaps(tiles, walls_of(line));
    bool is_lost = gaps == line.count / 2 && gaps > USUAL_GAPS;
    struct oddity broken = {"the outer wall is broken", line.x, line.y};
    if (!is_lost && gaps > MAX(USUAL_GAPS, line.count / 8))
        return refuse(scan, broken);
    /* The row beside a lost side must be a row of the maze, and not a margin with open ends. */
    if (is_lost && !reaches_side(tiles, side))
        return refuse(scan, broken);
    sides->lost |= (unsigned)is_lost << side;
    sides->gaps += is_lost ? 0 : gaps;
    uint32_t stubs = 0;
    for (uint32_t i = 0; i < line.count; i += is_lost ? 1 : 2) {
        broken.x = line.x + i * line.step_x;
        broken.y = line.y + i * line.step_y;
        /* Two gaps side by side leave out the post between them. */
        bool is_corner = i == 0 || i + 1 == line.count;
        if (!is_wall(tiles, broken.x, broken.y) && (is_corner || gaps != USUAL_GAPS))
            sides->oddity = broken;
        bitmap_row(tiles, broken.y)[broken.x] = TILE_WALL;
        if (is_lost || !leads_outside(scan, broken.x, broken.y, side))
            continue;
        sides->oddity = (struct oddity){"a wall leads out of the rectangle", broken.x, broken.y};
        if (++stubs > 1 || gaps > 1)
            return refuse(scan, sides->oddity);
    }
    return true;
}

/* Rescaling without smoothing drops some lines, if they end up only a pixel thick. */
static bool may_drop_lines(const struct scan *scan, const struct ruling *ruling)
{
    struct values blends = {INKED / 4, FULL_INK - 1};
    return 10 * ruling->thickness < 11 * (int64_t)SUBPIXELS &&
           ruling->length % ((int64_t)ruling->cells * SUBPIXELS) != 0 &&
           8 * count_pixels(&scan->ink, grid_area(scan), blends) <
               count_pixels(&scan->ink, grid_area(scan), WALL_INK);
}

/*
 * Looks for rows of the grid, or columns, with no wall at all. A regular pattern of them means that
 * the grid is too fine. Even one is odd if the cells are squeezed, or if it may have been dropped.
 */
static bool check_empty_lines(struct scan *scan, bool rows)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    enum { FEW_CELLS = 5 };
    const struct ruling *ruling = rows ? &scan->down : &scan->across;
    uint32_t length = rows ? tiles->width : tiles->height;
    uint32_t empty = 0;
    uint64_t walls = 0;
    uint64_t off_halves = 0; /* walls that a grid with half the lines would not have */
    uint64_t off_thirds = 0;
    for (uint32_t line = 1; line < ruling->cells; line++) {
        uint32_t count = 0;
        for (uint32_t at = 1; at < length; at += 2)
            count += rows ? is_wall(tiles, at, 2 * line) : is_wall(tiles, 2 * line, at);
        empty = count == 0 ? 2 * line : empty;
        walls += count;
        off_halves += line % 2 ? count : 0;
        off_thirds += line % 3 ? count : 0;
    }
    bool is_too_fine = ruling->cells > FEW_CELLS && 12 * MIN(off_halves, off_thirds) <= walls;
    int64_t other_pitch = pitch_of(rows ? &scan->across : &scan->down);
    bool is_squeezed = 3 * pitch_of(ruling) < 2 * other_pitch;
    bool is_odd = is_too_fine || (empty > 0 && (is_squeezed || may_drop_lines(scan, ruling)));
    return !is_odd || is_perfect(scan) ||
           set_back(scan, FOUND_GRID,
                    middle_of(tile_area(scan, rows ? 0 : empty, rows ? empty : 0)),
                    "a whole line of walls seems to be lost");
}

static void find_facing_gaps(const struct bitmap *tiles, struct sides *sides)
{
    static const char cause[] = "a passage seems to wrap round to the far side";
    for (uint32_t x = 1; x < tiles->width; x += 2)
        if (!is_wall(tiles, x, 0) && !is_wall(tiles, x, tiles->height - 1))
            sides->oddity = (struct oddity){cause, x, 0};
    for (uint32_t y = 1; y < tiles->height; y += 2)
        if (!is_wall(tiles, 0, y) && !is_wall(tiles, tiles->width - 1, y))
            sides->oddity = (struct oddity){cause, 0, y};
}

/*
 * Whether a corridor runs all round inside a closed outer wall, which is then only a frame. Light
 * walls on a dark page look like that too, with a break in the corridor at each of their openings.
 */
static bool is_framed(const struct scan *scan, const struct sides *sides)
{
    const struct bitmap *tiles = &scan->importer->tiles;
    struct tile_rect ring = inside_rect(tiles);
    uint32_t breaks = 0;
    for (int side = NORTH; side <= WEST; side++) {
        struct tile_line line = walls_of(side_of(ring, side));
        breaks += line.count - count_gaps(tiles, line);
    }
    uint32_t most = has_thin_walls(scan) ? 0 : MAX(USUAL_GAPS, (ring.width + ring.height) / 16);
    bool is_tiny = MIN(scan->across.cells, scan->down.cells) <= 2;
    return sides->gaps == 0 && breaks <= (is_tiny ? 0 : most);
}

bool check_lattice_outline(struct scan *scan)
{
    struct sides sides = {0};
    if (!check_empty_lines(scan, true) || !check_empty_lines(scan, false))
        return false;
    for (int side = NORTH; side <= WEST; side++)
        if (!check_side(scan, side, &sides))
            return false;
    /*
     * If a lost side leaves a single gap, then the other end was lost with it. If it leaves many
     * gaps, or a mark, then its row may be only the margin in which an arrow stands.
     */
    bool lost_opposites = sides.lost & sides.lost >> 2;
    if (sides.lost &&
        (lost_opposites || sides.gaps == 1 || sides.gaps > USUAL_GAPS || scan->blot_count > 0))
        return refuse(scan, sides.oddity);
    if (sides.gaps > 2 * USUAL_GAPS && sides.oddity.cause)
        return refuse(scan, sides.oddity);
    if (sides.gaps > MAX(USUAL_GAPS, (scan->across.cells + scan->down.cells) / 2))
        return refuse(scan, (struct oddity){"an outer wall full of gaps begins", 0, 0});
    if (is_framed(scan, &sides))
        return set_back(scan, FOUND_INK, middle_of(tile_area(scan, 0, 0)), "there is a bare frame");
    int64_t cells = (int64_t)scan->across.cells * scan->down.cells;
    int64_t passages = count_open_walls(scan);
    if (4 * passages < cells)
        return refuse(scan, (struct oddity){"a grid with hardly any passages begins", 0, 0});
    /* Corridors drawn with an outline on each side fit a finer grid, whose edge has many gaps. */
    if (sides.gaps > USUAL_GAPS)
        sides.oddity =
            (struct oddity){"the outer wall has too many gaps in the drawing that begins", 0, 0};
    /* An entrance may face the exit, but those two are not needed to join the cells up. */
    if (sides.gaps > USUAL_GAPS || passages < cells)
        find_facing_gaps(&scan->importer->tiles, &sides);

    if (scan->must_be_perfect || is_rough(&scan->across) || is_rough(&scan->down))
        sides.oddity = (struct oddity){"the lines are too uneven in the drawing that begins", 0, 0};
    return !sides.oddity.cause || is_perfect(scan) || refuse(scan, sides.oddity);
}
