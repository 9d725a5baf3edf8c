/* The options for drawing, which maze-render and maze share. Their rules are in src/render. */
#ifndef COMMANDS_RENDER_COMMAND_H
#define COMMANDS_RENDER_COMMAND_H

#include "jobs.h"

#include "src/render/render.h"

struct render_command {
    struct job_command job;
    struct renderer renderer;
};

/* Initializes the command, and returns the options that apply to every format. */
struct option_group render_options(struct render_command *command);

/* These return the options for pictures and for pages. */
struct option_group picture_options(struct render_command *command);
struct option_group page_options(struct render_command *command);

/*
 * Makes command->job ready for jobs_run, once the options have been read. It fails, in cli->err, if
 * the options do not go together or the font cannot be used.
 */
bool render_start(struct render_command *command, struct cli *cli);

void render_free(struct render_command *command);

#endif
