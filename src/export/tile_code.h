/*
 * Shared code for the formats that write a symbol for each tile. The symbol depends on the tile's
 * role: floor, wall, start, goal or route. The legend setting can change the symbols.
 */
#ifndef EXPORT_TILE_CODE_H
#define EXPORT_TILE_CODE_H

#include "export.h"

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

#endif
