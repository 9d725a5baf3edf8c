/*
 * Writes a program's mazes in the format that the user chose: to standard output, to one file, or
 * to a numbered file for each maze. The formats and their settings are the business of src/job.
 */
#ifndef COMMANDS_JOBS_H
#define COMMANDS_JOBS_H

#include "src/cli/cli.h"
#include "src/cli/output.h"
#include "src/render/render.h"

/* The program sets the members above the blank line. */
struct job_command {
    struct job job;
    const struct file_format *default_format; /* null if the user must choose one */
    /* Optional: another program, which a refusal names if it has the format that was asked for. */
    const char *other_program;
    name_table *other_formats;

    const char *path; /* from -o, or null for standard output */
    struct cli *cli;
    bool numbered;             /* Each maze gets a file of its own. */
    struct sink numbered_path; /* the name of the current one of those files */
    struct output output;
    struct companion companion;
    char companion_path[MAX_PATH];
};

/* These read the values of -f and -o into a struct job_command. */
setting_parser parse_format, parse_output;

/* Returns the format that a path's extension stands for, or null. Either argument may be null. */
const struct file_format *format_for_path(name_table *table, const char *path);

/* If -f was not given, takes the format from the extension of -o or the default, or else fails. */
bool job_choose_format(struct job_command *command, struct error *err);

/* Writes every maze of the source. The job must be prepared. Failures go to cli->err. */
void jobs_run(struct job_command *command, struct source *source, struct cli *cli);

/* The rest is for drawing, which maze-render and maze share. */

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
