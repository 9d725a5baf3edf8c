/* Finds the geometry that belongs to a grid. */
#include "geometry.h"

const struct geometry *geometry_of(const struct grid *grid)
{
    static const struct geometry *const all[] = {
        &geometry_square,   &geometry_hex,     &geometry_triangle,
        &geometry_polar,    &geometry_octagon, &geometry_weave,
        &geometry_cylinder, &geometry_torus,   &geometry_floors};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i]->grid == grid)
            return all[i];
    return NULL;
}

bool has_geometry(const struct grid *grid)
{
    return geometry_of(grid);
}

bool is_flat(const struct grid *grid)
{
    return has_geometry(grid) && geometry_of(grid)->is_flat;
}

double straight_distance(const struct board *board, struct spot from, struct spot to)
{
    if (!board->grid->has_floors) {
        const struct geometry *geometry = geometry_of(board->grid);
        return length_of(point_from(geometry->centre(board, from), geometry->centre(board, to)));
    }
    int32_t height = floor_height(board);
    int32_t floors = to.y / height - from.y / height;
    struct point across = {to.x - from.x, to.y % height - from.y % height};
    return sqrt(dot(across, across) + floors * floors);
}
