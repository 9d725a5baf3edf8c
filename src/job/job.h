/*
 * The interface of an output format, for drawing and exporting alike. A format is a row of struct
 * file_format. A "job" is what its functions are given: one maze, and the place to write it.
 */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "warnings.h"

#include "src/maze/walk.h"

struct route;

/* A companion is a second file that an output refers to, such as the picture of a map's tiles. */
struct companion {
    const char *name;  /* its path from the output's folder */
    char own_name[32]; /* room for a name that the format makes up */
    /* Writes the file, for use when it does not exist. It is null if the user must supply it. */
    void (*write)(struct sink *out, const void *settings);
    const char *path; /* its path from the working directory, which the format does not set */
};

/* One maze to write. A format records its failures in out->err. */
struct job {
    struct source *source;
    const struct header *header;
    struct maze *maze;         /* null if the rows are still to come from the source */
    const struct route *route; /* null unless one was wanted and found; also marked in the maze */
    uint64_t number;           /* of the maze in its stream, counted from 1 */
    bool first_in_file;
    struct sink *out;
    struct warnings *warnings;
    const struct companion *companion; /* null unless the format has one and the file exists */
    const void *settings;              /* of the type that the format's own header file names */
    void *state;                       /* for the format to use; null at the start of each file */
};

/* Returns row y of the maze, or null on failure. Ask for each row once, from the top down. */
static inline const uint8_t *job_row(struct job *job, int32_t y)
{
    return job->maze ? maze_row(job->maze, y) : job->source->next_row(job->source);
}

/* The features that a format may have. Each setting names the feature that it needs. */
enum {
    HAS_ROUTE = 1,            /* can show a route */
    HAS_STYLE = 2,            /* is a picture, with sizes and colors */
    HAS_PAGES = 4,            /* is laid out on paper */
    HAS_TILESET = 8,          /* refers to a picture of its tiles */
    HAS_LABELS = 16,          /* can show labels at the start and the goal */
    HAS_PIXELS = 32,          /* is drawn at a resolution */
    HAS_LEGEND = 64,          /* writes a symbol for each tile */
    HAS_PADDING = 128,        /* can be filled out to a given size */
    HAS_OPTIONAL_TILES = 256, /* writes tiles only on request */
    HAS_COLUMNS = 512,        /* is drawn in characters, and can fit a width */
};

typedef bool job_test(const struct source *source, const void *settings);
typedef void job_writer(struct job *job);

struct file_format {
    struct named id;
    const char *extension; /* of a file name that selects it; needed if it holds one maze */
    bool binary, holds_one_maze;
    unsigned features;
    /* Optional: returns whether it can show this grid. Without it, the format shows them all. */
    bool (*shows)(const struct grid *grid);
    /* Optional: returns true if it reads this maze only through job_row, a row at a time. */
    bool (*streams)(const struct header *header);
    /* Optional: looks at the current maze's header, and fails in source->err to refuse it. */
    job_test *accepts;
    /* Optional: describes the second file that the output refers to. */
    void (*companion)(struct companion *companion, const void *settings);
    job_writer *write;
    /* Needed if `write` sets job->state. It ends the file and frees that, even after a failure. */
    job_writer *finish;
};

/* Whether this is the plain square grid, with no wrapping, tunnels or stairs. */
static inline bool is_plain_square(const struct grid *grid)
{
    return grid->is_plain;
}

#endif
