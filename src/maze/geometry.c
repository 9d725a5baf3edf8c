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
