/* Recognizes the two shapes that say which end they are: an arrow at a gap, and a star. */
#include "marks.h"

/* The contrast near a gap, turned so that the way out of the maze leads down its middle. */
struct strip {
    struct bitmap contrast;
    struct spot origin; /* the pixel at the middle of its first row */
    int side;           /* the way out */
};

static struct spot pixel_of(const struct strip *strip, int32_t x, int32_t y)
{
    int sideways = strip->side == EAST || strip->side == WEST ? SOUTH : EAST;
    return step_toward(step_toward(strip->origin, strip->side, y), sideways,
                       x - (int32_t)strip->contrast.width / 2);
}

/* Fills the strip from the picture. Within the maze it takes only the corridor, and no walls. */
static bool cut_strip(const struct picture_reader *reader, struct gap gap, bool from_cell,
                      struct strip *strip)
{
    enum { CELLS = 3 };
    const struct proposal *grid = &reader->proposal;
    struct area inside = tile_area(grid, gap.tile);
    if (from_cell && grid->is_lattice)
        inside = area_round_both(inside, tile_area(grid, step_toward(gap.tile, gap.side, -1)));
    int32_t depth = gap.side == EAST || gap.side == WEST ? area_width(inside) : area_height(inside);
    int32_t skipped = from_cell ? 0 : depth;
    strip->side = gap.side;
    strip->origin =
        step_toward(middle_of(side_of(inside, gap.side)), gap.side, 1 + skipped - depth);
    int64_t pitch = MAX(pitch_of(&grid->across), pitch_of(&grid->down)) << has_equal_tiles(grid);
    struct bitmap *copy = &strip->contrast;
    copy->width = (uint32_t)(CELLS * pitch / SUBPIXELS) | 1;
    copy->height = copy->width + (uint32_t)(depth - skipped);
    if (!ARRAY_RESERVE(copy->pixels, (size_t)copy->width * copy->height, reader->importer->err))
        return false;
    for (int32_t y = 0; y < (int32_t)copy->height; y++) {
        for (int32_t x = 0; x < (int32_t)copy->width; x++) {
            struct spot at = pixel_of(strip, x, y);
            bool counts =
                y + skipped >= depth ||
                area_size(area_in_both(inside, (struct area){at.x, at.y, at.x + 1, at.y + 1}));
            bitmap_row(copy, (uint32_t)y)[x] =
                counts ? (uint8_t)contrast_at(reader, at.x, at.y) : 0;
        }
    }
    return true;
}

/* Returns the nearest blob that is in line with the gap, and is neither a speck nor a long line. */
static struct area nearest_in_line(const struct blobs *blobs, int32_t width)
{
    struct area nearest = {0};
    for (size_t i = 0; i < blobs->list.count; i++) {
        struct area blob = blobs->list.items[i].bounds;
        bool is_in_line =
            blob.left <= width / 2 + width / 12 && blob.right > width / 2 - width / 12;
        if (is_in_line && area_height(blob) > MAX(width / 10, 2) && area_width(blob) < width &&
            (area_size(nearest) == 0 || blob.top < nearest.top))
            nearest = blob;
    }
    return nearest;
}

enum { MOST_SLICES = 32, LEAST_ARROW_WIDTH = 3 };

/* The breadth of a shape at even steps along it, in units of contrast. */
struct sign_outline {
    int64_t breadths[MOST_SLICES];
    int count;
    bool touches_gap;
};

/*
 * Returns the breadth of a row between its outermost ink, with a share for each faint pixel at its
 * ends.
 */
static int64_t breadth_of(const uint8_t *row, int32_t left, int32_t axis, int32_t right)
{
    int64_t breadth = 0;
    for (int32_t x = left, most = 0; x < axis; x++)
        breadth += most = MAX(most, row[x]);
    for (int32_t x = right - 1, most = 0; x >= axis; x--)
        breadth += most = MAX(most, row[x]);
    return breadth;
}

/*
 * Measures a blob. Returns false unless, like an arrow, it is inked all along its axis and balanced
 * on it.
 */
