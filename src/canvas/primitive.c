/*
 * Paints strokes and polygons. The "depth" of a pixel is how far its centre lies inside the edge,
 * and is negative outside. The depth gives the pixel's coverage.
 */
#include "primitive.h"

/* A pixel has this many steps. Rounding to a step changes coverage by a fifth of a level or so. */
enum { POINT_STEPS = 32, WIDTH_STEPS = 256 };

/* A cast alone would round toward zero, and floor() is slower. */
static int32_t round_down(double number)
{
    int32_t whole = (int32_t)number;
    return whole - (whole > number);
}

struct box primitive_make(struct primitive *primitive, struct pen pen, const struct point *points,
                          int count)
{
    struct point least = points[0];
    struct point most = points[0];
    for (int i = 1; i < count; i++) {
        least = (struct point){MIN(least.x, points[i].x), MIN(least.y, points[i].y)};
        most = (struct point){MAX(most.x, points[i].x), MAX(most.y, points[i].y)};
    }
    double half = pen.width / 2;
    struct box box = {round_down(least.x - half), round_down(least.y - half),
                      round_down(most.x + half) + 1, round_down(most.y + half) + 1};
    primitive->width = pen.width > 0 ? MAX((int32_t)(pen.width * WIDTH_STEPS + 0.5), 1) : 0;
    primitive->cap = (int32_t)pen.cap;
    primitive->count = count;
    for (int i = 0; i < count; i++) {
        primitive->points[i].x = (int32_t)((points[i].x - box.left) * POINT_STEPS + 0.5);
        primitive->points[i].y = (int32_t)((points[i].y - box.top) * POINT_STEPS + 0.5);
    }
    return box;
}

static struct point point_of(const struct primitive *primitive, int index)
{
    return (struct point){(double)primitive->points[index].x / POINT_STEPS,
                          (double)primitive->points[index].y / POINT_STEPS};
}

/* The centre line of a stroke, or one side of a polygon. */
struct straight {
    struct point from, to, middle, direction;
    double half_length;
};

static struct straight straight_between(struct point from, struct point to)
{
    struct point vector = point_from(from, to);
    double length = length_of(vector);
    struct point direction = {1, 0};
    if (length > 0)
        direction = (struct point){vector.x / length, vector.y / length};
    return (struct straight){from, to, point_add(from, vector, 0.5), direction, length / 2};
}

/* Returns the depth of a point in a stroke that reaches `half` to each side of its centre line. */
static inline double depth_in_stroke(const struct straight *line, double half, enum cap cap,
                                     struct point point)
{
    struct point offset = point_from(line->middle, point);
    double aside = fabs(dot(offset, turn_right(line->direction)));
    double beyond = fabs(dot(offset, line->direction)) - line->half_length;
    if (cap == FLAT_CAP)
        beyond += half;
    if (cap != ROUND_CAP || beyond <= 0)
        return half - MAX(aside, beyond);
    return half - length_of((struct point){aside, beyond});
}

static double depth_in_polygon(const struct straight *sides, int count, struct point point)
{
    double depth_outside = -HUGE_VAL;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        double depth = depth_in_stroke(&sides[i], 0, ROUND_CAP, point);
        depth_outside = MAX(depth_outside, depth);
        struct point a = sides[i].from;
        struct point b = sides[i].to;
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside ? -depth_outside : depth_outside;
}

/*
 * Returns the x at which a level line leaves a round stroke that reaches `half` from its centre
 * line. The line must meet the stroke. `way` is -1 for the left edge and 1 for the right one.
 */
static inline double edge_at(const struct straight *line, double half, double y, double way)
{
    /* The edge goes round the upper end, straight down from `corner`, and round the lower end. */
    struct point corner = point_add(line->from, turn_right(line->direction), -way * half);
    double drop = y - corner.y;
    if (drop > 0 && drop < line->to.y - line->from.y)
        return corner.x + drop * line->direction.x / line->direction.y;
    struct point end = drop > 0 ? line->to : line->from;
    double square = half * half - (y - end.y) * (y - end.y);
    return end.x + way * sqrt(MAX(square, 0));
}

