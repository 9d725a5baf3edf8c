/* The names and help text of the options for drawing, and what a program adds to the engine. */
#include "render_command.h"

#include "src/cli/terminal.h"
#include "src/export/export.h"

static const struct cli_option output_table[] = {
    {"format", 'f', "NAME", .help = "how to draw (default by -o, or ascii)",
     .choices = render_table, .heading = "output"},
    {"output", 'o', "FILE", .help = "write to FILE; maze-%03d.png gives a file each"},
    {"solve", 0, NULL, .help = "show a shortest route"},
    {0},
};

static const struct cli_option picture_table[] = {
    {"style", 0, "NAME", .help = "what to draw (default walls; weave, corridors)",
     .choices = drawing_style_table, .heading = "pictures"},
    {"outline", 0, "NAME", .help = "a shape's edge (default steps; --shape, smooth)",
     .choices = outline_style_table},
    {"cell", 0, "SIZE", .help = "a cell's height: pixels, or as 8mm (default 20)"},
    {"line", 0, "WIDTH", .help = "a wall's width (default a tenth of a cell)"},
    {"dpi", 0, "N", .help = "pixels to the inch of a png (default 300)"},
    {"start-label", 0, "TEXT", .help = "words at the start, such as START"},
    {"goal-label", 0, "TEXT", .help = "words at the goal"},
    {"start-picture", 0, "FILE", .help = "a PNG to show at the start"},
    {"goal-picture", 0, "FILE", .help = "a PNG to show at the goal"},
    {"background", 0, "COLOR", .help = "#rrggbb, a name or none (default white)",
     .heading = "colors"},
    {"wall-color", 0, "COLOR", .help = "for walls and outlines (default black or white)"},
    {"floor-color", 0, "COLOR", .help = "inside the cells (default none; corridors, cream)"},
    {"route-color", 0, "COLOR", .help = "for the route and marks; none drops the marks"},
    {"start-color", 0, "COLOR", .help = "for the start's mark and label"},
    {"goal-color", 0, "COLOR", .help = "for the goal's mark and label"},
    {0},
};

static const struct cli_option page_table[] = {
    {"paper", 0, "SIZE", .help = "a3, a4 (default), a5, letter, legal, or as 6x9in",
     .heading = "pages"},
    {"landscape", 0, NULL, .help = "turn the paper so that it is wider than high"},
    {"margin", 0, "LENGTH", .help = "such as 0.5in or 20mm (default 15mm)"},
    {"bleed", 0, "LENGTH", .help = "run the background past the trim, as 0.125in"},
    {"per-page", 0, "N", .help = "1, 2, 4, 6 or 9 mazes to a page (default 1)"},
    {"sections", 0, NULL, .help = "a new page and a heading for each run of one name"},
    {"font", 0, "FILE", .help = "set all text in this TrueType font, and embed it",
     .heading = "words on a page"},
    {"title", 0, "TEXT", .help = "a title on every page"},
    {"header", 0, "TEXT", .help = "a line above the mazes; may repeat"},
    {"caption", 0, "TEXT", .help = "under each maze, as 'No. {maze}, {steps} steps'"},
    {"footer", 0, "TEXT", .help = "at the foot of each page (default '{page}')"},
    {"answers", 0, NULL, .help = "add an answer key at the back", .heading = "answers"},
    {"answers-only", 0, NULL, .help = "print the key alone"},
    {"answers-title", 0, "TEXT", .help = "the answer key's title (default 'Answers')"},
    {"answers-per-page", 0, "N", .help = "1, 2, 4, 6, 9 or 12"},
    {"gutter", 0, "LENGTH", .help = "widen the inner margin, and end on an even page",
     .heading = "binding"},
    {"single-sided", 0, NULL, .help = "leave the backs blank"},
    {"first-page", 0, "N", .help = "the number of the first page (default 1)"},
    {"first-maze", 0, "N", .help = "the number of the first maze (default 1)"},
    {0},
};

struct option_group render_options(struct render_command *command)
{
    *command = (struct render_command){.job = {.plan = render_plan(&command->renderer),
                                               .default_format = render_table(0),
                                               .other_program = "maze-export",
                                               .other_formats = export_table}};
    return job_options(&command->job, output_table);
}

struct option_group picture_options(struct render_command *command)
{
    return job_options(&command->job, picture_table);
}

struct option_group page_options(struct render_command *command)
{
    return job_options(&command->job, page_table);
}

/* The font and the pictures are inputs, so no output may replace them. */
static bool note_input(void *inputs, const char *path, struct error *err)
{
    return read_set_add(inputs, path, err);
}

bool render_start(struct render_command *command, struct cli *cli)
{
    struct renderer *renderer = &command->renderer;
    renderer->settings.note_input = note_input;
    renderer->settings.inputs = &cli->inputs;
    if (!command->job.path)
        renderer->text.most_columns = terminal_columns(cli->out.handle);
    return job_choose_format(&command->job, &cli->err) &&
           render_prepare(renderer, &command->job.plan, &cli->err);
}

void render_free(struct render_command *command)
{
    renderer_free(&command->renderer);
}