static bool trace_outline(const struct bitmap *strip, struct area blob,
                          struct sign_outline *outline, int64_t *amount)
{
    int32_t left = MAX(blob.left - 1, 0);
    int32_t right = MIN(blob.right + 1, (int32_t)strip->width);
    int32_t axis = (blob.left + blob.right) / 2;
    int64_t masses[MOST_SLICES] = {0};
    int64_t moments[MOST_SLICES] = {0};
    int64_t mass = 0;
    int64_t moment = 0;
    bool has_shaft = true;
    outline->touches_gap = blob.top == 0;
    outline->count = MIN(area_height(blob), MOST_SLICES);
    for (int i = 0; i < outline->count; i++) {
        const uint8_t *row = bitmap_row(
            strip, (uint32_t)(blob.top + (2 * i + 1) * area_height(blob) / (2 * outline->count)));
        for (int32_t x = left; x < right; x++) {
            masses[i] += row[x];
            moments[i] += (int64_t)row[x] * (x - axis);
        }
        mass += masses[i];
        moment += moments[i];
        outline->breadths[i] = breadth_of(row, left, axis, right);
        has_shaft &=
            MAX(row[axis], row[MAX(axis - 1, 0)]) >= DRAWN || i == 0 || i + 1 == outline->count;
    }
    int64_t imbalance = 0;
    int64_t heaviest = 0;
    for (int i = 0; i < outline->count; i++) {
        imbalance = MAX(imbalance, llabs(moments[i] - moment * masses[i] / mass));
        heaviest = MAX(heaviest, masses[i]);
    }
    *amount = mass;
    return has_shaft && 16 * imbalance <= heaviest * (area_width(blob) + 2);
}

/*
 * Returns how badly the best arrow that points to the end of the outline fits it, as a sum of
 * squares. An arrow is an even shaft, which may be missing, and then a broader head that narrows to
 * nothing. Blur may fade its first slice, and leave the last slice of the shaft anywhere between
 * the two.
 */
static int64_t misfit_of_arrow(const int64_t *breadths, int count)
{
    int64_t least = INT64_MAX;
    for (int base = 0; base + 2 <= count; base++) {
        int64_t shaft = 0;
        for (int i = 1; i + 1 < base; i++)
            shaft += breadths[i] / (base - 2);
        /* The head at slice i is as broad as 2 * (count - i) - 1 times `slope`, over `weight`. */
        int64_t slope = 0;
        int64_t weight = 0;
        for (int64_t i = base, share = 2 * (count - base) - 1; i < count; i++, share -= 2) {
            slope += breadths[i] * share;
            weight += share * share;
        }
        int64_t head = (2 * (count - base) - 1) * slope / weight;
        int64_t misfit = 0;
        for (int i = 0; i < count; i++) {
            int64_t ideal = i < base ? shaft : (2 * (count - i) - 1) * slope / weight;
            ideal = i + 1 == base ? MIN(MAX(breadths[i], shaft), head) : ideal;
            ideal = i == 0 ? MIN(breadths[i], ideal) : ideal;
            misfit += (breadths[i] - ideal) * (breadths[i] - ideal);
        }
        least = 3 * shaft <= 2 * head ? MIN(least, misfit) : least;
    }
    return least;
}

/*
 * An outline is an arrow if one fits it closely, and much better than one that points the other
 * way.
 */
static enum tile_role role_of_arrow(const struct sign_outline *outline)
{
    enum { LEAST_SLICES = 6, CLOSE = 24, MUCH_BETTER = 4 };
    /* The end of a route may touch the arrow, so we begin at the narrowest slice near the wall. */
    const int64_t *breadths = outline->breadths;
    for (int i = 1; outline->touches_gap && i < outline->count / 4; i++)
        breadths = outline->breadths[i] < *breadths ? &outline->breadths[i] : breadths;
    int count = outline->count - (int)(breadths - outline->breadths);
    int64_t reversed[MOST_SLICES] = {0};
    int64_t squares = 0;
    for (int i = 0; i < count; i++) {
        reversed[count - 1 - i] = breadths[i];
        squares += breadths[i] * breadths[i];
    }
    int64_t out = misfit_of_arrow(breadths, count);
    int64_t in = misfit_of_arrow(reversed, count);
    if (count < LEAST_SLICES || MIN(in, out) > squares / CLOSE ||
        MIN(in, out) >= MAX(in, out) / MUCH_BETTER)
        return ROLE_FLOOR;
    return in < out ? ROLE_START : ROLE_GOAL;
}

