#include "recipe.h"

#include "format/base/characters.h"

#include <inttypes.h>

enum { USUAL_WIDTH = 20, USUAL_HEIGHT = 10, LEAST_SIDE = 2 };
enum { USUAL_CROSSINGS = 10, USUAL_STAIRS = 5 };

const struct ends_rule algorithm_ends = {.id = {"own", ""}, .needs_maze = true};

static bool check_room_size(uint64_t least, uint64_t most, const char *word, struct error *err)
{
    return (least >= LEAST_ROOM_SIDE && least <= most && most <= MAX_SIDE_LENGTH) ||
           fail(err, SETTING("room-size") " must be N or MIN..MAX, from %d up, not '%.40s'",
                LEAST_ROOM_SIDE, word);
}

static bool parse_room_size(const struct setting *setting, void *values, const char *word,
                            struct error *err)
{
    (void)setting;
    const char *rest = word;
    uint64_t least = 0;
    bool is_readable = scan_number(&rest, &least);
    uint64_t most = least;
    if (*rest)
        is_readable &= strncmp(rest, "..", 2) == 0 && parse_number(rest + 2, &most);
    struct maze_options *options = values;
    options->room_size_min = (int)MIN(least, MAX_SIDE_LENGTH);
    options->room_size_max = (int)MIN(most, MAX_SIDE_LENGTH);
    return check_room_size(is_readable ? least : 0, most, word, err);
}

#define FIELD(name) .offset = offsetof(struct maze_options, name)

const struct setting generator_settings[] = {
    {"width", NULL, NULL, SETTING_NUMBER, FIELD(width), LEAST_SIDE, MAX_SIDE_LENGTH},
    {"height", NULL, NULL, SETTING_NUMBER, FIELD(height), LEAST_SIDE, MAX_SIDE_LENGTH},
    {"algorithm", "NAME", "how to carve (default backtracker)", SETTING_NAME, FIELD(algorithm),
     .choices = algorithm_table, .letter = 'a'},
    {"level", "N", "how hard a puzzle is, from 1 to 6 (default 3)", SETTING_NUMBER, FIELD(level),
     EASIEST_LEVEL, HARDEST_LEVEL},
    {"grid", "NAME", "the shape of the cells (default square)", SETTING_NAME, FIELD(grid),
     .choices = grid_table, .letter = 'g'},
    {"floors", "N", "make N floors of squares, each of that size", SETTING_NUMBER, FIELD(floors), 1,
     MAX_FLOORS},
    {"stairs", "PERCENT", "the share of their cells with stairs (default 5)", SETTING_NUMBER,
     FIELD(stairs), 0, 100},
    {"crossings", "PERCENT", "the share of a weave's cells over a tunnel (10)", SETTING_NUMBER,
     FIELD(crossings), 0, 100},
    {"first", "K", "begin at maze K of the seed's batch (default 0)", SETTING_WIDE_NUMBER,
     FIELD(first)},
    {"name", "TEXT", "name the mazes", SETTING_TEXT, FIELD(name)},
    {"braid", "PERCENT", "turn this share of the dead ends into loops", SETTING_NUMBER,
     FIELD(braid), 0, 100},
    {"density", "PERCENT", "the share of wall for obstacles or percolation", SETTING_NUMBER,
     FIELD(density), 0, 100},
    {"rooms", "N", "how many a dungeon has (default to suit its size)", SETTING_NUMBER,
     FIELD(rooms), 1, MOST_ROOMS},
    {"room-size", "MIN..MAX", "the length of a room's sides", SETTING_OTHER,
     .parse = parse_room_size},
    {"shape", "NAME", "carve inside an outline", SETTING_NAME, FIELD(shape), .choices = shape_table,
     .heading = "shapes"},
    {"mask", "FILE", "carve inside a text, PNG or Netpbm picture", SETTING_PATH, FIELD(mask)},
    {"reveal", "FILE", "make a puzzle whose route draws such a picture", SETTING_PATH,
     FIELD(reveal)},
    {"silhouette", NULL, "use all that the picture's outline encloses", SETTING_FLAG,
     FIELD(silhouette)},
    {"invert", NULL, "swap the picture's inside and outside", SETTING_FLAG, FIELD(invert)},
    {"bridge", NULL, "join the mask's pieces by short corridors", SETTING_FLAG, FIELD(bridge)},
    {"keep-largest", NULL, "drop all but the picture's largest piece", SETTING_FLAG,
     FIELD(keep_largest)},
    {"ends", "NAME", "where to start and finish (default corners)", SETTING_NAME, FIELD(ends),
     .choices = ends_table, .heading = "ends"},
    {0},
};

bool side_length_parse(const char *word, const char *what, int *length, struct error *err)
{
    uint64_t value = 0;
    if (!parse_number(word, &value) || value < LEAST_SIDE || value > MAX_SIDE_LENGTH)
        return fail(err, "%s must be a whole number from %d to %d, not '%.40s'", what, LEAST_SIDE,
                    MAX_SIDE_LENGTH, word);
    *length = (int)value;
    return true;
}

