/*
 * Exports mazes as data for other software. Make a job with export_job, give it a format and
 * settings, and call export_prepare and then job_run.
 */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "src/job/job.h"
#include "src/text/legend.h"

enum { DEFAULT_TILE_SIZE = 16, MAX_TILE_SIZE = 1024 };

/* Every export format finds this in job->settings. A zeroed struct means the defaults. */
struct export_settings {
    bool solves, adds_tiles;
    struct legend legend;
    struct spot pad;     /* the width and height in tiles to fill out to, or 0 for no padding */
    const char *tileset; /* the name of a PNG file, or null for the built-in tiles */
    int tile_size;       /* Read it with tile_size_of. */

    /* export_prepare sets these, for a format that writes tiles. */
    const struct tile_code *code;
    const char *symbols[TILE_ROLES]; /* the legend's symbol for each role, or else the format's */
};

/* The length of a tile's side, in pixels. */
static inline uint32_t tile_size_of(const struct export_settings *settings)
{
    return settings->tile_size > 0 ? (uint32_t)settings->tile_size : DEFAULT_TILE_SIZE;
}

/* The formats, as rows of struct file_format. */
name_table export_table;

/* Returns a job that stores its settings in `settings`, which must outlast the job. */
struct job export_job(struct export_settings *settings);

/* Completes such a job once it has a format. It fails if a setting does not suit that format. */
bool export_prepare(struct job *job, struct error *err);

/* The rest of this header is for the formats themselves. */

/* The functions in the table of formats. struct file_format in job.h says what each must do. */
job_writer write_jsonl, write_dot, write_scad, write_text, write_csv, write_movingai, write_pbm,
    write_tile_png, write_npy, finish_npy, write_tmx, write_tmj, write_micromouse;
job_test jsonl_accepts, tiles_accept;
void tiled_companion(struct companion *companion, const void *settings);

/*
 * Many formats write a symbol for each tile. The symbol depends on the tile's role: floor, wall,
 * start, goal or route. The legend setting can change the symbols.
 */

/* The symbols that one format uses by default, and those that it can write at all. */
struct tile_code {
    const char *usual[TILE_ROLES]; /* A null symbol means the same as floor. */
    bool marks_ends; /* It shows the start and the goal even without the solve setting. */
    bool (*allows)(const char *symbol);
    const char *allowed;     /* what `allows` accepts, in words for a message */
    const char *lacks_route; /* if set, the refusal of a route that the legend gives no symbol */
};

extern const struct tile_code text_code, csv_code, movingai_code, pbm_code, png_code, npy_code,
    tiled_code;

/* Fills in settings->symbols from the legend and settings->code. Nothing is copied. */
void choose_symbols(struct export_settings *settings);

/*
 * Steps through the rows of a maze's tiles. Make one with tile_rows_of, and call tile_rows_next
 * until it returns false, or its memory will leak.
 */
struct tile_rows {
    struct tile_map map;
    uint8_t *roles; /* of the current row */
    int32_t y;
    struct error *err;
};

struct tile_rows tile_rows_of(const struct job *job);

/* Moves to the next row. After the last row or a failure, it frees the memory and returns false. */
bool tile_rows_next(struct tile_rows *rows);

/* Writes the current row without a newline. `separator` goes between tiles, unless it is 0. */
void put_tile_row(struct sink *out, const struct tile_rows *rows, const char *const *symbols,
                  char separator);

/*
 * A pair is written as `before`, X,Y, `between`, X,Y and `after`. `separator` goes between one pair
 * and the next. Each text may be at most 15 bytes long.
 */
struct pair_style {
    const char *before, *between, *after, *separator;
};

/* Writes each passage once, in reading order, starting from the cell that stores its wall. */
void put_passages(struct sink *out, const struct maze *maze, struct pair_style style);

#endif