bool read_sign(const struct picture_reader *reader, struct gap gap, bool from_cell,
               struct sign *sign)
{
    struct error *err = reader->importer->err;
    struct strip strip = {0};
    struct blobs blobs = {0};
    *sign = (struct sign){.role = ROLE_FLOOR};
    if (cut_strip(reader, gap, from_cell, &strip))
        find_blobs(&blobs, &strip.contrast, whole_area(&strip.contrast),
                   (struct values){DRAWN, UINT8_MAX}, err);
    struct area blob = nearest_in_line(&blobs, (int32_t)strip.contrast.width);
    if (area_size(blob) > 0) {
        struct sign_outline outline = {0};
        struct spot a = pixel_of(&strip, blob.left, blob.top);
        struct spot b = pixel_of(&strip, blob.right - 1, blob.bottom - 1);
        sign->pixels =
            (struct area){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x) + 1, MAX(a.y, b.y) + 1};
        if (trace_outline(&strip.contrast, blob, &outline, &sign->amount) &&
            area_width(blob) >= (from_cell ? 2 : 1) * LEAST_ARROW_WIDTH)
            sign->role = role_of_arrow(&outline);
    }
    free(blobs.list.items);
    bitmap_free(&strip.contrast);
    return !err->failed;
}

/* Returns the contrast at a place in SUBPIXELS, as a blend of the four pixels round it. */
static int64_t contrast_between(const struct picture_reader *reader, int64_t x, int64_t y)
{
    x += SUBPIXELS / 2;
    y += SUBPIXELS / 2;
    int64_t sum = 0;
    for (int i = 0; i < 4; i++) {
        int64_t across = i % 2 ? SUBPIXELS - x % SUBPIXELS : x % SUBPIXELS;
        int64_t down = i / 2 ? SUBPIXELS - y % SUBPIXELS : y % SUBPIXELS;
        sum +=
            across * down *
            contrast_at(reader, (int32_t)(x / SUBPIXELS) - i % 2, (int32_t)(y / SUBPIXELS) - i / 2);
    }
    return sum / SUBPIXELS / SUBPIXELS;
}

/*
 * On some circle round its middle, a star is inked at its points and blank at the notches between
 * them. We leave out the top point and the bottom notch, where a route would tip the balance.
 */
bool is_star(const struct picture_reader *reader, struct spot tile)
{
    enum { LEAST_WIDTH = 7 };
    /* The directions on the right side, in hundredths: a notch, a point, a notch and a point. */
    static const struct spot directions[] = {{59, -81}, {95, -31}, {95, 31}, {59, 81}};
    const struct proposal *grid = &reader->proposal;
    int64_t x = tile_middle(&grid->across, (uint32_t)tile.x);
    int64_t y = tile_middle(&grid->down, (uint32_t)tile.y);
    int64_t width = pitch_of(&grid->across) - grid->across.thickness;
    int64_t height = pitch_of(&grid->down) - grid->down.thickness;
    bool is_cell = has_equal_tiles(grid) || (tile.x % 2 && tile.y % 2);
    if (!is_cell || MIN(width, height) < LEAST_WIDTH * (int64_t)SUBPIXELS)
        return false;
    int64_t middle = contrast_between(reader, x, y);
    for (int64_t percent = 22; middle >= DRAWN && percent <= 38; percent += 4) {
        /* How much darker the points are than the notches, on the left and on the right. */
        int64_t leads[2] = {0};
        for (size_t i = 0; i < 2 * COUNT_OF(directions); i++) {
            struct spot way = directions[i / 2];
            int64_t contrast =
                contrast_between(reader, x + (i % 2 ? way.x : -way.x) * width * percent / 10000,
                                 y + way.y * height * percent / 10000);
            leads[i % 2] += i / 2 % 2 ? contrast : -contrast;
        }
        if (leads[0] + leads[1] >= middle * 3 / 2 && MIN(leads[0], leads[1]) >= middle / 4)
            return true;
    }
    return false;
}
