/* maze-export: writes mazes as data for other software. The formats are in src/export. */
#include "src/cli/input.h"
#include "src/commands/jobs.h"
#include "src/export/export.h"
#include "src/render/render.h"

static const struct program program = {.name = "maze-export",
                                       .operands = "-f FORMAT [FILE...]",
                                       .summary = "Write mazes as data for other software.",
                                       .example = "maze-gen 15 10 | maze-export -o level.tmx",
                                       .trouble = EXIT_FAILURE};

static const struct cli_option options[] = {
    {"format", 'f', "NAME", .help = "what to write (default by -o)", .choices = export_table},
    {"output", 'o', "FILE", .help = "write to FILE; maze-%03d.csv gives a file each"},
    {"solve", 0, NULL, .help = "add a shortest route"},
    {"legend", 0, "LIST", .help = "what tiles are written as: 'wall=#,floor=.'"},
    {"pad", 0, "WxH", .help = "for npy: fill out to so many tiles with wall"},
    {"tiles", 0, NULL, .help = "for jsonl: add the lines of -f text"},
    {"tileset", 0, "FILE", .help = "for Tiled: a PNG of a wall tile, then a floor tile"},
    {"tile-size", 0, "N", .help = "for Tiled: pixels along a tile (default 16)"},
    {0},
};

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct export_settings settings = {0};
    struct job_command command = {.plan = export_plan(&settings),
                                  .other_program = "maze-render",
                                  .other_formats = render_table};
    const struct option_group groups[] = {job_options(&command, options), {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && job_choose_format(&command, &cli.err) &&
        export_prepare(&command.plan, &cli.err) && input_from_operands(&input, &cli))
        jobs_run(&command, &input.source, &cli);
    input_free(&input);
    return cli_finish(&cli);
}
