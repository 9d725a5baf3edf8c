/*
 * Reads the micromouse .maz format: one byte of wall bits for each cell, column by column, with
 * each column running from the bottom up. The file marks no start or goal.
 */
#include "importer.h"

#include <stdio.h>

enum { CLASSIC_SIDE = 16, HALF_SIZE_SIDE = 32 };

/*
 * Returns the number of cells along a side, or 0 if the file is not a .maz file of a contest size.
 */
static uint32_t maz_side(struct lines *lines)
{
    const int corner = 1 << SOUTH | 1 << WEST;
    uint32_t size = 0;
    if ((lines_peek(lines, 0) & corner) != corner)
        return 0;
    for (int byte;
         size <= HALF_SIZE_SIDE * HALF_SIZE_SIDE && (byte = lines_peek(lines, size)) != EOF; size++)
        if (byte > ALL_WALLS)
            return 0;
    if (size == CLASSIC_SIDE * CLASSIC_SIDE)
        return CLASSIC_SIDE;
    return size == HALF_SIZE_SIDE * HALF_SIZE_SIDE ? HALF_SIZE_SIDE : 0;
}

bool maz_is_next(struct lines *lines)
{
    return maz_side(lines) > 0;
}

bool read_maz(struct importer *importer)
{
    uint32_t side = maz_side(&importer->lines);
    if (side == 0)
        return fail_at_tile(importer, 0, 0,
                            "a .maz file is 256 or 1024 bytes, each the walls of a cell");
    if (!tiles_make(importer, side, side))
        return false;
    for (uint32_t x = 0; x < side; x++)
        for (uint32_t y = side; y-- > 0;)
            bitmap_row(&importer->tiles, y)[x] = (uint8_t)lines_byte(&importer->lines);
    return maze_from_wall_bits(importer) && settle_ends(importer);
}