/* The row with a name that has been checked, or the table's first row if there is no name. */
static const void *row_or_first(name_table *table, const char *name)
{
    return name ? names_look_up(table, name) : table(0);
}

bool options_take_rings(const struct maze_options *options)
{
    const struct grid *grid = row_or_first(grid_table, options->grid);
    return grid && grid->has_rings;
}

struct board base_board(struct board board)
{
    const struct grid *base = board.grid->base;
    return base ? board_of(base, board.width, (uint32_t)floor_height(&board)) : board;
}

static uint32_t usual_hidden_percent(const struct grid *grid)
{
    return grid->has_floors ? USUAL_STAIRS : USUAL_CROSSINGS;
}

static const struct ends_rule *usual_ends(const struct recipe *recipe)
{
    if (recipe->algorithm->has_own_ends || recipe->reveals)
        return &algorithm_ends;
    return recipe->algorithm->may_have_no_route ? ends_anywhere
                                                : ends_default(recipe->outline.board.grid);
}

/* Sets the grid and the floors. A number of floors implies that grid, but one floor is squares. */
static bool settle_grid(struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    struct board *board = &recipe->outline.board;
    const struct grid *grid = row_or_first(grid_table, options->grid);
    if (options->floors && !grid->is_plain && !grid->has_floors)
        return fail(err, SETTING("floors") " needs squares, not %s", grid->id.name);
    if (grid->has_floors && !options->floors)
        return fail(err, "give " SETTING("floors") " N");
    if (options->floors)
        grid = options->floors > 1 ? &grid_floors : &grid_square;
    if (options->stairs && !grid->has_floors)
        return fail(err, SETTING("stairs") " needs " SETTING("floors") " 2 or more");
    if (options->crossings && !grid->has_tunnels)
        return fail(err, SETTING("crossings") " needs " SHORT_SETTING("grid") " weave");
    *board = (struct board){grid, .floors = grid->has_floors ? (uint32_t)options->floors : 0};
    recipe->hidden_percent = number_or(grid->has_floors ? options->stairs : options->crossings,
                                       usual_hidden_percent(grid));
    return true;
}

static bool check_mask_and_shape(const struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    const struct grid *grid = recipe->outline.board.grid;
    bool has_mask = options->mask || options->mask_bytes;
    if (options->mask && options->mask_bytes)
        return fail(err, "give " SETTING("mask") " or " SETTING("mask-bytes") ", not both");
    if (has_mask && options->shape)
        return fail(err, "give " SETTING("mask") " or " SETTING("shape") ", not both");
    const char *mask_setting = options->invert         ? "invert"
                               : options->silhouette   ? "silhouette"
                               : options->bridge       ? "bridge"
                               : options->keep_largest ? "keep-largest"
                               : options->mask_size    ? "mask-size"
                                                       : NULL;
    if (mask_setting && !has_mask && !recipe->reveals)
        return fail(err, SETTING("%s") " needs " SETTING("mask"), mask_setting);
    if (options->bridge && options->keep_largest)
        return fail(err, "give " SETTING("bridge") " or " SETTING("keep-largest") ", not both");
    if (grid->refuses_shapes && (has_mask || options->shape))
        return fail(err, "a %s maze takes no " SETTING("mask") " or " SETTING("shape"),
                    grid->id.name);
    return true;
}

static bool check_reveal(const struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    const struct grid *grid = recipe->outline.board.grid;
    if (options->reveal_size && !options->reveal_bytes)
        return fail(err, SETTING("reveal-size") " needs " SETTING("reveal-bytes"));
    if (!recipe->reveals)
        return true;
    if (options->reveal && options->reveal_bytes)
        return fail(err, "give " SETTING("reveal") " or " SETTING("reveal-bytes") ", not both");
    if (!recipe->algorithm->is_puzzle)
        return fail(err, SETTING("reveal") " needs " SHORT_SETTING("algorithm") " puzzle");
    if (!grid->is_plain)
        return fail(err,
                    SETTING("reveal") " builds its route from blocks of four squares, so it "
                                      "cannot make a %s maze",
                    grid->id.name);
    if (options->mask || options->mask_bytes || options->shape)
        return fail(err, "%s fills a whole rectangle, so it takes no %s or %s", SETTING("reveal"),
                    SETTING("mask"), SETTING("shape"));
    if (options->ends || has_given_ends(GIVEN_ENDS_OF(options)))
        return fail(err, SETTING("reveal") " puts the ends where the picture needs them");
    if (number_or(options->braid, 0) > 0)
        return fail(err, "%s would give short cuts through the picture of %s", SETTING("braid"),
                    SETTING("reveal"));
    return true;
}

static bool settle_rooms(struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    int least = options->room_size_min;
    int most = options->room_size_max;
    recipe->room_plan =
        (struct room_plan){(uint32_t)options->rooms, (uint32_t)least, (uint32_t)most};
    if ((options->rooms || least || most) && !recipe->algorithm->makes_rooms)
        return fail(err, "%s and %s need %s dungeon", SETTING("rooms"), SETTING("room-size"),
                    SHORT_SETTING("algorithm"));
    /* A limit that was not given will take a default that suits the other. */
    least = least ? least : LEAST_ROOM_SIDE;
    most = most ? most : least;
    char range[32];
    snprintf(range, sizeof range, "%d..%d", least, most);
    return check_room_size((uint64_t)least, (uint64_t)most, range, err);
}

