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

static const struct setting options[] = {
    {"format", "NAME", "what to write (default by -o)", SETTING_OTHER, .choices = export_table,
     .parse = parse_format, .letter = 'f'},
    {"output", "FILE", "write to FILE; maze-%03d.csv gives a file each", SETTING_OTHER,
     .parse = parse_output, .letter = 'o'},
    {0},
};

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct export_settings settings = {0};
    struct job_command command = {.job = export_job(&settings),
                                  .other_program = "maze-render",
                                  .other_formats = render_table};
    const struct option_group groups[] = {
        {options, .values = &command}, {command.job.table, &settings, &command.job}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && job_choose_format(&command, &cli.err) &&
        export_prepare(&command.job, &cli.err) && input_from_operands(&input, &cli))
        jobs_run(&command, &input.source, &cli);
    input_free(&input);
    return cli_finish(&cli);
}
