/* The options of maze-render, which maze shares, and the table of its formats. */
#ifndef COMMANDS_RENDER_COMMAND_H
#define COMMANDS_RENDER_COMMAND_H

#include "jobs.h"

#include "src/book/layout.h"
#include "src/text/looks.h"

struct render_command {
    struct job_plan plan;
    struct layout layout;
    struct text_settings text;
    const char *font_path;
    struct truetype font;
    const struct cli_option *needs_answers; /* one that was given, if any */
};

name_table render_table;

/* Fills the command with the defaults, and returns its options. */
struct option_group render_options(struct render_command *command);
struct option_group picture_options(struct render_command *command);
struct option_group page_options(struct render_command *command);

/* Refuses options that do not go together, and settles the plan. */
bool render_check(struct render_command *command, struct error *err);

/* The part of that which concerns pictures. */
bool picture_check(struct render_command *command, struct error *err);

/* render_check, and then the font and the text. After it, the plan is ready. */
bool render_start(struct render_command *command, struct cli *cli);

void render_free(struct render_command *command);

#endif
