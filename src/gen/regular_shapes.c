/* Triangles and hexagons whose edges follow the lines of a grid. */
#include "shapes.h"

/* The board's top left cell always points up, so a shape with an even side starts one column in. */
static int32_t indent(int32_t side)
{
    return 1 - side % 2;
}

static struct spot size_of_triangle_of_triangles(int32_t side)
{
    return (struct spot){indent(side) + 2 * side - 1, side};
}

static bool in_triangle_of_triangles(int32_t side, struct spot spot)
{
    return abs(spot.x - indent(side) - (side - 1)) <= spot.y;
}

static struct spot size_of_hexagon_of_triangles(int32_t side)
{
    return (struct spot){indent(side) + 4 * side - 1, 2 * side};
}

static bool in_hexagon_of_triangles(int32_t side, struct spot spot)
{
    return abs(spot.x - indent(side) - (2 * side - 1)) <= side + MIN(spot.y, 2 * side - 1 - spot.y);
}

static int32_t half_rows_down(struct spot spot)
{
    return 2 * spot.y + spot.x % 2;
}

/* Hexagons stand in columns, so a triangle of them has an upright side, and points right. */
static struct spot size_of_triangle_of_hexagons(int32_t side)
{
    return (struct spot){side, side};
}

static bool in_triangle_of_hexagons(int32_t side, struct spot spot)
{
    return abs(half_rows_down(spot) - (side - 1)) + spot.x <= side - 1;
}

static struct spot size_of_hexagon_of_hexagons(int32_t side)
{
    return (struct spot){2 * side - 1, 2 * side - 1};
}

static bool in_hexagon_of_hexagons(int32_t side, struct spot spot)
{
    struct spot middle = {side - 1, side - 1};
    return abs(half_rows_down(spot) - half_rows_down(middle)) + abs(spot.x - middle.x) <=
           2 * (side - 1);
}

const struct regular_shape regular_triangles[] = {
    {&grid_triangle, size_of_triangle_of_triangles, in_triangle_of_triangles},
    {&grid_hex, size_of_triangle_of_hexagons, in_triangle_of_hexagons},
    {0},
};

const struct regular_shape regular_hexagons[] = {
    {&grid_triangle, size_of_hexagon_of_triangles, in_hexagon_of_triangles},
    {&grid_hex, size_of_hexagon_of_hexagons, in_hexagon_of_hexagons},
    {0},
};
