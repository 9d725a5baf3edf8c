/* The ASCII characters that draw hexagons and triangles. */
#include "layouts.h"

/*
 * The stamp of a cell. `top` is the text of its top wall, which is on line `line`, and its right
 * walls are in column `right`. The sides are listed clockwise from the top.
 */
#define HEXAGON(line, top, right)                                                             \
    {                                                                                         \
        {{{(line), 1, top}},     {{(line) + 1, (right), "\\"}}, {{(line) + 2, (right), "/"}}, \
         {{(line) + 2, 1, top}}, {{(line) + 2, 0, "\\"}},       {{(line) + 1, 0, "/"}}},      \
        {                                                                                     \
            (line) + 1, (right) / 2, "."                                                      \
        }                                                                                     \
    }

/* A cell in an odd column has the same stamp, one line further down. */
#define HEXAGONS(top, width) \
    .lines = 2, .columns = (width), .cells = {HEXAGON(0, top, width), HEXAGON(1, top, width)}

static const struct stamps narrowest_stamps = {HEXAGONS("_", 2)};
static const struct stamps narrow_stamps = {HEXAGONS("__", 3), .narrower = &narrowest_stamps};
static const struct stamps hex_stamps = {HEXAGONS("___", 4), .narrower = &narrow_stamps};

static const struct stamps triangle_stamps = {
    .lines = 3,
    .columns = 3,
    .cells[0] = {{[TRIANGLE_BASE] = {{3, 1, "____"}},
                  [TRIANGLE_RIGHT] = {{1, 3, "\\"}, {2, 4, "\\"}, {3, 5, "\\"}},
                  [TRIANGLE_LEFT] = {{1, 2, "/"}, {2, 1, "/"}, {3, 0, "/"}}},
                 {2, 2, "."}},
    .cells[1] = {{[TRIANGLE_BASE] = {{0, 1, "____"}},
                  [TRIANGLE_RIGHT] = {{1, 5, "/"}, {2, 4, "/"}, {3, 3, "/"}},
                  [TRIANGLE_LEFT] = {{1, 0, "\\"}, {2, 1, "\\"}, {3, 2, "\\"}}},
                 {1, 2, "."}},
};

const struct stamps *stamps_of(const struct grid *grid)
{
    static const struct {
        const struct grid *grid;
        const struct stamps *stamps;
    } all[] = {{&grid_hex, &hex_stamps}, {&grid_triangle, &triangle_stamps}};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i].grid == grid)
            return all[i].stamps;
    return NULL;
}
