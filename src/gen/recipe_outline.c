/*
 * The step of a recipe that works out which places of the board have cells. It may scale a mask to
 * fit the board. "Ink" is the pixels that are set. Seeded mazes depend on every rounding here.
 */
#include "recipe.h"

#include "src/maze/geometry.h"

#include <inttypes.h>

/* Makes an outline with a cell for each pixel. `rule` says what to do with separate pieces. */
static bool outline_from_mask(struct outline *outline, const struct grid *grid,
                              const struct bitmap *mask, enum pieces_rule rule, struct error *err)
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

/*
 * Scales the picture, without its blank margin, to be as large as fits in the board `most`. It
 * keeps its proportions, so it may come out smaller than that. `scaled` starts as {0}, and the
 * caller frees it. *wrong_percent is how many pixels the scaling changed, as a share of those that
 * were set.
 */
static bool mask_scale(struct bitmap *scaled, struct board most, const struct bitmap *mask,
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
    if (!board_check_size(&board, err))
        return false;
    scaled->pixels.items = allocate(board.width, board.height, err);
    if (!scaled->pixels.items)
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

static bool lay_mask(struct recipe *recipe, const struct bitmap *mask, struct error *err)
{
    const struct maze_options *options = recipe->options;
    struct outline *outline = &recipe->outline;
    /* Scaling breaks the thin parts of a drawing, such as a tail, so a silhouette is bridged. */
    bool bridges = options->bridge || options->silhouette;
    enum pieces_rule rule = options->keep_largest ? KEEP_LARGEST
                            : bridges             ? BRIDGE_PIECES
                            : options->width      ? DROP_CRUMBS
                                                  : REFUSE_PIECES;
    if (!options->width)
        return outline_from_mask(outline, outline->board.grid, mask, rule, err);
    struct bitmap scaled = {0};
    uint64_t wrong_percent = 0;
    if (mask_scale(&scaled, outline->board, mask, &wrong_percent, err))
        outline_from_mask(outline, outline->board.grid, &scaled, rule, err);
    bitmap_free(&scaled);
    return !err->failed;
}

/* With no size given, each pixel of a hidden picture becomes a block. */
static bool lay_hidden_picture(struct recipe *recipe, const struct bitmap *mask, struct error *err)
{
    enum { MOST_WRONG_PERCENT = 35, LEAST_BLOCKS = 2 };
    struct board board = recipe->outline.board;
    struct hidden_picture *picture = &recipe->hidden_picture;
    if (!recipe->options->width)
        board = board_of(board.grid, BLOCK_SIDE * MAX(mask->width, LEAST_BLOCKS),
                         BLOCK_SIDE * MAX(mask->height, LEAST_BLOCKS));
    if (MAX(board.width, board.height) > MAX_SIDE_LENGTH)
        return fail(err, "the picture is too large: give a width and a height");
    struct board blocks = board_of(board.grid, board.width / BLOCK_SIDE, board.height / BLOCK_SIDE);
    bool has_room = MIN(blocks.width, blocks.height) >= LEAST_BLOCKS;
    struct run across;
    struct run down;
    if (!recipe->options->width && find_ink(mask, &across, &down))
        blocks = board_of(board.grid, across.count, down.count);
    uint64_t wrong_percent = 100;
    if (!board_check_size(&board, err) ||
        (has_room && !mask_scale(&picture->ink, blocks, mask, &wrong_percent, err)))
        return false;
    if (wrong_percent > MOST_WRONG_PERCENT)
        return fail(err,
                    "the picture is too fine for %" PRIu32 " by %" PRIu32
                    " cells: give a larger size, or use bolder lines",
                    board.width, board.height);
    outline_full(&recipe->outline, board);
    return outline_from_mask(&picture->blocks, board.grid, &picture->ink,
                             recipe->options->keep_largest ? KEEP_LARGEST : BRIDGE_PIECES, err);
}

/* Reads the mask or the hidden picture, from its file or from memory. */
static bool load_picture(struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    bool reveals = recipe->reveals;
    struct bitmap mask = {0};
    struct lines lines = {.name = reveals ? "the picture" : "the mask",
                          .limit = MAX_LINE,
                          .err = err,
                          .memory = reveals ? options->reveal_bytes : options->mask_bytes,
                          .memory_size = reveals ? options->reveal_size : options->mask_size};
    if ((lines.memory || lines_open(&lines, reveals ? options->reveal : options->mask)) &&
        mask_read(&mask, &lines, options->silhouette)) {
        for (size_t i = 0; options->invert && i < (size_t)mask.width * mask.height; i++)
            mask.pixels.items[i] ^= 1;
        if (!(reveals ? lay_hidden_picture : lay_mask)(recipe, &mask, err))
            error_locate(err, lines.name, 0);
    }
    lines_free(&lines);
    bitmap_free(&mask);
    return !err->failed;
}

static bool choose_cells(struct recipe *recipe, struct error *err)
{
    struct board board = recipe->outline.board;
    if (recipe->reveals || recipe->options->mask || recipe->options->mask_bytes)
        return load_picture(recipe, err);
    if (!recipe->shape) {
        outline_full(&recipe->outline, board);
        return true;
    }
    /* The algorithm is asked first, so that its refusal need not wait for a large shape. */
    struct board base = base_board(board);
    return algorithm_check(recipe->algorithm, &base, true, err) &&
           outline_from_shape(&recipe->outline, board, recipe->shape, err);
}

bool recipe_make_outline(struct recipe *recipe, struct error *err)
{
    return choose_cells(recipe, err) &&
           given_ends_append(GIVEN_ENDS_OF(recipe->options), &recipe->outline.board,
                             &recipe->given_ends, err) &&
           ends_complete(&recipe->given_ends, &recipe->outline, err);
}
