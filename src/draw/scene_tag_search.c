/*
 * Finds a place for a tag. A lattice of points is laid round the end's mark, and every point at
 * which the tag would cover something is crossed out. Each point that is left has a cost, which is
 * a length in cells, and the cheapest wins. If a better place could lie beyond the lattice, the
 * search is repeated with a wider one.
 */
#include "tag_search.h"

/* The cost of a fault that is accepted only if every place has one. */
#define PROHIBITIVE 1000
/* The cost of each cell between a place and the ideal one. */
#define OFF_IDEAL 0.25

static struct point nearest_in(struct bounds box, struct point point)
{
    return (struct point){MIN(MAX(point.x, box.least.x), box.most.x),
                          MIN(MAX(point.y, box.least.y), box.most.y)};
}

static double distance_to(struct bounds box, struct point point)
{
    return length_of(point_from(point, nearest_in(box, point)));
}

/* Returns how much of the straight line from the mark to a point runs over obstacles. */
static double length_covered(const struct tag_search *search, struct point point)
{
    struct point line = point_from(search->mark, point);
    int count = 0;
    for (int i = 1; i <= MIDDLE; i++) {
        int column = MIDDLE + (int)floor(line.x / search->step.x * i / MIDDLE + 0.5);
        int row = MIDDLE + (int)floor(line.y / search->step.y * i / MIDDLE + 0.5);
        count += (int)(search->covered[row] >> column & 1);
    }
    return length_of(line) * count / MIDDLE;
}

/* Whether the straight line from the mark to a point strikes through the other end's tag. */
static bool strikes_other_tag(const struct tag_search *search, struct point point)
{
    const struct tag *other = search->other;
    struct segment line = line_between(search->mark, point);
    for (int i = 0; i <= POINTS; i++) {
        struct point on_line = segment_point(&line, (double)i / POINTS);
        if ((other->font_size > 0 && distance_to(other->box, on_line) < search->spacing) ||
            (other->is_in_cell && distance_to(other->picture, on_line) < search->spacing))
            return true;
    }
    return false;
}

/* Returns the middle of an end's opening, or of its cell if it has none. */
static struct point position_of(const struct scene *scene, const struct end *end)
{
    return end->side == NO_SIDE ? scene->geometry->centre(&scene->maze->header.board, end->spot)
                                : doorway_of(scene, end->spot, end->side).middle;
}

/* Whether a reader could take a tag in this box for that of the other kind of end. */
static bool is_ambiguous(const struct tag_search *search, struct bounds box)
{
    const end_list *ends = &search->scene->maze->header.ends;
    struct point own = position_of(search->scene, search->end);
    struct point middle = bounds_middle(box);
    for (size_t i = 0; i < ends->count; i++) {
        if (ends->items[i].role == search->end->role || ends->items[i].role == DOOR)
            continue;
        struct point other = position_of(search->scene, &ends->items[i]);
        if (distance_to(box, other) < 1.3 * distance_to(box, own) ||
            length_of(point_from(middle, other)) < 1.2 * length_of(point_from(middle, own)))
            return true;
    }
    return false;
}

/* Returns how far a box reaches past a margin round the board. */
static double overhang(const struct tag_search *search, struct bounds box, struct point margin)
{
    double across = MAX(-box.least.x, box.most.x - search->extent.x) - margin.x;
    double down = MAX(-box.least.y, box.most.y - search->extent.y) - margin.y;
    return MAX(across, 0) + MAX(down, 0);
}

/* Of two equal places the first wins, however a platform rounds their costs. */
static bool is_better(double cost, double best)
{
    return cost <= best - 1e-6;
}

/* Moves the tag to `middle` if that costs less than `best`. Returns the lower of the two costs. */
static double try_place(const struct tag_search *search, struct point middle, double best,
                        struct tag *tag)
{
    double cost = OFF_IDEAL * length_of(point_from(middle, search->ideal));
    if (cost >= best)
        return best;
    struct bounds box = bounds_around(middle, search->reach);
    struct point near = nearest_in(box, search->mark);
    double distance = distance_to(box, search->mark);
    double gap = distance - search->radius;
    double excess = overhang(search, box, search->limits->widest_margin);
    cost += MAX(gap - 2 * search->spacing, 0) +
            0.5 * overhang(search, box, search->limits->free_margin) +
            (excess > 0 ? PROHIBITIVE * (1 + excess) : 0);
    bool is_far = gap > search->longest_gap;
    if (!is_better(cost + is_far * 2 * search->font_size, best))
        return best;
    double crossed = fmax(length_covered(search, near) - fmax(search->own_cell, search->radius), 0);
    bool has_leader = is_far || crossed > 0.3 || is_ambiguous(search, box);
    if (has_leader) {
        cost += 2 * search->font_size + 2 * crossed;
        /* A leader needs some length, to be seen as an arrow. */
        if (gap < 1.3 * search->font_size || !is_better(cost, best))
            return best;
        cost += PROHIBITIVE * strikes_other_tag(search, near);
    }
    if (!is_better(cost, best))
        return best;
    struct point outward = point_times(point_from(search->mark, near), 1 / distance);
    tag->box = box;
    tag->has_leader = has_leader;
    tag->leader = line_between(point_add(near, outward, -search->spacing),
                               point_add(search->mark, outward, search->radius));
    return cost;
}

