/* The one loop that hands mazes to a format. */
#include "job.h"

#include <stdarg.h>
#include <stdio.h>

static bool next_of_job(struct job *job)
{
    struct source *source = job->source;
    job->maze = job->held && job->number < job->held_count ? job->held[job->number] : NULL;
    job->route = NULL;
    if (job->maze)
        source->header = &job->maze->header;
    else if (job->held || !source->next_maze(source))
        return false;
    job->header = source->header;
    job->number++;
    return !source->err->failed;
}

static bool find_route_to_show(struct job *job, struct route *route)
{
    if (!route_find(route, job->maze, job->source->err))
        return false;
    route_mark(route, job->maze);
    if (route->found) {
        job->route = route;
    } else {
        const char *missing = missing_end(job->header);
        fail_at(&job->no_route, job->source->file, job->source->line,
                "no route to show: the maze has %s",
                missing ? missing : "no way from its start to a goal");
    }
    return true;
}

/* Loads the current maze, unless it is held already or the format can take it a row at a time. */
static bool get_maze_ready(struct job *job, struct maze *loaded, struct route *route)
{
    if (!job->maze) {
        if (!job->finds_route && job->format->streams && job->format->streams(job->header))
            return true;
        if (!maze_load(loaded, job->source))
            return false;
        job->maze = loaded;
        job->header = &loaded->header;
    }
    return (!job->suit_maze || job->suit_maze(job)) &&
           (!job->finds_route || find_route_to_show(job, route));
}

void job_run(struct job *job)
{
    struct maze loaded = {0};
    struct route route = {0};
    for (bool ok = true; ok && next_of_job(job);) {
        ok = job_accepts(job, job->source) && get_maze_ready(job, &loaded, &route) &&
             (!job->before_maze || job->before_maze(job));
        if (ok) {
            job->format->write(job);
            job->written++;
        }
        if (job->held)
            maze_clear_marks(job->maze);
        if (job->after_maze)
            job->after_maze(job);
    }
    job_end_file(job);
    route_free(&route);
    maze_release(&loaded);
}

void job_end_file(struct job *job)
{
    if (job->state)
        job->format->finish(job);
    job->state = NULL;
    job->written = 0;
}

void warn_once(struct job *job, enum warning kind, const char *format, ...)
{
    if (*job->warnings[kind])
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(job->warnings[kind], sizeof job->warnings[kind], format, arguments);
    va_end(arguments);
}
