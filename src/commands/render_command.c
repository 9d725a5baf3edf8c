/* What a program adds to the engine for drawing: the options -f and -o, and the terminal. */
#include "jobs.h"

#include "src/cli/terminal.h"
#include "src/export/export.h"

const struct setting render_output_options[] = {
    {"format", "NAME", "how to draw (default by -o, or ascii)", SETTING_OTHER,
     .choices = render_table, .parse = parse_format, .letter = 'f', .heading = "output"},
    {"output", "FILE", "write to FILE; maze-%03d.png gives a file each", SETTING_OTHER,
     .parse = parse_output, .letter = 'o'},
    {0},
};

struct job_command render_command(struct renderer *renderer)
{
    return (struct job_command){.job = render_job(renderer),
                                .default_format = render_table(0),
                                .other_program = "maze-export",
                                .other_formats = export_table};
}

/* The font and the pictures are inputs, so no output may replace them. */
static bool note_input(void *inputs, const char *path, struct error *err)
{
    return read_set_add(inputs, path, err);
}

bool render_start(struct job_command *command, struct cli *cli)
{
    struct renderer *renderer = command->job.values;
    renderer->note_input = note_input;
    renderer->inputs = &cli->inputs;
    if (!command->path)
        renderer->text.most_columns = terminal_columns(cli->out.handle);
    return job_choose_format(command, &cli->err) && render_prepare(&command->job, &cli->err);
}
