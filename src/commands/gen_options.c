#include "gen_command.h"

#include "format/base/characters.h"
#include "src/gen/room_plan.h"

enum { DEFAULT_WIDTH = 20, DEFAULT_HEIGHT = 10 };

enum {
    OPT_ALGORITHM,
    OPT_GRID,
    OPT_FLOORS,
    OPT_STAIRS,
    OPT_CROSSINGS,
    OPT_SEED,
    OPT_COUNT,
    OPT_FIRST,
    OPT_NAME,
    OPT_QUIET,
    OPT_BRAID,
    OPT_DENSITY,
    OPT_ROOMS,
    OPT_ROOM_SIZE,
    OPT_SHAPE,
    OPT_MASK,
    OPT_INVERT,
    OPT_BRIDGE,
    OPT_KEEP_LARGEST,
    OPT_ENDS,
    OPT_START,
    OPT_GOAL,
};

static const struct cli_option options[] = {
    [OPT_ALGORITHM] = {"algorithm", 'a', "NAME", .help = "how to carve (default backtracker)",
                       .choices = algorithm_table},
    [OPT_GRID] = {"grid", 'g', "NAME", .help = "the shape of the cells (default square)",
                  .choices = grid_table},
    [OPT_FLOORS] = {"floors", 0, "N", .help = "make N floors of squares, each of that size"},
    [OPT_STAIRS] = {"stairs", 0, "PERCENT",
                    .help = "the share of their cells with stairs (default 5)"},
    [OPT_CROSSINGS] = {"crossings", 0, "PERCENT",
                       .help = "the share of a weave's cells that are bridges (10)"},
    [OPT_SEED] = {"seed", 's', "N", .help = "the same seed gives the same maze (default random)"},
    [OPT_COUNT] = {"count", 'n', "N", .help = "make N mazes (default 1)"},
    [OPT_FIRST] = {"first", 0, "K", .help = "begin at maze K of the seed's batch (default 0)"},
    [OPT_NAME] = {"name", 0, "TEXT", .help = "name the mazes"},
    [OPT_QUIET] = {"quiet", 'q', NULL, .help = "do not print the seed or progress"},
    [OPT_BRAID] = {"braid", 0, "PERCENT", .help = "turn this share of the dead ends into loops"},
    [OPT_DENSITY] = {"density", 0, "PERCENT",
                     .help = "the share of wall for obstacles or percolation"},
    [OPT_ROOMS] = {"rooms", 0, "N", .help = "how many a dungeon has (default to suit its size)"},
    [OPT_ROOM_SIZE] = {"room-size", 0, "MIN..MAX", .help = "the length of their sides (likewise)"},
    [OPT_SHAPE] = {"shape", 0, "NAME", .help = "carve inside an outline", .choices = shape_table,
                   .heading = "shapes"},
    [OPT_MASK] = {"mask", 0, "FILE", .help = "carve inside a text, PNG or Netpbm picture"},
    [OPT_INVERT] = {"invert", 0, NULL, .help = "swap the mask's inside and outside"},
    [OPT_BRIDGE] = {"bridge", 0, NULL, .help = "join the mask's pieces by short corridors"},
    [OPT_KEEP_LARGEST] = {"keep-largest", 0, NULL, .help = "drop all but the mask's largest piece"},
    [OPT_ENDS] = {"ends", 0, "NAME", .help = "where to start and finish (default corners)",
                  .choices = ends_table, .heading = "ends"},
    [OPT_START] = {"start", 0, "X,Y[,SIDE]", .help = "start here"},
    [OPT_GOAL] = {"goal", 0, "X,Y[,SIDE]", .help = "finish here; may repeat"},
    {0},
};

static void set_room_size(struct room_plan *plan, const struct given *given)
{
    const char *text = given->value;
    uint64_t least = 0;
    bool ok = scan_number(&text, &least);
    uint64_t most = least;
    if (!ok || (*text && (strncmp(text, "..", 2) != 0 || !parse_number(text + 2, &most))) ||
        least < LEAST_ROOM_SIDE || most < least || most > MAX_SIDE_LENGTH)
        fail(given->err, "--room-size must be N or MIN..MAX, from %d up, not '%.40s'",
             LEAST_ROOM_SIDE, given->value);
    plan->least = (uint32_t)least;
    plan->most = (uint32_t)most;
}

static void set_board_option(struct gen_command *command, const struct given *given)
{
    struct recipe *recipe = &command->recipe;
    switch (given->index) {
    case OPT_GRID:
        command->grid = given_choice(given);
        break;
    case OPT_FLOORS:
        given_small_number(given, 1, MAX_FLOORS, &command->floors);
        break;
    case OPT_STAIRS:
        command->stairs_given = given_small_number(given, 0, 100, &recipe->extras);
        break;
    case OPT_CROSSINGS:
        command->crossings_given = given_small_number(given, 0, 100, &recipe->extras);
        break;
    case OPT_SHAPE:
        recipe->shape = given_choice(given);
        break;
    case OPT_MASK:
        command->mask_path = given->value;
        break;
    case OPT_INVERT:
        command->invert = true;
        break;
    case OPT_BRIDGE:
        command->bridge = true;
        break;
    case OPT_KEEP_LARGEST:
        command->keep_largest = true;
        break;
    }
}

static void set_option(void *settings, const struct given *given)
{
    struct gen_command *command = settings;
    struct recipe *recipe = &command->recipe;
    set_board_option(command, given);
    switch (given->index) {
    case OPT_ALGORITHM:
        recipe->algorithm = given_choice(given);
        break;
    case OPT_SEED:
        command->seed_given = given_number(given, 0, UINT64_MAX, &recipe->seed);
        break;
    case OPT_COUNT:
        given_number(given, 1, UINT64_MAX, &recipe->count);
        break;
    case OPT_FIRST:
        given_number(given, 0, UINT64_MAX, &recipe->first);
        break;
    case OPT_NAME:
        given_text(given, &recipe->name);
        break;
    case OPT_BRAID:
        given_small_number(given, 0, 100, &recipe->braid);
        break;
    case OPT_DENSITY:
        command->density_given = given_small_number(given, 0, 100, &recipe->density);
        break;
    case OPT_ROOMS:
        given_small_number(given, 1, MOST_ROOMS, &recipe->room_plan.count);
        break;
    case OPT_ROOM_SIZE:
        set_room_size(&recipe->room_plan, given);
        break;
    case OPT_ENDS:
        recipe->ends = given_choice(given);
        break;
    case OPT_START:
    case OPT_GOAL:
        end_options_add(&command->ends, given->index == OPT_START ? START : GOAL, given);
        break;
    case OPT_QUIET:
        command->quiet = true;
        break;
    }
}

struct option_group gen_options(struct gen_command *command)
{
    *command = (struct gen_command){.recipe = {.algorithm = algorithm_table(0), .count = 1},
                                    .grid = grid_table(0),
                                    .usual_width = DEFAULT_WIDTH,
                                    .usual_height = DEFAULT_HEIGHT,
                                    .ends.takes_sides = true};
    return (struct option_group){options, set_option, .settings = command};
}
