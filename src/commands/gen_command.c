#include "gen_command.h"

#include "seed.h"

#include "format/base/characters.h"
#include "src/cli/input.h"
#include "src/cli/progress.h"
#include "src/gen/mask.h"

#include <ctype.h>
#include <inttypes.h>

enum { CONTEST_SIDE = 16, LEAST_SIDE = 2 };

/* One floor is plain squares. */
static bool settle_floors(struct gen_command *command, struct error *err)
{
    if (command->floors && !command->grid->is_plain && command->grid != &grid_floors)
        return fail(err, "--floors needs squares, not %s", command->grid->id.name);
    if (command->grid == &grid_floors && !command->floors)
        return fail(err, "give --floors N");
    if (command->floors)
        command->grid = command->floors > 1 ? &grid_floors : &grid_square;
    command->floors *= command->floors > 1;
    if (command->stairs_given && !command->floors)
        return fail(err, "--stairs needs --floors 2 or more");
    if (command->crossings_given && !command->grid->has_tunnels)
        return fail(err, "--crossings needs -g weave");
    if (!command->stairs_given && !command->crossings_given)
        command->recipe.extras = usual_extras(command->grid);
    return true;
}

static bool check_combination(const struct gen_command *command, struct cli *cli)
{
    const struct recipe *recipe = &command->recipe;
    struct error *err = &cli->err;
    if (command->mask_path && recipe->shape)
        return fail(err, "give --mask or --shape, not both");
    if (!command->mask_path && (command->invert || command->bridge || command->keep_largest))
        return fail(err, "--%s needs --mask",
                    command->invert   ? "invert"
                    : command->bridge ? "bridge"
                                      : "keep-largest");
    if (command->bridge && command->keep_largest)
        return fail(err, "give --bridge or --keep-largest, not both");
    if (command->grid->refuses_shapes && (command->mask_path || recipe->shape))
        return fail(err, "a %s maze takes no --mask or --shape", command->grid->id.name);
    if (command->density_given && recipe->algorithm->density == 0)
        return fail(err, "--density does not apply to %s, only to obstacles, percolation",
                    recipe->algorithm->id.name);
    if ((recipe->room_plan.count || recipe->room_plan.least) && !recipe->algorithm->makes_rooms)
        return fail(err, "--rooms and --room-size need -a dungeon");
    if (recipe->algorithm->follows_rules &&
        (recipe->braid || recipe->ends || command->ends.given.count))
        return fail(err, "the rules of %s leave no choice of ends or braiding",
                    recipe->algorithm->id.name);
    if (recipe->ends && command->ends.given.count > 0)
        return fail(err, "give --ends, or --start and --goal, not both");
    if (recipe->count - 1 > UINT64_MAX - recipe->first)
        return fail(err, "--first and --count run past the last index, %" PRIu64, UINT64_MAX);
    return true;
}

static bool parse_side(const char *word, const char *what, uint32_t *side, struct error *err)
{
    uint64_t value = 0;
    if (!parse_number(word, &value) || value < LEAST_SIDE || value > MAX_SIDE_LENGTH)
        return fail(err, "%s must be a whole number from %d to %d, not '%.40s'", what, LEAST_SIDE,
                    MAX_SIDE_LENGTH, word);
    *side = (uint32_t)value;
    return true;
}

static bool parse_size(struct board *board, struct cli *cli)
{
    struct error *err = &cli->err;
    int count = cli->operand_count;
    if (board->grid->width_for) {
        if (count > 1)
            return fail(err, "a %s maze takes one number, its rings", board->grid->id.name);
        if (count == 1 && !parse_side(cli->operands[0], "RINGS", &board->height, err))
            return false;
        board->width = board->grid->width_for(board->height);
        return true;
    }
    char *times = count == 1 ? strpbrk(cli->operands[0], "xX") : NULL;
    if (times && isdigit((unsigned char)*cli->operands[0])) {
        *times = '\0';
        return parse_side(cli->operands[0], "WIDTH", &board->width, err) &&
               parse_side(times + 1, "HEIGHT", &board->height, err);
    }
    if (count > 0 && !parse_side(cli->operands[0], "WIDTH", &board->width, err))
        return false;
    if (count != 0 && count != 2)
        return fail(err, "give WIDTH and HEIGHT, not %d number%s", count, plural((uint64_t)count));
    return count == 0 || parse_side(cli->operands[1], "HEIGHT", &board->height, err);
}

static bool lay_mask(struct gen_command *command, struct bitmap *mask, struct board board,
                     struct cli *cli)
{
    struct outline *outline = &command->recipe.outline;
    enum pieces_rule rule = command->bridge         ? BRIDGE_PIECES
                            : command->keep_largest ? KEEP_LARGEST
                                                    : REFUSE_PIECES;
    if (command->invert)
        mask_invert(mask);
    return cli->operand_count > 0 ? outline_fitted(outline, board, mask, rule, &cli->err)
                                  : outline_from_mask(outline, board.grid, mask, rule, &cli->err);
}

static bool load_mask(struct gen_command *command, struct board board, struct cli *cli)
{
    struct error *err = &cli->err;
    struct files file = {.paths = &command->mask_path, .count = 1};
    struct bitmap mask = {0};
    if (files_protect(&file, cli) && files_open_next(&file, err) &&
        mask_read(&mask, file.fd, file.name, err) && !lay_mask(command, &mask, board, cli))
        error_locate(err, file.name, 0);
    files_close(&file);
    bitmap_free(&mask);
    return !err->failed;
}

static bool make_outline(struct gen_command *command, struct board board, struct cli *cli)
{
    struct error *err = &cli->err;
    struct recipe *recipe = &command->recipe;
    struct board ground = ground_of(board);
    if (command->mask_path)
        return load_mask(command, board, cli);
    if (recipe->shape)
        return algorithm_check(recipe->algorithm, &ground, true, err) &&
               outline_from_shape(&recipe->outline, board, recipe->shape, err);
    outline_full(&recipe->outline, board);
    return true;
}

struct source *gen_start(struct gen_command *command, struct cli *cli)
{
    struct recipe *recipe = &command->recipe;
    struct error *err = &cli->err;
    if (!settle_floors(command, err) || !check_combination(command, cli))
        return NULL;
    struct board board = {command->grid, command->usual_width, command->usual_height,
                          command->floors};
    if (recipe->algorithm->follows_rules)
        board.width = board.height = CONTEST_SIDE;
    if (!parse_size(&board, cli))
        return NULL;
    board.height *= MAX(board.floors, 1);
    if (!board_check_shape(&board, err))
        return NULL;
    cli_begin_work(cli, !command->quiet);
    if (!recipe->ends)
        recipe->ends = usual_ends(recipe->algorithm, board.grid);
    if (!command->density_given)
        recipe->density = recipe->algorithm->density;
    if (!make_outline(command, board, cli) ||
        !end_options_parse(&command->ends, &recipe->outline.board, &recipe->given_ends, err) ||
        !ends_complete(&recipe->given_ends, &recipe->outline, err) ||
        (!command->seed_given && !draw_seed(&recipe->seed, err)) ||
        !generator_start(&command->generator, recipe, err))
        return NULL;
    command->generator.on_maze = progress_next_maze;
    if (!command->quiet && (!command->seed_given || command->always_tells_seed))
        tell_seed(recipe->seed, cli);
    return &command->generator.source;
}

void gen_free(struct gen_command *command)
{
    generator_free(&command->generator);
    outline_free(&command->recipe.outline);
    free(command->recipe.given_ends.items);
    free(command->ends.given.items);
}
