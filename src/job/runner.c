/* Hands mazes to a format. runner.h gives the order of the calls. */
#include "runner.h"

void runner_start(struct job_runner *runner, const struct job_plan *plan, struct source *source)
{
    *runner = (struct job_runner){
        .plan = plan,
        .job = {.source = source, .settings = plan->settings, .warnings = &runner->warnings}};
}

bool runner_accept(struct job_runner *runner)
{
    struct job *job = &runner->job;
    job->number++;
    job->header = job->source->header;
    job->maze = NULL;
    job->route = NULL;
    return job_plan_accepts(runner->plan, job->source);
}

bool runner_can_stream(const struct job_runner *runner)
{
    const struct file_format *format = runner->plan->format;
    return !runner->plan->finds_route && format->streams && format->streams(runner->job.header);
}

bool runner_use_maze(struct job_runner *runner, struct maze *maze, struct error *no_route)
{
    struct job *job = &runner->job;
    job->maze = maze;
    job->header = &maze->header;
    if (runner->plan->suit_maze && !runner->plan->suit_maze(runner->plan->values, job))
        return false;
    if (!runner->plan->finds_route)
        return true;
    if (!route_find(&runner->route, maze, job->source->err))
        return false;
    route_mark(&runner->route, maze);
    if (runner->route.found) {
        job->route = &runner->route;
    } else {
        const char *missing = missing_end(job->header);
        fail_at(no_route, job->source->file, job->source->line, "no route to show: the maze has %s",
                missing ? missing : "no way from its start to a goal");
    }
    return true;
}

void runner_begin_file(struct job_runner *runner, struct sink *out,
                       const struct companion *companion)
{
    runner->job.out = out;
    runner->job.companion = companion;
    runner->job.first_in_file = true;
}

void runner_write(struct job_runner *runner)
{
    runner->plan->format->write(&runner->job);
    runner->job.first_in_file = false;
}

void runner_end_file(struct job_runner *runner)
{
    struct job *job = &runner->job;
    if (job->state)
        runner->plan->format->finish(job);
    job->out = NULL;
    job->state = NULL;
}

void runner_free(struct job_runner *runner)
{
    route_free(&runner->route);
}
