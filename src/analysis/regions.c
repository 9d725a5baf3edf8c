/* Chooses the method for finding regions that suits a maze's grid. */
#include "regions.h"

#include "regions_by_cell.h"
#include "regions_by_row.h"

bool regions_of_maze(struct regions *regions, const struct maze *maze, struct error *err)
{
    if (maze->header.board.grid->far_reaching)
        return regions_by_cell(regions, maze, err);
    return regions_by_row(regions, maze, err);
}

bool regions_of_source(struct regions *regions, struct source *source, struct maze *scratch)
{
    if (source->header->board.grid->far_reaching)
        return maze_load(scratch, source) && regions_by_cell(regions, scratch, source->err);
    return regions_by_row_of_source(regions, source);
}

void regions_free(struct regions *regions)
{
    free(regions->row_copy.items);
    free(regions->space.items);
    *regions = (struct regions){0};
}
