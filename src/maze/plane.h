/*
 * Points, lines, arcs and curves in the plane. The y axis runs down the page, and angles are
 * measured in whole turns. A "share" is a fraction from 0 to 1.
 */
#ifndef MAZE_PLANE_H
#define MAZE_PLANE_H

#include "format/base/sink.h"

#include <math.h>

struct point {
    double x, y;
};

/* Returns a + b * times. */
static inline struct point point_add(struct point a, struct point b, double times)
{
    return (struct point){a.x + b.x * times, a.y + b.y * times};
}

static inline struct point point_times(struct point vector, double times)
{
    return (struct point){vector.x * times, vector.y * times};
}

/* Returns the vector from one point to another. */
static inline struct point point_from(struct point from, struct point to)
{
    return point_add(to, from, -1);
}

static inline struct point point_between(struct point from, struct point to, double share)
{
    return point_add(from, point_from(from, to), share);
}

static inline double dot(struct point a, struct point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double length_of(struct point vector)
{
    return sqrt(dot(vector, vector));
}

/* Returns a vector of length 1 that points the same way. A vector of no length stays as it is. */
static inline struct point direction_of(struct point vector)
{
    return point_times(vector, 1 / fmax(length_of(vector), 1e-9));
}

static inline bool points_meet(struct point a, struct point b)
{
    return dot(point_from(a, b), point_from(a, b)) < 1e-12;
}

/* Returns the vector turned a quarter turn clockwise. */
static inline struct point turn_right(struct point vector)
{
    return (struct point){-vector.y, vector.x};
}

/* Returns the unit vector at an angle that is measured clockwise from straight up. */
struct point bearing(double turns);

/* A rectangle, given by its top left and bottom right corners. */
struct bounds {
    struct point least, most;
};

static inline struct bounds bounds_around(struct point middle, struct point reach)
{
    return (struct bounds){point_add(middle, reach, -1), point_add(middle, reach, 1)};
}

static inline struct bounds bounds_grown(struct bounds bounds, struct point reach)
{
    return (struct bounds){point_add(bounds.least, reach, -1), point_add(bounds.most, reach, 1)};
}

static inline struct point bounds_middle(struct bounds bounds)
{
    return point_times(point_add(bounds.least, bounds.most, 1), 0.5);
}

static inline struct bounds bounds_join(struct bounds a, struct bounds b)
{
    return (struct bounds){{fmin(a.least.x, b.least.x), fmin(a.least.y, b.least.y)},
                           {fmax(a.most.x, b.most.x), fmax(a.most.y, b.most.y)}};
}

enum segment_kind { LINE, ARC, CURVE };

struct segment {
    enum segment_kind kind;
    struct point from, to;
    struct point controls[2]; /* of a cubic curve */
    struct point centre;      /* only an arc uses this and the three members below */
    double radius, from_turns, to_turns;
};

static inline struct segment line_between(struct point from, struct point to)
{
    return (struct segment){.kind = LINE, .from = from, .to = to};
}

struct segment arc_about(struct point centre, double radius, double from_turns, double to_turns);

/* Returns the part of an arc between two shares of its length. */
struct segment arc_part(const struct segment *arc, double from, double to);

/* Returns a curve close to an arc that leaves and arrives along the given unit vectors. */
struct segment curve_between(struct point from, struct point leaving, struct point to,
                             struct point arriving);

/* Returns the point that lies a share of the way along a segment. */
struct point segment_point(const struct segment *segment, double share);

/* Writes a number to at most `decimals` places, with a full stop in every locale. */
void put_decimal(struct sink *out, double number, int decimals);

/* Writes "x y ", to two places. */
void put_point(struct sink *out, struct point point);

#endif
