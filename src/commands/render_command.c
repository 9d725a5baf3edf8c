#include "render_command.h"

#include "src/book/words.h"
#include "src/cli/input.h"
#include "src/cli/terminal.h"
#include "src/export/export.h"

enum {
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_SOLVE,
};

static const struct cli_option options[] = {
    [OPT_FORMAT] = {"format", 'f', "NAME", .help = "how to draw (default by -o, or ascii)",
                    .choices = render_table, .heading = "output"},
    [OPT_OUTPUT] = {"output", 'o', "FILE",
                    .help = "write to FILE; maze-%03d.png gives a file each"},
    [OPT_SOLVE] = {"solve", 0, NULL, .help = "show a shortest route", .needs = HAS_ROUTE},
    {0},
};

static void set_option(void *settings, const struct given *given)
{
    struct render_command *command = settings;
    job_plan_note(&command->plan, given->option);
    switch (given->index) {
    case OPT_FORMAT:
        job_plan_set_format(&command->plan, given);
        break;
    case OPT_OUTPUT:
        job_plan_set_output(&command->plan, given);
        break;
    case OPT_SOLVE:
        command->layout.solves = command->plan.finds_route = true;
        break;
    }
}

struct option_group render_options(struct render_command *command)
{
    *command = (struct render_command){.plan = {.formats = render_table,
                                                .fallback = render_table(0),
                                                .other_program = "maze-export",
                                                .other_formats = export_table},
                                       .layout = layout_default()};
    return (struct option_group){options, set_option, .settings = command};
}

static const void *settings_for_format(const struct render_command *command)
{
    unsigned features = command->plan.format->features;
    if (features & HAS_COLUMNS)
        return &command->text;
    return features & HAS_PAGES ? (const void *)&command->layout : &command->layout.style;
}

bool render_check(struct render_command *command, struct error *err)
{
    if (!job_plan_check(&command->plan, err))
        return false;
    if (command->needs_answers && !command->layout.has_part[ANSWERS])
        return fail(err, "--%s needs --answers", command->needs_answers->name);
    command->plan.settings = settings_for_format(command);
    return picture_check(command, err);
}

static bool load_font(struct render_command *command, struct cli *cli)
{
    struct files file = {.paths = &command->font_path, .count = 1};
    if (files_protect(&file, cli) && files_open_next(&file, &cli->err) &&
        truetype_read(&command->font, file.fd, file.name, &cli->err))
        command->layout.font = &command->font;
    files_close(&file);
    return command->layout.font;
}

bool render_start(struct render_command *command, struct cli *cli)
{
    if (!render_check(command, &cli->err) || (command->font_path && !load_font(command, cli)))
        return false;
    if (!command->plan.path)
        command->text.most_columns = terminal_columns(cli->out.fd);
    return !(command->plan.format->features & HAS_PAGES) ||
           layout_check(&command->layout, &cli->err);
}

void render_free(struct render_command *command)
{
    truetype_free(&command->font);
}
