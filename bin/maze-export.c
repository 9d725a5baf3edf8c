#include "format/base/characters.h"
#include "src/cli/input.h"
#include "src/commands/render_command.h"
#include "src/export/export.h"

static const struct program program = {.name = "maze-export",
                                       .operands = "-f FORMAT [FILE...]",
                                       .summary = "Write mazes as data for other software.",
                                       .example = "maze-gen 15 10 | maze-export -o level.tmx",
                                       .trouble = EXIT_FAILURE};

enum {
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_SOLVE,
    OPT_LEGEND,
    OPT_PAD,
    OPT_TILES,
    OPT_TILESET,
    OPT_TILE_SIZE
};

static const struct cli_option options[] = {
    [OPT_FORMAT] = {"format", 'f', "NAME", .help = "what to write (default by -o)",
                    .choices = export_table},
    [OPT_OUTPUT] = {"output", 'o', "FILE",
                    .help = "write to FILE; maze-%03d.csv gives a file each"},
    [OPT_SOLVE] = {"solve", 0, NULL, .help = "add a shortest route", .needs = HAS_ROUTE},
    [OPT_LEGEND] = {"legend", 0, "LIST", .help = "what tiles are written as: 'wall=#,floor=.'",
                    .needs = HAS_LEGEND},
    [OPT_PAD] = {"pad", 0, "WxH", .help = "for npy: fill out to so many tiles with wall",
                 .needs = HAS_PADDING},
    [OPT_TILES] = {"tiles", 0, NULL, .help = "for jsonl: add the lines of -f text",
                   .needs = HAS_OPTIONAL_TILES},
    [OPT_TILESET] = {"tileset", 0, "FILE",
                     .help = "for tmx: a PNG of a wall tile, then a floor tile",
                     .needs = HAS_TILESET},
    [OPT_TILE_SIZE] = {"tile-size", 0, "N", .help = "for tmx: pixels along a tile (default 16)",
                       .needs = HAS_TILESET},
    {0},
};

struct command {
    struct job_plan plan;
    struct export_settings settings;
};

static void set_pad(struct spot *pad, const struct given *given)
{
    const char *text = given->value;
    uint64_t width = 0;
    uint64_t height = 0;
    if (!scan_number(&text, &width) || *text++ != 'x' || !parse_number(text, &height) ||
        MIN(width, height) == 0 || MAX(width, height) > MAX_SIDE_LENGTH ||
        width * height > MAX_CELLS)
        fail(given->err,
             "--pad must be a width and a height such as 21x21, of up to %d tiles, not '%.40s'",
             MAX_CELLS, given->value);
    *pad = (struct spot){(int32_t)width, (int32_t)height};
}

static void set_option(void *settings, const struct given *given)
{
    struct command *command = settings;
    const char *legend = NULL;
    job_plan_note(&command->plan, given->option);
    switch (given->index) {
    case OPT_FORMAT:
        job_plan_set_format(&command->plan, given);
        break;
    case OPT_OUTPUT:
        job_plan_set_output(&command->plan, given);
        break;
    case OPT_SOLVE:
        command->settings.solves = command->plan.finds_route = true;
        break;
    case OPT_LEGEND:
        if (given_text(given, &legend))
            legend_parse(&command->settings.legend, legend, given->err);
        break;
    case OPT_PAD:
        set_pad(&command->settings.pad, given);
        break;
    case OPT_TILES:
        command->settings.adds_tiles = true;
        break;
    case OPT_TILESET:
        given_text(given, &command->settings.tileset);
        break;
    case OPT_TILE_SIZE:
        given_small_number(given, 1, MAX_TILE_SIZE, &command->settings.tile_size);
        break;
    }
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct command command = {{.formats = export_table,
                               .settings = &command.settings,
                               .other_program = "maze-render",
                               .other_formats = render_table},
                              {.tile_size = DEFAULT_TILE_SIZE}};
    const struct option_group groups[] = {{options, set_option, .settings = &command}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && job_plan_check(&command.plan, &cli.err) &&
        input_from_operands(&input, &cli))
        jobs_run(&command.plan, &input.source, &cli);
    input_free(&input);
    return cli_finish(&cli);
}
