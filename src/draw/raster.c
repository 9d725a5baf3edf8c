/*
 * Paints strokes and polygons into pixels. The distance from a pixel's centre to the edge of a
 * shape gives how much of the pixel the shape covers. raster.h describes the pixel values.
 */
#include "raster.h"

struct box {
    int32_t left, top, right, bottom;
};

/* Returns the pixels of the band within `reach` of the rectangle round some points. */
static struct box box_around(const struct raster *raster, const struct point *points, int count,
                             double reach)
{
    struct point least = points[0];
    struct point most = points[0];
    for (int i = 1; i < count; i++) {
        least = (struct point){MIN(least.x, points[i].x), MIN(least.y, points[i].y)};
        most = (struct point){MAX(most.x, points[i].x), MAX(most.y, points[i].y)};
    }
    return (struct box){MAX((int32_t)(least.x - reach), 0),
                        MAX((int32_t)(least.y - reach), raster->top),
                        MIN((int32_t)(most.x + reach) + 1, raster->width),
                        MIN((int32_t)(most.y + reach) + 1, raster->bottom)};
}

/*
 * A pixel's value is pair_of(top, under) * COVERS, plus the coverage of the top ink. BARE as the
 * lower ink means that only the background lies under the top one.
 */
enum { BARE = -1 };

static int pair_of(int top, int under)
{
    return top * (top + 1) / 2 + under + 1;
}

static const uint8_t top_of_pair[PALETTE_SIZE / COVERS] = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4,
                                                           4, 4, 4, 4, 5, 5, 5, 5, 5, 5};

void raster_palette(struct color palette[PALETTE_SIZE], const struct style *style)
{
    for (int pixel = 0; pixel < PALETTE_SIZE; pixel++) {
        int top = top_of_pair[pixel / COVERS];
        int under = pixel / COVERS - pair_of(top, 0);
        palette[pixel] = paint_over(under == BARE ? style->background : style->inks[under],
                                    style->inks[top], (unsigned)pixel % COVERS, FULL_COVER);
    }
}

/* Returns a pixel's new value after `ink` covers `level` parts in FULL_COVER of it. */
static uint8_t with_ink(uint8_t pixel, int ink, int level)
{
    int top = top_of_pair[pixel / COVERS];
    int under = pixel / COVERS - pair_of(top, 0);
    int top_level = pixel % COVERS;
    if (ink != top && (ink > top ? top_level : level) > FULL_COVER / 2)
        under = MAX(under, MIN(ink, top));
    if (ink >= top)
        top_level = ink > top ? level : MAX(level, top_level);
    /* A fully hidden ink is dropped, so that each colour has one index and compresses well. */
    return (uint8_t)(pair_of(MAX(ink, top), top_level == FULL_COVER ? BARE : under) * COVERS +
                     top_level);
}

/* `depth` is how far the pixel's centre lies inside the shape; it is negative outside. */
static void cover(const struct raster *raster, int32_t x, int32_t y, double depth)
{
    if (depth <= -0.45)
        return;
    int level = depth >= 0.5 ? FULL_COVER : (int)((depth + 0.5) * FULL_COVER + 0.5);
    uint8_t *pixel = raster->pixels + (size_t)(y - raster->top) * (size_t)raster->width + x;
    *pixel = with_ink(*pixel, (int)raster->pen.ink, level);
}

struct ray {
    struct point from, direction;
    double length;
};

static struct ray ray_between(struct point from, struct point to)
{
    struct point vector = point_from(from, to);
    double length = length_of(vector);
    struct point direction = {1, 0};
    if (length > 0)
        direction = (struct point){vector.x / length, vector.y / length};
    return (struct ray){from, direction, length};
}

/* Returns the distance from a pixel's centre to a line whose ends have the given cap. */
static inline double distance_to(const struct ray *ray, int32_t x, int32_t y, enum cap cap)
{
    struct point offset = point_from(ray->from, (struct point){x + 0.5, y + 0.5});
    double aside = fabs(dot(offset, turn_right(ray->direction)));
    double beyond = fabs(dot(offset, ray->direction) - ray->length / 2) - ray->length / 2;
    if (cap == SQUARE_CAP || beyond <= 0)
        return MAX(aside, beyond);
    return length_of((struct point){aside, beyond});
}

