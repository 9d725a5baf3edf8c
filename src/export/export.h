/* The ways to export a maze, each a row of the table in export.c. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "src/job/job.h"
#include "src/text/legend.h"

enum { DEFAULT_TILE_SIZE = 16, MAX_TILE_SIZE = 1024 };

/* What job->settings points to. */
struct export_settings {
    bool solves, adds_tiles;
    struct legend legend;
    struct spot pad;     /* a width and a height in tiles, or 0 */
    const char *tileset; /* null for the built-in one */
    uint32_t tile_size;
};

name_table export_table;

job_writer write_jsonl, write_dot, write_scad, write_text, write_csv, write_movingai, write_pbm,
    write_tile_png, write_npy, finish_npy, write_tmx, write_micromouse;
job_test jsonl_accepts, text_accepts, csv_accepts, movingai_accepts, pbm_accepts, tile_png_accepts,
    npy_accepts, tmx_accepts;
void tmx_companion(struct companion *companion, const void *settings);

#endif
