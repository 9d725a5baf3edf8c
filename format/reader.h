/*
 * Reads maze1 records from a file. The reader holds only two rows, and checks each as it arrives.
 * On a grid whose passages can skip rows (far_reaching in grid.h), it reads and checks the whole
 * maze before it returns the first row.
 *
 * It never waits for the line after a record, so a row too many is found by the next call of
 * next_maze.
 */
#ifndef FORMAT_READER_H
#define FORMAT_READER_H

#include "source.h"

#include "base/lines.h"

/* What the checks need to know about a row. */
struct read_row {
    struct grid_row shape;
    struct owned_walls owned;
    uint64_t line;
};

struct reader {
    struct source source; /* callers take the mazes through this */
    struct lines lines;
    struct header header;
    ARRAY(uint8_t) cells;                /* two rows, or all of them on a far-reaching grid */
    struct read_row rows[2];             /* row y is described in rows[y % 2] */
    int32_t y;                           /* the number of the next row */
    size_t end_cursor, above_end_cursor; /* for header_next_end, in this row and the one above */
};

/*
 * Prepares to read an input whose limit need not be set. The caller does not move the reader, and
 * at the end calls reader_free and closes any file.
 */
void reader_start(struct reader *reader, struct lines input);
void reader_free(struct reader *reader);

#endif