/*
 * A stroke with flat caps is drawn as a round one and cut off square at each end. This works
 * because no such stroke bends by more than a quarter turn.
 */
static inline double cut_flat(const struct raster *raster, int32_t x, int32_t y, double depth)
{
    for (int end = 0; end < 2 && raster->pen.cap == FLAT_CAP; end++)
        depth = fmin(depth, dot(point_from((struct point){x + 0.5, y + 0.5}, raster->ends[end]),
                                raster->outward[end]));
    return depth;
}

static void stroke_line(const struct raster *raster, struct point from, struct point to,
                        double half)
{
    struct box box = box_around(raster, (struct point[]){from, to}, 2, half);
    if (box.top >= box.bottom)
        return;
    struct ray ray = ray_between(from, to);
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x++)
            cover(raster, x, y,
                  cut_flat(raster, x, y, half - distance_to(&ray, x, y, raster->pen.cap)));
}

static bool is_inside(const struct point *corners, int count, struct point point)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        struct point a = corners[i];
        struct point b = corners[(i + 1) % count];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

static void fill_polygon(const struct raster *raster)
{
    int count = raster->corner_count;
    struct ray sides[MAX_POLYGON];
    for (int i = 0; i < count; i++)
        sides[i] = ray_between(raster->corners[i], raster->corners[(i + 1) % count]);
    struct box box = box_around(raster, raster->corners, count, 0);
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            double distance = 1;
            for (int i = 0; i < count; i++)
                distance = fmin(distance, distance_to(&sides[i], x, y, ROUND_CAP));
            bool inside = is_inside(raster->corners, count, (struct point){x + 0.5, y + 0.5});
            cover(raster, x, y, inside ? distance : -distance);
        }
    }
}

/* Returns how many straight steps keep within about a tenth of a pixel of the segment. */
static int steps_along(const struct segment *segment)
{
    if (segment->kind == LINE)
        return 1;
    if (segment->kind == ARC)
        return 1 +
               (int)(10 * fabs(segment->to_turns - segment->from_turns) * sqrt(segment->radius));
    return 2 + (int)(2 * sqrt(length_of(point_from(segment->from, segment->to))));
}

static void begin_path(struct canvas *canvas, struct pen pen)
{
    struct raster *raster = HOLDER_OF(canvas, struct raster, canvas);
    raster->pen = pen;
    raster->corner_count = 0;
}

static void add_segment(struct canvas *canvas, const struct segment *segment, bool joined)
{
    (void)joined;
    struct raster *raster = HOLDER_OF(canvas, struct raster, canvas);
    struct point from = segment->from;
    if (raster->pen.width == 0) {
        if (segment->kind == ARC)
            stroke_line(raster, segment->centre, segment->centre, segment->radius);
        else
            raster->corners[raster->corner_count++] = from;
        return;
    }
    for (int end = 0; end < 2 && raster->pen.cap == FLAT_CAP; end++) {
        raster->ends[end] = segment_point(segment, end);
        raster->outward[end] =
            ray_between(segment_point(segment, end ? 0.999 : 0.001), raster->ends[end]).direction;
    }
    for (int step = 1, steps = steps_along(segment); step <= steps; step++) {
        struct point to = segment_point(segment, (double)step / steps);
        stroke_line(raster, from, to, raster->pen.width / 2);
        from = to;
    }
}

static void end_path(struct canvas *canvas)
{
    struct raster *raster = HOLDER_OF(canvas, struct raster, canvas);
    if (raster->corner_count > 0)
        fill_polygon(raster);
}

static void place_image(struct canvas *canvas, const struct image *image, struct bounds where)
{
    overlay_add(&HOLDER_OF(canvas, struct raster, canvas)->overlay, image, where);
}

struct raster raster_on(uint8_t *pixels, int32_t width)
{
    return (struct raster){.canvas = {begin_path, add_segment, end_path, NULL, place_image},
                           .pixels = pixels,
                           .width = width};
}
