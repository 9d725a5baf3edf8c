/* Where the cells and their sides lie in a picture, written from maze(5) for the tests. */
#ifndef TOOLS_PLAIN_GEOMETRY_H
#define TOOLS_PLAIN_GEOMETRY_H

#include "plain_picture.h"

#include <math.h>

#define HALF_BASE 0.57735026919
#define TURN 6.28318530718

struct place {
    double x, y;
};

struct bounds {
    struct place least, most;
};

static inline struct place on_ring(double radius, double turns)
{
    double angle = TURN * (turns - 0.5 / maze.width);
    return (struct place){maze.height + radius * sin(angle), maze.height - radius * cos(angle)};
}

static inline struct place along_polar_side(int x, int y, const struct plain_side *side,
                                            double share)
{
    double radius = maze.height - 1 - y;
    if (side->y < y)
        return on_ring(radius + 1, (side->x + share) / row_length(y == 0 ? 0 : y - 1));
    if (side->y > y)
        return on_ring(radius, (x + share) / row_length(y));
    return on_ring(radius + share, (double)(x + (strcmp(side->name, "CW") == 0)) / row_length(y));
}

static inline struct place centre_of(int x, int y)
{
    if (grid_is("hex"))
        return (struct place){(1.5 * x + 1) * HALF_BASE, y + (x % 2 ? 1 : 0.5)};
    if (grid_is("triangle"))
        return (struct place){(x + 1) * HALF_BASE, y + ((x + y) % 2 ? 1.0 : 2.0) / 3};
    return (struct place){x + 0.5, y + 0.5};
}

/* Regular polygons meet on the line that halves the way between their centres. */
static inline struct place along_side(int x, int y, const struct plain_side *side, double share)
{
    if (grid_is("polar"))
        return along_polar_side(x, y, side, share);
    struct place a = centre_of(x, y);
    struct place b = centre_of(side->x, side->y);
    double length = has_squares() ? 1 : HALF_BASE * (grid_is("hex") ? 1 : 2);
    double toward = 0.5;
    if (has_squares())
        b = (struct place){a.x + (*side->name == 'E') - (*side->name == 'W'),
                           a.y + (*side->name == 'S') - (*side->name == 'N')};
    if (grid_is("octagon")) {
        length = 2 - sqrt(2);
        toward = side->name[1] ? 0.5 : (x + y) % 2 ? length / 2 : 1 - length / 2;
    }
    double aside = (share - 0.5) * length / hypot(b.x - a.x, b.y - a.y);
    return (struct place){a.x + toward * (b.x - a.x) + aside * (b.y - a.y),
                          a.y + toward * (b.y - a.y) - aside * (b.x - a.x)};
}

static inline void widen(struct bounds *bounds, struct place place, double reach)
{
    bounds->least = (struct place){fmin(bounds->least.x, place.x - reach),
                                   fmin(bounds->least.y, place.y - reach)};
    bounds->most = (struct place){fmax(bounds->most.x, place.x + reach),
                                  fmax(bounds->most.y, place.y + reach)};
}

/* Returns the rectangle round all the cells. */
static inline struct bounds board_bounds(void)
{
    struct bounds bounds = {{1e9, 1e9}, {0, 0}};
    EACH_CELL ()
        for (int i = 0; i < cell->side_count; i++)
            for (int step = 0; step <= 8 && !cell->sides[i].hidden; step++)
                widen(&bounds, along_side(x, y, &cell->sides[i], step / 8.0), 0);
    return bounds;
}

#endif
