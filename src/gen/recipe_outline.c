/* The step of a recipe that works out which places of the board have cells. */
#include "recipe.h"

#include "mask.h"

static bool lay_mask(struct recipe *recipe, struct bitmap *mask, struct error *err)
{
    const struct maze_options *options = recipe->options;
    struct outline *outline = &recipe->outline;
    enum pieces_rule rule = options->bridge         ? BRIDGE_PIECES
                            : options->keep_largest ? KEEP_LARGEST
                                                    : REFUSE_PIECES;
    if (options->invert)
        mask_invert(mask);
    return options->width ? outline_fitted(outline, outline->board, mask, rule, err)
                          : outline_from_mask(outline, outline->board.grid, mask, rule, err);
}

static bool load_mask(struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    struct bitmap mask = {0};
    struct lines lines = {.name = "the mask",
                          .limit = MAX_LINE,
                          .err = err,
                          .memory = options->mask_bytes,
                          .memory_size = options->mask_size};
    if ((options->mask_bytes || lines_open(&lines, options->mask)) && mask_read(&mask, &lines) &&
        !lay_mask(recipe, &mask, err))
        error_locate(err, lines.name, 0);
    lines_free(&lines);
    bitmap_free(&mask);
    return !err->failed;
}

static bool choose_cells(struct recipe *recipe, struct error *err)
{
    struct board board = recipe->outline.board;
    if (recipe->options->mask || recipe->options->mask_bytes)
        return load_mask(recipe, err);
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
