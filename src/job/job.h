/* What maze-render and maze-export need to know of a kind of file that they write. */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "src/maze/walk.h"

struct route;

/* A second file that an output refers to, as a map does to the picture of its tiles. */
struct companion {
    const char *name; /* as seen from the output's folder */
    char own_name[32];
    /* Makes the file where there is none. Null if the user must supply it. */
    void (*write)(struct sink *out, const void *settings);
    const char *path; /* as seen from here; the format need not set it */
};

/* One maze on its way into a file. Failures go to out->err. */
struct job {
    struct source *source;
    const struct header *header;
    struct maze *maze;         /* null if the rows are still to come from the source */
    const struct route *route; /* null unless one was wanted and found; it is marked in the maze */
    uint64_t number;           /* in the stream, from 1 */
    bool first_in_file;
    struct sink *out;
    struct error *warning; /* for a fault that need not stop the work; only the first is told */
    const struct companion *companion; /* null unless the format has one, and it is in place */
    const void *settings;              /* of the kind that the format's header names */
    void *state;                       /* the format's own; null at the start of each file */
};

static inline const uint8_t *job_row(struct job *job, int32_t y)
{
    return job->maze ? maze_row(job->maze, y) : job->source->next_row(job->source);
}

/* What a format can do, and so which options apply to it. */
enum {
    HAS_ROUTE = 1,
    HAS_STYLE = 2,
    HAS_PAGES = 4,
    HAS_TILESET = 8,
    HAS_WORDS = 16,
    HAS_PIXELS = 32,
    HAS_LEGEND = 64,
    HAS_PADDING = 128,
    HAS_OPTIONAL_TILES = 256,
    HAS_COLUMNS = 512, /* is drawn in characters, and can fit a width */
};

typedef bool job_test(const struct source *source, const void *settings);
typedef void job_writer(struct job *job);

struct file_format {
    struct named id;
    const char *extension; /* that chooses it; may be null unless it holds one maze */
    bool binary, holds_one_maze;
    unsigned features;
    bool (*shows)(const struct grid *grid); /* null for every grid */
    /* Optional: true if it takes this maze's rows through job_row, and so needs no whole maze. */
    bool (*streams)(const struct header *header);
    /* Optional: may refuse the current maze by its header. */
    job_test *accepts;
    void (*companion)(struct companion *companion, const void *settings); /* optional */
    job_writer *write;
    job_writer *finish; /* optional: ends a file and frees `state`, even on failure */
};

static inline bool is_square(const struct grid *grid)
{
    return grid->is_plain;
}

#endif
