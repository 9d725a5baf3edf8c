#include "format/writer.h"
#include "src/commands/gen_command.h"
#include "src/commands/jobs.h"
#include "src/export/export.h"

static const struct program program = {
    .name = "maze-gen",
    .operands = GEN_OPERANDS,
    .summary = "Generate mazes as maze1 text, 20 by 10 unless told otherwise.",
    .example = "maze-gen 15 10 --seed 42 | maze-render",
    .trouble = EXIT_FAILURE};

static const struct setting options[] = {
    {"output", "FILE", "write to FILE; maze-%03d.maze gives a file each", SETTING_OTHER,
     .parse = parse_output, .letter = 'o', .heading = "output"},
    {0},
};

static bool always_streams(const struct header *header)
{
    (void)header;
    return true;
}

static void write_record(struct job *job)
{
    source_write(job->source, job->out);
}

static const struct file_format maze1 = {
    .id = {"maze1", ""}, .streams = always_streams, .write = write_record};

/* Whoever asks for maze.png wants a picture, and not maze1 text under that name. */
static bool check_extension(const char *path, struct error *err)
{
    const struct file_format *drawn = format_for_path(render_table, path);
    const struct file_format *format = drawn ? drawn : format_for_path(export_table, path);
    if (!format || strcmp(format->extension, "txt") == 0)
        return true;
    return fail(err, "maze-gen writes maze1 text, not %s: pipe it to %s -o FILE", format->id.name,
                drawn ? "maze-render" : "maze-export");
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct gen_command gen = {0};
    struct job_command job = {.job.format = &maze1};
    const struct option_group groups[] = {GEN_GROUPS(gen), {options, .values = &job}, {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && check_extension(job.path, &cli.err)) {
        struct source *mazes = gen_start(&gen, &cli);
        if (mazes)
            jobs_run(&job, mazes, &cli);
    }
    gen_free(&gen);
    return cli_finish(&cli);
}
