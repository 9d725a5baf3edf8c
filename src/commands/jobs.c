/* Opens and closes the files that a job writes, and shows the job's warnings. */
#include "jobs.h"

#include "src/cli/output.h"

#include <sys/stat.h>
#include <unistd.h>

/* The user may have edited a file that already exists, so it is never replaced. */
static bool write_if_missing(const struct companion *companion, const void *settings,
                             struct error *err)
{
    struct stat there;
    struct output output;
    if (!companion->write || lstat(companion->path, &there) == 0)
        return true;
    if (!output_open(&output, companion->path, err))
        return false;
    companion->write(&output.sink, settings);
    return output_close(&output);
}

static bool check_different_files(const char *path, const char *output_path, struct error *err)
{
    struct read_set read = {0};
    bool different =
        read_set_add(&read, path, err) && (!output_path || read_set_check(&read, output_path, err));
    free(read.files.items);
    return different;
}

/*
 * Finds the companion of the output at `path`, which is null for standard output. A built-in
 * companion is created if it is missing, or left out if the output has no folder to put it in.
 */
static bool place_companion(struct job_command *command, const char *path, struct error *err)
{
    struct job *job = &command->job;
    struct companion *companion = &command->companion;
    job->format->companion(companion, job->settings);
    bool has_folder = path && output_is_file(path);
    if (!has_folder && companion->write)
        return true;
    job->companion = companion;
    companion->path = command->companion_path;
    return path_beside(command->companion_path, has_folder ? path : "", companion->name, err) &&
           write_if_missing(companion, job->settings, err) &&
           check_different_files(companion->path, path, err);
}

static bool open_file(struct job_command *command, struct error *err)
{
    struct job *job = &command->job;
    const char *path = command->path;
    if (command->numbered) {
        command->numbered_path.bytes.count = 0;
        put_numbered(&command->numbered_path, path, job->number);
        path = command->numbered_path.bytes.items;
    }
    job->companion = NULL;
    if (err->failed || (path && !read_set_check(&command->cli->inputs, path, err)) ||
        (job->format->companion && !place_companion(command, path, err)) ||
        (path && !output_open(&command->output, path, err)))
        return false;

    job->out = command->cli->output = path ? &command->output.sink : &command->cli->out;
    if (job->format->binary && isatty(job->out->handle))
        return fail(err, "%s is binary and would garble the terminal: give -o FILE",
                    job->format->id.name);
    return true;
}

static void close_file(struct job *job)
{
    struct job_command *command = HOLDER_OF(job, struct job_command, job);
    job_end_file(job);
    if (job->out == &command->output.sink)
        output_close(&command->output);
    job->out = NULL;
    command->cli->output = &command->cli->out;
}

static bool before_maze(struct job *job)
{
    struct job_command *command = HOLDER_OF(job, struct job_command, job);
    const struct file_format *format = job->format;
    if (job->no_route.failed) {
        cli_say(command->cli, job->no_route.text);
        command->cli->answered_no = true;
        error_start(&job->no_route);
    }
    /* Look for a second maze now, so that the refusal comes before any output. */
    if (format->holds_one_maze && !command->numbered && job->source->next_maze(job->source))
        SOURCE_FAIL(
            job->source,
            "%s holds one maze, and here is a second: give -o maze-%%03d.%s for a file each",
            format->id.name, format->extension);
    return !job->source->err->failed && (job->out || open_file(command, job->source->err));
}

void jobs_run(struct job_command *command, struct source *source, struct cli *cli)
{
    struct job *job = &command->job;
    command->cli = cli;
    command->numbered = command->path && is_numbered(command->path);
    command->numbered_path = memory_sink(&cli->err);
    job->source = source;
    job->before_maze = before_maze;
    job->after_maze = command->numbered ? close_file : NULL;
    job_run(job);
    close_file(job);
    for (int kind = 0; kind < WARNING_KINDS && !cli->err.failed; kind++)
        if (*job->warnings[kind])
            cli_say(cli, job->warnings[kind]);
    sink_free(&command->numbered_path);
}
