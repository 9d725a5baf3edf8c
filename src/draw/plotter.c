/* Scales segments from cells to the units of a canvas, and gathers them into paths. */
#include "parts.h"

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
