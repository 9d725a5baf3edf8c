#include "src/cli/input.h"
#include "src/cli/progress.h"
#include "src/commands/end_options.h"
#include "src/commands/seed.h"
#include "src/edit/editor.h"
#include "src/edit/turn.h"

#include <inttypes.h>

static const struct program program = {
    .name = "maze-edit",
    .operands = "[FILE...]",
    .summary = "Change every maze of a stream. The changes are made in the order listed here.",
    .example = "maze-gen 9 9 | maze-edit --rotate 90 --ends anywhere --copies 3",
    .trouble = EXIT_FAILURE};

struct named_turn {
    struct named id;
    unsigned turn;
};

static const void *rotation_table(size_t index)
{
    static const struct named_turn turns[] = {{{"90", "clockwise"}, QUARTER_TURN},
                                              {{"180", "upside down"}, HALF_TURN},
                                              {{"270", "anticlockwise"}, THREE_QUARTER_TURN}};
    return index < COUNT_OF(turns) ? &turns[index] : NULL;
}

static const void *flip_table(size_t index)
{
    static const struct named_turn turns[] = {{{"horizontal", "left for right"}, MIRROR_X},
                                              {{"vertical", "top for bottom"}, MIRROR_Y}};
    return index < COUNT_OF(turns) ? &turns[index] : NULL;
}

enum { MOST_TILES_WIDE = 1000 };

enum {
    OPT_ROTATE,
    OPT_FLIP,
    OPT_BRAID,
    OPT_ENDS,
    OPT_START,
    OPT_GOAL,
    OPT_SPARSE,
    OPT_MIRROR,
    OPT_TO_TILES,
    OPT_CORRIDOR,
    OPT_WALL,
    OPT_COPIES,
    OPT_SEED,
    OPT_FIRST,
    OPT_QUIET,
};

static const struct cli_option options[] = {
    [OPT_ROTATE] = {"rotate", 0, "DEGREES", .help = "turn it", .choices = rotation_table,
                    .heading = "changes"},
    [OPT_FLIP] = {"flip", 0, "NAME", .help = "reflect it", .choices = flip_table},
    [OPT_BRAID] = {"braid", 0, "PERCENT", .help = "turn this share of the dead ends into loops"},
    [OPT_ENDS] = {"ends", 0, "NAME", .help = "choose a new start and goal", .choices = ends_table},
    [OPT_START] = {"start", 0, "X,Y[,SIDE]", .help = "start here"},
    [OPT_GOAL] = {"goal", 0, "X,Y[,SIDE]", .help = "finish here; may repeat"},
    [OPT_SPARSE] = {"sparse", 0, "PERCENT",
                    .help = "fill in this share of the cells, from dead ends"},
    [OPT_MIRROR] = {"mirror", 0, NULL, .help = "join it to its reflection, for two players"},
    [OPT_TO_TILES] = {"to-tiles", 0, NULL, .help = "make a cell of each tile of floor"},
    [OPT_CORRIDOR] = {"corridor", 0, "N", .help = "with corridors N tiles wide (default 1)"},
    [OPT_WALL] = {"wall", 0, "N", .help = "and walls N tiles thick (default 1)"},
    [OPT_COPIES] = {"copies", 0, "N", .help = "write each maze N times, each with its own draws",
                    .heading = "draws"},
    [OPT_SEED] = {"seed", 's', "N",
                  .help = "the same seed gives the same changes (default random)"},
    [OPT_FIRST] = {"first", 0, "K", .help = "count the mazes written from K (default 0)"},
    [OPT_QUIET] = {"quiet", 'q', NULL, .help = "do not print the seed or progress"},
    {0},
};

struct command {
    struct edits edits;
    const struct named_turn *rotation, *flip;
    struct end_options ends;
    uint64_t copies, seed, index;
    bool seed_given, widths_given, quiet;
};

static void set_option(void *settings, const struct given *given)
{
    struct command *command = settings;
    struct edits *edits = &command->edits;
    switch (given->index) {
    case OPT_ROTATE:
        command->rotation = given_choice(given);
        break;
    case OPT_FLIP:
        command->flip = given_choice(given);
        break;
    case OPT_BRAID:
    case OPT_SPARSE:
        given_small_number(given, 0, 100,
                           given->index == OPT_BRAID ? &edits->braid : &edits->sparse);
        break;
    case OPT_ENDS:
        edits->ends = given_choice(given);
        break;
    case OPT_START:
    case OPT_GOAL:
        end_options_add(&command->ends, given->index == OPT_START ? START : GOAL, given);
        break;
    case OPT_MIRROR:
        edits->mirror = true;
        break;
    case OPT_TO_TILES:
        edits->to_tiles = true;
        break;
    case OPT_CORRIDOR:
    case OPT_WALL:
        command->widths_given = given_small_number(
            given, 1, MOST_TILES_WIDE,
            given->index == OPT_WALL ? &edits->widths.wall : &edits->widths.corridor);
        break;
    case OPT_COPIES:
        given_number(given, 1, UINT64_MAX, &command->copies);
        break;
    case OPT_SEED:
        command->seed_given = given_number(given, 0, UINT64_MAX, &command->seed);
        break;
    case OPT_FIRST:
        given_number(given, 0, UINT64_MAX, &command->index);
        break;
    case OPT_QUIET:
        command->quiet = true;
        break;
    }
}

static bool parse_ends(const void *context, const struct board *board, end_list *ends,
                       struct error *err)
{
    return end_options_parse(context, board, ends, err);
}

static bool settle(struct command *command, struct error *err)
{
    struct edits *edits = &command->edits;
    edits->turn = (command->rotation ? command->rotation->turn : 0) ^
                  (command->flip ? command->flip->turn : 0);
    edits->given_ends = command->ends.given.count > 0 ? parse_ends : NULL;
    edits->context = &command->ends;
    if (edits->ends && edits->given_ends)
        return fail(err, "give --ends, or --start and --goal, not both");
    return edits->to_tiles || !command->widths_given ||
           fail(err, "--corridor and --wall need --to-tiles");
}

static void edit_all(struct command *command, struct source *source, struct cli *cli)
{
    if (command->quiet)
        progress_stop();
    if (edits_draw(&command->edits) && !command->seed_given &&
        draw_seed(&command->seed, &cli->err) && !command->quiet)
        tell_seed(command->seed, cli);
    struct maze original = {0};
    struct editor editor = {0};
    bool has_indices_left = true;
    while (source->next_maze(source) && maze_load(&original, source)) {
        if (!has_indices_left || command->copies - 1 > UINT64_MAX - command->index)
            SOURCE_FAIL(source, "--first and --copies run past the last index, %" PRIu64,
                        UINT64_MAX);
        for (uint64_t copy = 0; copy < command->copies && !cli->err.failed; copy++) {
            struct rng rng = rng_for_maze(command->seed, command->index++);
            if (editor_run(&editor, &command->edits, &original, rng, &cli->err))
                put_record(&editor.maze, &cli->out);
            else
                source_locate(source);
        }
        has_indices_left = command->index != 0;
    }
    maze_release(&original);
    editor_free(&editor);
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct command command = {.edits.widths = {1, 1}, .ends.takes_sides = true, .copies = 1};
    const struct option_group groups[] = {{options, set_option, .settings = &command}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && settle(&command, &cli.err) &&
        input_from_operands(&input, &cli))
        edit_all(&command, &input.source, &cli);
    free(command.ends.given.items);
    input_free(&input);
    return cli_finish(&cli);
}