/* Two parts of the cost of a place, as far as they are known from its row or its column alone. */
struct least_cost {
    double of_distance, of_margin;
};

/* Returns the x of a point if `across` is true, and otherwise its y. */
static double along(struct point point, bool across)
{
    return across ? point.x : point.y;
}

/* Works out the terms of try_place for a column (if `across` is true) or a row of the lattice. */
static struct least_cost least_cost_of(const struct tag_search *search, int line, bool across)
{
    double offset = (line - MIDDLE) * along(search->step, across);
    double middle = along(search->mark, across) + offset;
    double reach = along(search->reach, across);
    double gap = fabs(offset) - reach - search->radius;
    double past_board = reach + MAX(-middle, middle - along(search->extent, across));
    double past_free = past_board - along(search->limits->free_margin, across);
    double excess = past_board - along(search->limits->widest_margin, across);
    /* The row and the column may both be too far out, so each takes half of the fixed cost. */
    return (struct least_cost){OFF_IDEAL * fabs(middle - along(search->ideal, across)) +
                                   MAX(gap - 2 * search->spacing, 0) +
                                   (gap > search->longest_gap + 1e-6) * 2 * search->font_size,
                               0.5 * MAX(past_free, 0) +
                                   (excess > 1e-6 ? PROHIBITIVE * (0.5 + excess) : 0)};
}

/* Tries every free point, from the middle outward, so that most can be dismissed at once. */
static double try_lattice(const struct tag_search *search, double best, struct tag *tag)
{
    struct least_cost columns[POINTS];
    for (int column = 0; column < POINTS; column++)
        columns[column] = least_cost_of(search, column, true);
    for (int i = 0; i < POINTS; i++) {
        int row = i % 2 ? MIDDLE - (i + 1) / 2 : MIDDLE + i / 2;
        double y = search->mark.y + (row - MIDDLE) * search->step.y;
        struct least_cost least = least_cost_of(search, row, false);
        if (least.of_distance + least.of_margin >= best)
            continue;
        for (int column = 0; column < POINTS; column++) {
            if (search->taken[row] >> column & 1)
                continue;
            double distance = MAX(least.of_distance, columns[column].of_distance);
            double x = search->mark.x + (column - MIDDLE) * search->step.x;
            if (distance + least.of_margin + columns[column].of_margin < best)
                best = try_place(search, (struct point){x, y}, best, tag);
        }
    }
    return best;
}

static void find_mark(struct tag_search *search)
{
    const struct scene *scene = search->scene;
    struct bounds around = mark_bounds(scene, search->end);
    search->mark = search->ideal = bounds_middle(around);
    search->radius = around.most.x - search->mark.x;
    if (search->end->side == NO_SIDE)
        return;
    /* The ideal place is in line with the arrow, just beyond it. */
    struct point inward = arrow_of(scene, search->end).way.inward;
    double beyond = search->radius + search->spacing;
    search->ideal.x -= inward.x * (search->reach.x + beyond);
    search->ideal.y -= inward.y * (search->reach.y + beyond);
}

double search_for_place(const struct scene *scene, const struct end *end, struct point reach,
                        const struct tag_limits *limits, struct tag *tag)
{
    struct tag_search search = {.scene = scene,
                                .end = end,
                                .limits = limits,
                                .other = &scene->tags[end->role == START ? GOAL : START],
                                .extent = scene->geometry->extent(&scene->maze->header.board),
                                .reach = reach,
                                .font_size = tag->font_size,
                                .spacing = 0.2 * tag->font_size,
                                .rim = rim_width(scene)};
    search.own_cell = end->side == NO_SIDE ? 0.9 : 0;
    search.longest_gap = tag->font_size + search.own_cell / 2;
    find_mark(&search);
    double best = HUGE_VAL;
    double range = search.radius + search.rim + tag->font_size;
    for (;;) {
        search.step = (struct point){(reach.x + range) / MIDDLE, (reach.y + range) / MIDDLE};
        find_obstacles(&search);
        best = try_lattice(&search, best, tag);
        /* A place costs about its distance or more, and nothing is gained far beyond the board. */
        if (best < HUGE_VAL && range > fmin(best, fmax(search.extent.x, search.extent.y)))
            return best;
        range *= 2;
    }
}
