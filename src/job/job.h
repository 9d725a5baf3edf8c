/*
 * A job writes a series of mazes in one format, for drawing and exporting alike. A format is a row
 * of struct file_format. The programs and the library both fill in a job from the user's words and
 * then call job_run, so they accept and refuse the same things.
 */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "src/analysis/route.h"
#include "src/maze/setting.h"
#include "src/maze/walk.h"

/* The problems that do not stop the work. A job keeps the first of each kind. */
enum warning {
    THIN_WALLS,
    COARSE_START_PICTURE,
    COARSE_GOAL_PICTURE,
    NARROW_GUTTER,
    WARNING_KINDS
};

enum { MAX_FEATURES = 16 };

/* A companion is a second file that an output refers to, such as the picture of a map's tiles. */
struct companion {
    const char *name;  /* its path from the output's folder */
    char own_name[32]; /* room for a name that the format makes up */
    /* Writes the file, for use when it does not exist. It is null if the user must supply it. */
    void (*write)(struct sink *out, const void *settings);
    const char *path; /* its path from the working directory, which the format does not set */
};

/* render_job() and export_job() each make one. The caller then chooses `format`. */
struct job {
    name_table *formats;         /* the formats to choose from */
    const struct setting *table; /* the settings that a user may give */
    void *values;                /* the struct in which those settings are stored */
    const struct file_format *format;
    /* The first setting that was given, and for each feature the first that needs it. */
    const struct setting *first_given, *needed_by[MAX_FEATURES];

    /* render_prepare() or export_prepare() sets these. */
    const void *settings; /* of the type that the format's own header file names */
    bool finds_route;
    /* Optional: changes the settings to suit a whole maze, before that is written. It may fail. */
    bool (*suit_maze)(struct job *job);

    /* The caller sets these. A failure goes to source->err, which is also out->err. */
    struct source *source;
    struct maze *const *held; /* Optional: `held_count` whole mazes, in place of the source's. */
    size_t held_count;
    struct sink *out;
    const struct companion *companion; /* null unless the format has one and the file exists */
    /* Optional: a program opens and closes its files in these. The first may fail. */
    bool (*before_maze)(struct job *job);
    void (*after_maze)(struct job *job);

    /* job_run sets these for each maze, and the format reads them. */
    const struct header *header;
    struct maze *maze;         /* null if the rows are still to come from the source */
    const struct route *route; /* null unless one was wanted and found; also marked in the maze */
    uint64_t number;           /* of the maze in its stream, counted from 1 */
    uint64_t written;          /* how many mazes the file holds already */
    void *state;               /* for the format to use; null at the start of each file */

    struct error no_route; /* A maze that lacks a route is still written, and this says why. */
    char warnings[WARNING_KINDS][200]; /* Each is empty until there is one of its kind. */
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

/* Notes that the user gave a setting, so that job_check can refuse it for the wrong format. */
void job_note_setting(struct job *job, const struct setting *setting);

/* Notes and stores a text such as "solve" or "cell=8mm", which must last as long as the job. */
bool job_set_text(struct job *job, const char *text, struct error *err);

/* Fails if a setting was given that does not apply to the job's format. */
bool job_check(const struct job *job, struct error *err);

/* Fails, in source->err, if the header of the current maze shows that the format cannot take it. */
bool job_accepts(const struct job *job, const struct source *source);

/* Writes every maze, and calls job_end_file. Held mazes must have no marks, and are left so. */
void job_run(struct job *job);

/* Lets the format end its file and free its memory. */
void job_end_file(struct job *job);

void warn_once(struct job *job, enum warning kind, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
