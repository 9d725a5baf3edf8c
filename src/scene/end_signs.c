/*
 * Draws the marks of the ends. An end with an opening gets an arrow. Without an opening, the start
 * gets a disc and a goal gets a star, unless the end's picture stands in the cell. An end that is
 * in the key always has its disc or star, since that is what the key shows.
 */
#include "parts.h"

static void plot_arrow(struct plotter *plotter, const struct end *end)
{
    /* Each corner is given by its distance back from the tip and its distance to the right. */
    static const struct point outline[] = {
        {0, 0},       {0.42, 0.3}, {0.42, 0.1}, {ARROW_LENGTH, 0.1}, {ARROW_LENGTH, -0.1},
        {0.42, -0.1}, {0.42, -0.3}};
    struct arrow arrow = arrow_of(plotter->scene, end);
    struct doorway way = {arrow.way.middle, point_times(arrow.way.inward, arrow.size)};
    double forward = end->role == START ? 1 : -1;
    struct point tip = point_add(way.middle, way.inward,
                                 end->role == START ? ARROW_LENGTH - ARROW_REACH : -ARROW_REACH);
    struct point corners[COUNT_OF(outline)];
    for (size_t i = 0; i < COUNT_OF(outline); i++)
        corners[i] = point_add(point_add(tip, way.inward, -forward * outline[i].x),
                               turn_right(way.inward), outline[i].y);
    plot_polygon(plotter, ink_of(end->role), corners, COUNT_OF(corners));
}

static void plot_star(struct plotter *plotter, enum ink ink, struct point centre, double radius)
{
    enum { CORNERS = 10 };
    struct point corners[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        corners[i] =
            point_add(centre, bearing((double)i / CORNERS), i % 2 ? 0.48 * radius : radius);
    plot_polygon(plotter, ink, corners, CORNERS);
}

void plot_sign(struct plotter *plotter, enum role role, struct point centre, double room)
{
    /* By default a sign has the route's color, and would be lost on a filled cell. */
    enum ink ink = ink_of(role);
    const struct style *style = plotter->scene->style;
    if ((plotter->scene->fills_route && !style->ink_given[ink]) || !style->inks[ink].alpha)
        ink = INK_SIGN;
    if (role == START)
        plot_disc(plotter, ink, centre, 0.66 * room);
    else
        plot_star(plotter, ink, centre, 0.95 * room);
}

void plot_mark(struct plotter *plotter, const struct end *end)
{
    const struct scene *scene = plotter->scene;
    if (end->role == DOOR)
        return;
    const struct tag *tag = &scene->tags[end->role];
    const struct end *tagged = header_end(&scene->maze->header, end->role);
    bool has_tag = same_spot(end->spot, tagged->spot) && end->side == tagged->side;
    bool has_ink = scene->style->inks[ink_of(end->role)].alpha;
    if (has_ink && end->side != NO_SIDE)
        plot_arrow(plotter, end);
    if (has_tag && tag->is_in_cell)
        return;
    if ((has_ink && end->side == NO_SIDE) || (has_tag && tag->is_in_key)) {
        struct mark_place place = mark_place_at(scene, end->spot);
        /* A corridor is widened only for an end without an opening. */
        if (scene->corridors && end->side != NO_SIDE)
            place.room = fmin(place.room, free_lane(scene));
        plot_sign(plotter, end->role, place.centre, place.room);
    }
}

struct bounds mark_bounds(const struct scene *scene, const struct end *end)
{
    if (end->side == NO_SIDE) {
        struct mark_place place = mark_place_at(scene, end->spot);
        return bounds_around(place.centre, (struct point){place.room, place.room});
    }
    /* A circle near the arrow's outer end holds the corners of both its tail and its head. */
    struct arrow arrow = arrow_of(scene, end);
    double radius = scene->style->inks[ink_of(end->role)].alpha ? 0.4 * arrow.size : 0;
    return bounds_around(point_add(arrow.way.middle, arrow.way.inward, -1.55 * radius),
                         (struct point){radius, radius});
}
