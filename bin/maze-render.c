/* maze-render: draws mazes as text, as pictures or as a book. The formats are in src/render. */
#include "src/cli/input.h"
#include "src/commands/jobs.h"

static const struct program program = {
    .name = "maze-render",
    .operands = "[FILE...]",
    .summary = "Draw mazes as text, as pictures or as a book.",
    .example = "maze-gen 20 25 -n 12 | maze-render --per-page 2 --answers -o book.pdf",
    .trouble = EXIT_FAILURE};

int main(int argc, char **argv)
{
    struct cli cli;
    struct input input = {0};
    struct renderer renderer;
    struct job_command render = render_command(&renderer);
    const struct option_group groups[] = {{render_output_options, .values = &render},
                                          {render_setting_table, &renderer, &render.job},
                                          {0}};
    if (cli_start(&cli, &program, groups, argc, argv) && render_start(&render, &cli) &&
        input_from_operands(&input, &cli))
        jobs_run(&render, &input.source, &cli);
    input_free(&input);
    renderer_free(&renderer);
    return cli_finish(&cli);
}
