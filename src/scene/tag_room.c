/* Finds the place in line with an end's arrow where its tag covers nothing. */
#include "parts.h"

/* On no grid are the centres of two neighbours in a row farther apart than this. */
#define WIDEST_CELL 2.5

enum { STEPS_OUTWARD = 12 };

static double distance_to(struct bounds box, struct point point)
{
    return length_of((struct point){fmax(0, fmax(box.least.x - point.x, point.x - box.most.x)),
                                    fmax(0, fmax(box.least.y - point.y, point.y - box.most.y))});
}

static bool overlap(struct bounds a, struct bounds b)
{
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.y < b.most.y &&
           b.least.y < a.most.y;
}

static struct bounds cell_bounds(const struct scene *scene, struct spot spot, struct point centre)
{
    const struct board *board = &scene->maze->header.board;
    struct bounds bounds = {centre, centre};
    for (int side = 0; side < board->grid->sides; side++) {
        if (!is_visible(board_side(board, spot, side)))
            continue;
        struct segment edge = drawn_edge(scene, spot, side);
        struct point middle = segment_point(&edge, 0.5);
        bounds = bounds_join(bounds, bounds_join((struct bounds){edge.from, edge.from},
                                                 (struct bounds){middle, middle}));
    }
    return bounds;
}

static bool covers_cell(const struct scene *scene, struct bounds box)
{
    const struct board *board = &scene->maze->header.board;
    for (struct spot spot = {0, 0}; spot.y < (int32_t)board->height; spot.y++) {
        int32_t length = (int32_t)board_row(board, spot.y).length;
        for (spot.x = 0; spot.x < length; spot.x++) {
            struct point centre = drawn_centre(scene, spot);
            double beyond = distance_to(box, centre) - WIDEST_CELL;
            /* The next few cells after a distant one cannot reach the box either. */
            if (beyond > 0)
                spot.x += (int32_t)(beyond / WIDEST_CELL);
            else if (maze_at(scene->maze, spot) != NO_CELL &&
                     overlap(box, cell_bounds(scene, spot, centre)))
                return true;
        }
    }
    return false;
}

/* Returns the middle of an end's opening, or of its cell if it has none. */
static struct point position_of(const struct scene *scene, const struct end *end)
{
    return end->side == NO_SIDE ? drawn_centre(scene, end->spot)
                                : doorway_of(scene, end->spot, end->side).middle;
}

/* Whether a tag in this box would cover a mark, or be taken for that of the other kind of end. */
static bool disturbs_other_end(const struct scene *scene, const struct end *own, struct bounds box)
{
    const end_list *ends = &scene->maze->header.ends;
    double own_distance = distance_to(box, position_of(scene, own));
    for (const struct end *end = ends->items; end < ends->items + ends->count; end++) {
        if (end == own || end->role == DOOR)
            continue;
        if (overlap(box, mark_bounds(scene, end)) ||
            (end->role != own->role &&
             distance_to(box, position_of(scene, end)) < 1.3 * own_distance))
            return true;
    }
    return false;
}

static bool is_clear(const struct scene *scene, const struct end *end, struct bounds box,
                     double font_size)
{
    const struct board *board = &scene->maze->header.board;
    const struct tag *other = &scene->tags[end->role == START ? GOAL : START];
    /* Words need space before and after them, or "START" and "1" would be read as one. */
    struct bounds spaced =
        bounds_grown(box, (struct point){font_size / 2, TAG_SPACING * font_size});
    for (uint32_t floor = 0; board->grid->has_floors && floor < board->floors; floor++)
        if (overlap(spaced, floor_number_bounds(scene, floor)))
            return false;
    double rim = rim_width(scene) + TAG_SPACING * font_size / 2;
    return !(other->font_size > 0 && overlap(spaced, other->box)) &&
           !disturbs_other_end(scene, end, box) &&
           !covers_cell(scene, bounds_grown(box, (struct point){rim, rim}));
}

bool find_room_in_line(const struct scene *scene, const struct end *end, struct point reach,
                       struct tag *tag)
{
    struct point outward = point_times(arrow_of(scene, end).way.inward, -1);
    struct bounds arrow = mark_bounds(scene, end);
    double spacing = (arrow.most.x - arrow.least.x) / 2 + TAG_SPACING * tag->font_size;
    /* The box is clear of the arrow as soon as it has passed it either across or down. */
    double nearest = fmin((reach.x + spacing) / fmax(fabs(outward.x), 1e-6),
                          (reach.y + spacing) / fmax(fabs(outward.y), 1e-6));
    /* A tag that went farther than this would no longer seem to belong to its arrow. */
    double most_travel = rim_width(scene) + 0.5 + 2 * fmin(reach.x, reach.y);
    for (int step = 0; step <= STEPS_OUTWARD; step++) {
        double distance = nearest + most_travel * step / STEPS_OUTWARD;
        tag->box = bounds_around(point_add(bounds_middle(arrow), outward, distance), reach);
        if (is_clear(scene, end, tag->box, tag->font_size))
            return true;
    }
    return false;
}
