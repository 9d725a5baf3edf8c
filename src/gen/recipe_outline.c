/* The step of a recipe that works out which places of the board have cells. */
#include "recipe.h"

#include "mask.h"

#include <inttypes.h>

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
    if (!recipe->options->width) {
        struct spot ink = mask_ink_size(mask);
        blocks = board_of(board.grid, (uint32_t)ink.x, (uint32_t)ink.y);
    }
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
        if (options->invert)
            mask_invert(&mask);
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