/* Some pixels of a row, from `left` to the one before `right`. */
struct columns {
    int32_t left, right;
};

/* Narrows some columns to those whose centres lie in a round stroke, at the height y. */
static inline struct columns columns_in_stroke(const struct straight *line, double half, double y,
                                               struct columns limits)
{
    if (half <= 0 || y <= line->from.y - half || y >= line->to.y + half)
        return (struct columns){limits.right, limits.right};
    int32_t left = (int32_t)(edge_at(line, half, y, -1) + 0.5);
    int32_t right = (int32_t)(edge_at(line, half, y, 1) + 0.5);
    left = MIN(MAX(left, limits.left), limits.right);
    return (struct columns){left, MIN(MAX(right, left), limits.right)};
}

/* A primitive in the form that is quickest to measure. */
struct stroke_outline {
    struct straight lines[MAX_POLYGON]; /* A stroke has only one, which does not run upward. */
    int count;
    double half; /* of a stroke's width */
    enum cap cap;
};

static void trace_outline(struct stroke_outline *outline, const struct primitive *primitive)
{
    outline->half = primitive->width / (2.0 * WIDTH_STEPS);
    outline->cap = (enum cap)primitive->cap;
    if (primitive->width > 0) {
        int upper = primitive->points[1].y < primitive->points[0].y;
        outline->count = 1;
        outline->lines[0] =
            straight_between(point_of(primitive, upper), point_of(primitive, 1 - upper));
        return;
    }
    outline->count = primitive->count;
    for (int i = 0; i < primitive->count; i++)
        outline->lines[i] = straight_between(point_of(primitive, i),
                                             point_of(primitive, (i + 1) % primitive->count));
}

/* Measures each pixel of some columns. `levels` points to the first of them. */
static inline void measure_pixels(const struct stroke_outline *outline, double y,
                                  struct columns columns, uint8_t *restrict levels)
{
    for (int32_t x = columns.left; x < columns.right; x++, levels++) {
        struct point centre = {x + 0.5, y};
        double depth = outline->half > 0
                           ? depth_in_stroke(outline->lines, outline->half, outline->cap, centre)
                           : depth_in_polygon(outline->lines, outline->count, centre);
        int level = (int)((depth + 0.5) * FULL_COVER + 0.5);
        *levels = (uint8_t)MAX(*levels, MIN(level, FULL_COVER));
    }
}

/* Most primitives without a stencil are round strokes, so only their edges are measured. */
static void paint_row(const struct stroke_outline *outline, double y, struct columns all,
                      uint8_t *levels)
{
    struct columns touched = all;
    struct columns solid = {all.right, all.right};
    if (outline->half > 0 && outline->cap == ROUND_CAP) {
        touched = columns_in_stroke(outline->lines, outline->half + 0.5, y, all);
        solid = columns_in_stroke(outline->lines, outline->half - 0.5, y, touched);
    }
    measure_pixels(outline, y, (struct columns){touched.left, solid.left},
                   levels + (touched.left - all.left));
    memset(levels + (solid.left - all.left), FULL_COVER, (size_t)(solid.right - solid.left));
    measure_pixels(outline, y, (struct columns){solid.right, touched.right},
                   levels + (solid.right - all.left));
}

void primitive_paint(const struct primitive *primitive, struct box box,
                     const struct coverage *coverage)
{
    struct box held = coverage->box;
    int32_t left = MAX(box.left, held.left);
    struct columns columns = {left - box.left, MIN(box.right, held.right) - box.left};
    if (columns.left >= columns.right)
        return;
    struct stroke_outline outline = {0};
    trace_outline(&outline, primitive);
    for (int32_t y = MAX(box.top, held.top); y < MIN(box.bottom, held.bottom); y++) {
        uint8_t *row = coverage->levels + (size_t)(y - held.top) * (size_t)(held.right - held.left);
        paint_row(&outline, y - box.top + 0.5, columns, row + (left - held.left));
    }
}
