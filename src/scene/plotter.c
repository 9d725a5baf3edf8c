/* Scales segments from cells to the units of a canvas, and gathers them into paths. */
#include "plotter.h"

/* XML parsers refuse a very long attribute, and printers refuse a very long path. */
enum { MAX_PATH_SEGMENTS = 1000 };

void plot_end(struct plotter *plotter)
{
    if (plotter->count > 0)
        plotter->canvas->end(plotter->canvas);
    plotter->count = 0;
}

void plot_with(struct plotter *plotter, struct pen pen)
{
    pen.width *= plotter->scene->cell;
    if (pen.width == 0 || pen.width != plotter->pen.width || pen.ink != plotter->pen.ink ||
        pen.cap != plotter->pen.cap)
        plot_end(plotter);
    plotter->pen = pen;
}

void plot(struct plotter *plotter, struct segment segment)
{
    const struct scene *scene = plotter->scene;
    if (plotter->count == MAX_PATH_SEGMENTS)
        plot_end(plotter);
    if (plotter->count == 0)
        plotter->canvas->begin(plotter->canvas, plotter->pen);
    bool joined = plotter->count++ > 0 && points_meet(plotter->last, segment.from);
    plotter->last = segment.to;

    struct point *points[] = {&segment.from, &segment.to, &segment.controls[0],
                              &segment.controls[1], &segment.centre};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        *points[i] = point_add(scene->origin, *points[i], scene->cell);
    segment.radius *= scene->cell;
    plotter->canvas->add(plotter->canvas, &segment, joined);
}

void plot_polygon(struct plotter *plotter, enum ink ink, const struct point *corners, size_t count)
{
    plot_with(plotter, (struct pen){.ink = ink});
    for (size_t i = 0; i < count; i++)
        plot(plotter, line_between(corners[i], corners[(i + 1) % count]));
}

void plot_disc(struct plotter *plotter, enum ink ink, struct point centre, double radius)
{
    plot_with(plotter, (struct pen){.ink = ink});
    plot(plotter, arc_about(centre, radius, 0, 1));
}

/* Whether two segments are parts of one line or circle, and the second carries on the first. */
static bool carries_on(const struct segment *first, const struct segment *second)
{
    if (first->kind != second->kind || !points_meet(first->to, second->from))
        return false;
    if (first->kind == ARC)
        return fabs(first->to_turns - second->from_turns) < 1e-9 &&
               (first->to_turns > first->from_turns) == (second->to_turns > second->from_turns);
    struct point before = point_from(first->from, first->to);
    struct point after = point_from(second->from, second->to);
    return first->kind == LINE && dot(before, after) > 0 &&
           fabs(dot(turn_right(before), after)) < 1e-6;
}

void trail_add(struct trail *trail, struct segment segment)
{
    if (points_meet(segment.from, segment.to))
        return;
    if (trail->is_holding && carries_on(&trail->held, &segment)) {
        trail->held.to = segment.to;
        trail->held.to_turns = segment.to_turns;
        return;
    }
    trail_end(trail);
    trail->held = segment;
    trail->is_holding = true;
}

void trail_end(struct trail *trail)
{
    if (trail->is_holding) {
        plot_with(trail->plotter, trail->pen);
        plot(trail->plotter, trail->held);
    }
    trail->is_holding = false;
}
