/* Builds a bitmap from rows. They lie end to end until bitmap_square_up spreads them out. */
#include "bitmap.h"

#include "format/grids/grid.h"

#include <inttypes.h>
#include <string.h>

void bitmap_clear(struct bitmap *bitmap)
{
    bitmap->width = bitmap->height = 0;
    bitmap->pixels.count = bitmap->row_lengths.count = 0;
}

bool bitmap_check_size(struct lines *lines, uint64_t width, uint64_t height, uint32_t max_side)
{
    if (width <= max_side && height <= max_side && width * height <= MAX_CELLS)
        return true;
    return LINES_FAIL(lines,
                      "%" PRIu64 " by %" PRIu64 " is too large: the limit is %" PRIu32
                      " a side and %d in all",
                      width, height, max_side, MAX_CELLS);
}

uint8_t *bitmap_begin_row(struct bitmap *bitmap, size_t most, struct error *err)
{
    if (!ARRAY_RESERVE(bitmap->pixels, bitmap->pixels.count + most + 1, err))
        return NULL;
    return bitmap->pixels.items + bitmap->pixels.count;
}

bool bitmap_end_row(struct bitmap *bitmap, size_t length, struct lines *lines, uint32_t max_side)
{
    bitmap->pixels.count += length;
    bitmap->width = MAX(bitmap->width, (uint32_t)length);
    bitmap->height++;
    return bitmap_check_size(lines, bitmap->width, bitmap->height, max_side) &&
           ARRAY_PUSH(bitmap->row_lengths, (uint32_t)length, lines->err);
}

bool bitmap_square_up(struct bitmap *bitmap, struct error *err)
{
    size_t area = (size_t)bitmap->width * bitmap->height;
    if (!ARRAY_RESERVE(bitmap->pixels, area + 1, err))
        return false;
    /* The last row moves first, so that no row is overwritten before it has moved. */
    const uint8_t *packed = bitmap->pixels.items + bitmap->pixels.count;
    for (uint32_t y = bitmap->height; y-- > 0;) {
        uint32_t length = bitmap->row_lengths.items[y];
        packed -= length;
        memmove(bitmap_row(bitmap, y), packed, length);
        memset(bitmap_row(bitmap, y) + length, 0, bitmap->width - length);
    }
    bitmap->pixels.count = area;
    return true;
}

void bitmap_free(struct bitmap *bitmap)
{
    free(bitmap->pixels.items);
    free(bitmap->row_lengths.items);
    *bitmap = (struct bitmap){0};
}
