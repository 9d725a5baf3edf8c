/* Writes a stream of mazes in a chosen format: to stdout, to a file, or to a file for each. */
#ifndef COMMANDS_JOBS_H
#define COMMANDS_JOBS_H

#include "src/cli/cli.h"
#include "src/job/job.h"

enum { MAX_FEATURES = 16 };

/* The caller sets the members above the gap, and the options set the rest. */
struct job_plan {
    name_table *formats;
    const struct file_format *fallback; /* null if a format must be chosen */
    const void *settings;               /* for the format */
    /* Optional: another program, which a refusal names if it has the format that was asked for. */
    const char *other_program;
    name_table *other_formats;

    const struct file_format *format;
    const char *path;
    bool finds_route;
    const struct cli_option *first_option;            /* of those that were given */
    const struct cli_option *needed_by[MAX_FEATURES]; /* an option that was given, for each bit */
};

/* Call it for every option, so that job_plan_check can refuse one that the format cannot serve. */
void job_plan_note(struct job_plan *plan, const struct cli_option *option);

/* Takes the value of -f. */
void job_plan_set_format(struct job_plan *plan, const struct given *given);

/* Takes the value of -o. */
void job_plan_set_output(struct job_plan *plan, const struct given *given);

/* The format of the table that a path's extension stands for, or null. Either may be null. */
const struct file_format *format_for_path(name_table *table, const char *path);

/* Settles the format, and refuses options that do not apply to it. */
bool job_plan_check(struct job_plan *plan, struct error *err);

/* Refuses, by its header, a maze that the format cannot take. jobs_run asks this of each. */
bool job_plan_accepts(const struct job_plan *plan, struct source *source);

void jobs_run(const struct job_plan *plan, struct source *source, struct cli *cli);

#endif
