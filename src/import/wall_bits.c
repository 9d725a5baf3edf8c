/* Builds a maze from the wall bits of its cells, and checks that neighbours agree. */
#include "tiles.h"

#include "src/maze/walk.h"

#include <inttypes.h>
#include <stdio.h>

/*
 * The message counts cells from the top left, as the whole toolkit does, even if the file does not.
 */
static bool fail_disagreement(struct importer *importer, struct spot first, struct spot second)
{
    char cause[100];
    snprintf(cause, sizeof cause,
             "cells %" PRId32 ",%" PRId32 " and %" PRId32 ",%" PRId32
             " disagree about the wall between them",
             first.x, first.y, second.x, second.y);
    return fail_at_tile(importer, (uint32_t)second.x, (uint32_t)second.y, cause);
}

/*
 * Opens a cell's east and south walls, and compares its north and west walls with what earlier
 * cells said.
 */
static bool read_cell(struct importer *importer, struct spot spot, unsigned walls)
{
    struct maze *maze = &importer->maze;
    for (int side = NORTH; side <= WEST; side++) {
        struct spot behind = board_across(&maze->header.board, spot, side);
        bool open = !(walls >> side & 1);
        if (!board_holds(&maze->header.board, behind)) {
            if (open &&
                !header_add_end(&importer->gaps, (struct end){DOOR, spot, side}, importer->err))
                return false;
        } else if (side == EAST || side == SOUTH) {
            if (open)
                open_wall(walk_of(maze), maze_id(maze, spot), maze->exits, side);
        } else if (open != is_open(walk_of(maze), maze_id(maze, spot), maze->exits, side)) {
            return fail_disagreement(importer, behind, spot);
        }
    }
    return true;
}

bool maze_from_wall_bits(struct importer *importer)
{
    const struct bitmap *cells = &importer->tiles;
    if (!maze_begin(importer, cells->width, cells->height))
        return false;
    for (uint32_t y = 0; y < cells->height; y++)
        for (uint32_t x = 0; x < cells->width; x++)
            if (!read_cell(importer, (struct spot){(int32_t)x, (int32_t)y},
                           bitmap_row(cells, y)[x]))
                return false;
    return true;
}
