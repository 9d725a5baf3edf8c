#include "gen_command.h"

#include "seed.h"

#include "src/cli/progress.h"

#include <ctype.h>

static const struct cli_option options[] = {
    {"algorithm", 'a', "NAME", .help = "how to carve (default backtracker)",
     .choices = algorithm_table},
    {"level", 0, "N", .help = "how hard a puzzle is, from 1 to 6 (default 3)"},
    {"grid", 'g', "NAME", .help = "the shape of the cells (default square)", .choices = grid_table},
    {"floors", 0, "N", .help = "make N floors of squares, each of that size"},
    {"stairs", 0, "PERCENT", .help = "the share of their cells with stairs (default 5)"},
    {"crossings", 0, "PERCENT", .help = "the share of a weave's cells over a tunnel (10)"},
    {"seed", 's', "N", .help = "the same seed gives the same maze (default random)"},
    {"count", 'n', "N", .help = "make N mazes (default 1)"},
    {"first", 0, "K", .help = "begin at maze K of the seed's batch (default 0)"},
    {"name", 0, "TEXT", .help = "name the mazes"},
    {"quiet", 'q', NULL, .help = "do not print the seed or progress"},
    {"braid", 0, "PERCENT", .help = "turn this share of the dead ends into loops"},
    {"density", 0, "PERCENT", .help = "the share of wall for obstacles or percolation"},
    {"rooms", 0, "N", .help = "how many a dungeon has (default to suit its size)"},
    {"room-size", 0, "MIN..MAX", .help = "the length of a room's sides"},
    {"shape", 0, "NAME", .help = "carve inside an outline", .choices = shape_table,
     .heading = "shapes"},
    {"mask", 0, "FILE", .help = "carve inside a text, PNG or Netpbm picture"},
    {"reveal", 0, "FILE", .help = "make a puzzle whose route draws such a picture"},
    {"silhouette", 0, NULL, .help = "use all that the picture's outline encloses"},
    {"invert", 0, NULL, .help = "swap the picture's inside and outside"},
    {"bridge", 0, NULL, .help = "join the mask's pieces by short corridors"},
    {"keep-largest", 0, NULL, .help = "drop all but the picture's largest piece"},
    {"ends", 0, "NAME", .help = "where to start and finish (default corners)",
     .choices = ends_table, .heading = "ends"},
    {"start", 0, "X,Y[,SIDE]", .help = "start here"},
    {"goal", 0, "X,Y[,SIDE]", .help = "finish here; may repeat"},
    {0},
};

/* Takes the options that have no row in generator_settings. */
static void set_option(void *settings, const struct given *given)
{
    struct gen_command *command = settings;
    if (option_is(given, "seed"))
        command->seed_given = given_number(given, 0, UINT64_MAX, &command->options.seed);
    else if (option_is(given, "count"))
        given_number(given, 1, UINT64_MAX, &command->recipe.count);
    else if (option_is(given, "quiet"))
        command->quiet = true;
    else
        end_options_add(&command->ends, option_is(given, "start") ? START : GOAL, given);
}

struct option_group gen_options(struct gen_command *command)
{
    *command = (struct gen_command){.ends.takes_sides = true};
    return (struct option_group){options, set_option, command, generator_settings,
                                 &command->options};
}

/* The operands are RINGS, WIDTH HEIGHT, WIDTHxHEIGHT or nothing. */
static bool read_size(struct maze_options *size, struct cli *cli)
{
    struct error *err = &cli->err;
    char **words = cli->operands;
    int count = cli->operand_count;
    if (count == 0)
        return true;
    if (options_take_rings(size))
        return count == 1 ? side_length_parse(words[0], "RINGS", &size->height, err)
                          : fail(err, "a polar maze takes one number, its rings");
    const char *height = count == 2 ? words[1] : NULL;
    char *times = strpbrk(words[0], "xX");
    if (count == 1 && times && isdigit((unsigned char)*words[0])) {
        *times = '\0';
        height = times + 1;
    }
    if (!side_length_parse(words[0], "WIDTH", &size->width, err))
        return false;
    if (!height)
        return fail(err, "give WIDTH and HEIGHT, not %d number%s", count, plural((uint64_t)count));
    return side_length_parse(height, "HEIGHT", &size->height, err);
}

struct source *gen_start(struct gen_command *command, struct cli *cli)
{
    struct maze_options *settings = &command->options;
    struct error *err = &cli->err;
    struct given_ends ends = end_options_result(&command->ends);
    settings->start = ends.start;
    settings->goals = ends.goals;
    settings->goal_count = ends.goal_count;
    if (!read_size(settings, cli) || !recipe_settle(&command->recipe, settings, err))
        return NULL;

    cli_begin_work(cli, !command->quiet);
    const char *picture = settings->mask ? settings->mask : settings->reveal;
    if (picture && !read_set_add(&cli->inputs, picture, err))
        return NULL;
    if (!command->seed_given && !draw_seed(&settings->seed, err))
        return NULL;
    if (!recipe_make_outline(&command->recipe, err) ||
        !generator_start(&command->generator, &command->recipe, err))
        return NULL;
    command->generator.on_maze = progress_next_maze;
    if (!command->quiet && (!command->seed_given || command->always_tells_seed))
        tell_seed(settings->seed, cli);
    return &command->generator.source;
}

void gen_free(struct gen_command *command)
{
    generator_free(&command->generator);
    recipe_free(&command->recipe);
    free(command->ends.goals.items);
}
