/* Writes maze1 records. Each function returns false once anything has failed. */
#ifndef FORMAT_WRITER_H
#define FORMAT_WRITER_H

#include "source.h"

/* Writes the current maze of a source, and consumes its rows. */
bool source_write(struct source *source, struct sink *out);

/*
 * Writes row `y`. Call it for each row after header_write. It returns false if `cells` is null, so
 * the result of a source's next_row can be passed without a test.
 */
bool row_write(const struct board *board, int32_t y, const uint8_t *cells, struct sink *out);

#endif
