/*
 * Scales a mask to fit a board, and turns one into an outline with a cell for each pixel. "Ink" is
 * the pixels that are set. Seeded mazes depend on every rounding here.
 */
#include "mask.h"

#include "src/maze/geometry.h"

bool outline_from_mask(struct outline *outline, const struct grid *grid, const struct bitmap *mask,
                       enum pieces_rule rule, struct error *err)
{
    if (!outline_begin(outline, board_of(grid, mask->width, mask->height), err))
        return false;
    for (struct spot spot = {0, 0}; spot.y < (int32_t)mask->height; spot.y++)
        for (spot.x = 0; spot.x < (int32_t)mask->width; spot.x++)
            if (bitmap_row(mask, (uint32_t)spot.y)[spot.x])
                outline_add_cell(outline, spot);
    return outline_finish(outline, rule, err);
}

/* A range of pixels along one axis. */
struct run {
    uint32_t first, count;
};

/* Finds the smallest rectangle that holds all the ink. Returns false if there is none. */
static bool find_ink(const struct bitmap *mask, struct run *across, struct run *down)
{
    struct spot least = {INT32_MAX, INT32_MAX};
    struct spot most = {-1, -1};
    for (int32_t y = 0; y < (int32_t)mask->height; y++) {
        for (int32_t x = 0; x < (int32_t)mask->width; x++) {
            if (!bitmap_row(mask, (uint32_t)y)[x])
                continue;
            least = (struct spot){MIN(least.x, x), MIN(least.y, y)};
            most = (struct spot){MAX(most.x, x), y};
        }
    }
    *across = (struct run){(uint32_t)least.x, (uint32_t)most.x - (uint32_t)least.x + 1};
    *down = (struct run){(uint32_t)least.y, (uint32_t)most.y - (uint32_t)least.y + 1};
    return most.x >= 0;
}

struct spot mask_ink_size(const struct bitmap *mask)
{
    struct run across;
    struct run down;
    if (!find_ink(mask, &across, &down))
        return (struct spot){0, 0};
    return (struct spot){(int32_t)across.count, (int32_t)down.count};
}

/*
 * Returns the pixels that one cell covers along an axis, when `ink` is divided among `cells`.
 * `middle` is the position of that cell's middle, measured in cells.
 */
static struct run run_under(struct run ink, uint32_t cells, double middle)
{
    double pixels = (double)ink.count / cells;
    double reach = fmax(pixels, 1) / 2;
    double first = fmin(fmax(floor(middle * pixels - reach + 0.5), 0), ink.count - 1);
    double end = fmax(fmin(floor(middle * pixels + reach + 0.5), ink.count), first + 1);
    return (struct run){ink.first + (uint32_t)first, (uint32_t)(end - first)};
}

/* Counts of pixels, over all the cells so far. */
struct tally {
    uint64_t inked, wrong;
};

static bool is_half_inked(const struct bitmap *mask, struct run across, struct run down,
                          struct tally *tally)
{
    uint64_t inked = 0;
    for (uint32_t y = down.first; y < down.first + down.count; y++)
        for (uint32_t x = across.first; x < across.first + across.count; x++)
            inked += bitmap_row(mask, y)[x];
    uint64_t blank = (uint64_t)across.count * down.count - inked;
    tally->inked += inked;
    tally->wrong += MIN(inked, blank);
    return inked >= blank;
}

static uint32_t cells_for(double length, uint32_t most)
{
    return (uint32_t)fmin(fmax(floor(length + 0.5), 2), most);
}

bool mask_scale(struct bitmap *scaled, struct board most, const struct bitmap *mask,
                uint64_t *wrong_percent, struct error *err)
{
    struct run across;
    struct run down;
    if (!find_ink(mask, &across, &down))
        return fail(err, "the mask is empty");
    /*
     * Rows are one unit apart on every grid. Columns are `pitch` apart, and on some grids every
     * other column stands lower.
     */
    const struct geometry *geometry = geometry_of(most.grid);
    struct point first = geometry->centre(&most, (struct spot){0, 0});
    double pitch = (geometry->centre(&most, (struct spot){2, 0}).x - first.x) / 2;
    double top = (geometry->centre(&most, (struct spot){1, 0}).y + first.y) / 2 - 0.5;
    double scale = fmin(most.width * pitch / across.count, (double)most.height / down.count);
    struct board board = board_of(most.grid, cells_for(across.count * scale / pitch, most.width),
                                  cells_for(down.count * scale, most.height));
    if (!board_check_size(&board, err) ||
        !ARRAY_RESERVE(scaled->pixels, (size_t)board.width * board.height, err))
        return false;
    scaled->width = board.width;
    scaled->height = board.height;
    struct tally tally = {0};
    for (struct spot spot = {0, 0}; spot.y < (int32_t)board.height; spot.y++)
        for (spot.x = 0; spot.x < (int32_t)board.width; spot.x++)
            scaled->pixels.items[scaled->pixels.count++] = is_half_inked(
                mask, run_under(across, board.width, spot.x + 0.5),
                run_under(down, board.height, geometry->centre(&board, spot).y - top), &tally);
    *wrong_percent = tally.inked ? 100 * tally.wrong / tally.inked : 100;
    return true;
}
