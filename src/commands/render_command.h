/* The options for drawing, which maze-render and maze share. Their rules are in src/render. */
#ifndef COMMANDS_RENDER_COMMAND_H
#define COMMANDS_RENDER_COMMAND_H

#include "jobs.h"

#include "src/render/render.h"

/* -f and -o, whose values go into a struct job_command. */
extern const struct setting render_output_options[];

/* Fills the renderer with the defaults, and returns a command that uses it. */
struct job_command render_command(struct renderer *renderer);

/*
 * Makes the command ready for jobs_run, once the options have been read. It fails, in cli->err, if
 * the options do not go together or the font cannot be used.
 */
bool render_start(struct job_command *command, struct cli *cli);

#endif