static bool settle_algorithm(struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    const struct algorithm *algorithm = recipe->algorithm;
    recipe->braid = number_or(options->braid, 0);
    recipe->density = number_or(options->density, algorithm->density);
    recipe->ends = options->ends ? names_look_up(ends_table, options->ends) : usual_ends(recipe);
    recipe->level = number_or(options->level, USUAL_LEVEL);
    if (options->level && !algorithm->is_puzzle)
        return fail(err, SETTING("level") " needs " SHORT_SETTING("algorithm") " puzzle");
    struct given_ends given = GIVEN_ENDS_OF(options);
    if (options->density && !algorithm->has_density)
        return fail(err, SETTING("density") " does not apply to %s, only to obstacles, percolation",
                    algorithm->id.name);
    if (algorithm->follows_rules && (recipe->braid || options->ends || has_given_ends(given)))
        return fail(err, "the rules of %s leave no choice of ends or braiding", algorithm->id.name);
    return settle_rooms(recipe, err) && given_ends_check(given, options->ends, err);
}

static bool settle_size(struct recipe *recipe, struct error *err)
{
    const struct maze_options *options = recipe->options;
    struct board *board = &recipe->outline.board;
    if (board->grid->has_rings && options->width)
        return fail(err, "a %s maze takes one number, its rings: give only a height",
                    board->grid->id.name);
    if (!board->grid->has_rings && !options->width != !options->height)
        return fail(err, "give both a width and a height, or neither");

    struct spot usual =
        recipe->usual_size.x ? recipe->usual_size : (struct spot){USUAL_WIDTH, USUAL_HEIGHT};
    if (recipe->algorithm->usual_side)
        usual.x = usual.y = recipe->algorithm->usual_side;
    board->height = number_or(options->height, (uint32_t)usual.y);
    board->width = board->grid->has_rings ? board->grid->width_for(board->height)
                                          : number_or(options->width, (uint32_t)usual.x);
    board->height *= MAX(board->floors, 1);
    return board_check_shape(board, err);
}

bool recipe_settle(struct recipe *recipe, const struct maze_options *options, struct error *err)
{
    if (!settings_check(generator_settings, options, err) ||
        !reserved_check(options->reserved, sizeof options->reserved, err) ||
        !reserved_check(options->reserved_flags, sizeof options->reserved_flags, err))
        return false;
    recipe->options = options;
    recipe->count = MAX(recipe->count, 1);
    recipe->reveals = options->reveal || options->reveal_bytes;
    bool implies_puzzle = !options->algorithm && (recipe->reveals || options->level);
    recipe->algorithm =
        row_or_first(algorithm_table, implies_puzzle ? "puzzle" : options->algorithm);
    recipe->shape = options->shape ? names_look_up(shape_table, options->shape) : NULL;
    if (recipe->count - 1 > UINT64_MAX - options->first)
        return fail(err,
                    SETTING("first") " and " SETTING("count") " run past the last index, %" PRIu64,
                    UINT64_MAX);
    return settle_grid(recipe, err) && check_reveal(recipe, err) &&
           check_mask_and_shape(recipe, err) && settle_algorithm(recipe, err) &&
           settle_size(recipe, err);
}

/* Keys at their defaults are left out, apart from the algorithm and the seed. */
bool recipe_add_keys(const struct recipe *recipe, uint64_t index, struct header *header,
                     struct error *err)
{
    const struct grid *grid = header->board.grid;
    header_add_key(header, "algorithm", recipe->algorithm->id.name, err);
    header_add_number(header, "seed", recipe->options->seed, err);
    if (index > 0)
        header_add_number(header, "index", index, err);
    if (recipe->braid > 0)
        header_add_number(header, "braid", recipe->braid, err);
    if (recipe->shape)
        header_add_key(header, "shape", recipe->shape->id.name, err);
    if (recipe->ends != usual_ends(recipe))
        header_add_key(header, "ends", recipe->ends->id.name, err);
    if (recipe->density != recipe->algorithm->density)
        header_add_number(header, "density", recipe->density, err);
    if (recipe->hidden_percent != usual_hidden_percent(grid))
        header_add_number(header, grid->has_floors ? "stairs" : "crossings", recipe->hidden_percent,
                          err);
    if (recipe->algorithm->is_puzzle)
        header_add_number(header, "level", recipe->level, err);
    if (recipe->reveals)
        header_add_number(header, "reveal", 1, err);
    header_add_room_plan(header, &recipe->room_plan, err);
    return !err->failed;
}

void recipe_free(struct recipe *recipe)
{
    outline_free(&recipe->outline);
    outline_free(&recipe->hidden_picture.blocks);
    bitmap_free(&recipe->hidden_picture.ink);
    free(recipe->given_ends.items);
}
