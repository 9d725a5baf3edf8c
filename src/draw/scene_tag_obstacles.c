/* Crosses out the points of a search's lattice at which a tag would cover something. */
#include "tag_search.h"

/* On no grid are the centres of two neighbours in a row farther apart than this. */
#define WIDEST_CELL 2.5

/* Counts the points of a row or column that lie at or before so many steps from its middle. */
static unsigned points_up_to(double steps)
{
    return steps < -MIDDLE ? 0 : (unsigned)(MIN(steps, MIDDLE) + MIDDLE) + 1;
}

static void cross_out(const struct tag_search *search, uint64_t *rows, struct bounds area)
{
    struct point least = point_from(search->mark, area.least);
    struct point most = point_from(search->mark, area.most);
    unsigned left = POINTS - points_up_to(-least.x / search->step.x);
    unsigned right = points_up_to(most.x / search->step.x);
    unsigned top = POINTS - points_up_to(-least.y / search->step.y);
    unsigned bottom = points_up_to(most.y / search->step.y);
    for (unsigned row = top; row < bottom && left < right; row++)
        rows[row] |= (UINT64_C(1) << right) - (UINT64_C(1) << left);
}

static void keep_clear_of(struct tag_search *search, struct bounds obstacle)
{
    struct point reach = {search->reach.x + search->spacing, search->reach.y + search->spacing};
    cross_out(search, search->taken, bounds_grown(obstacle, reach));
}

static void add_obstacle(struct tag_search *search, struct bounds obstacle)
{
    keep_clear_of(search, obstacle);
    cross_out(search, search->covered, obstacle);
}

static struct bounds cell_bounds(const struct tag_search *search, struct spot spot,
                                 struct point centre)
{
    const struct scene *scene = search->scene;
    const struct board *board = &scene->maze->header.board;
    if (scene->geometry->square_corners)
        return bounds_around(centre, (struct point){0.5, 0.5});
    /* A coarse lattice covers many cells, and gains nothing from their exact outlines. */
    if (search->step.x > 1)
        return bounds_around(centre, (struct point){1, 1});
    struct bounds bounds = {centre, centre};
    for (int side = 0; side < board->grid->sides; side++) {
        if (!is_visible(board_side(board, spot, side)))
            continue;
        struct segment edge = scene->geometry->edge(board, spot, side);
        struct point middle = segment_point(&edge, 0.5);
        bounds = bounds_join(bounds, bounds_join((struct bounds){edge.from, edge.from},
                                                 (struct bounds){middle, middle}));
    }
    return bounds;
}

/* Adds the cells of a row from `first` to the one at `last_x` as one obstacle. */
static void add_stretch(struct tag_search *search, struct spot first, struct point centre,
                        int32_t last_x)
{
    const struct scene *scene = search->scene;
    struct bounds bounds = cell_bounds(search, first, centre);
    struct spot last = {last_x, first.y};
    if (last_x > first.x)
        bounds = bounds_join(
            bounds,
            cell_bounds(search, last, scene->geometry->centre(&scene->maze->header.board, last)));
    add_obstacle(search, bounds_grown(bounds, (struct point){search->rim, search->rim}));
}

/*
 * Adds the cells of a row in stretches. Squares in a row make one rectangle. Other rows may bend,
 * so a stretch of theirs is short beside a step of the lattice.
 */
static void add_obstacle_row(struct tag_search *search, int32_t y)
{
    const struct scene *scene = search->scene;
    const struct board *board = &scene->maze->header.board;
    const uint8_t *cells = maze_row(scene->maze, y);
    int32_t length = (int32_t)board_row(board, y).length;
    double longest =
        scene->geometry->square_corners ? length : 1 + MIN(search->step.x, search->step.y) / 2;
    /* A cell whose centre is further from the mark than this cannot matter. */
    struct point range = point_add(search->reach, search->step, MIDDLE);
    double slack = search->spacing + search->rim + 2;
    for (int32_t x = 0, count; x < length; x += count) {
        count = 1;
        if (cells[x] == NO_CELL)
            continue;
        struct point centre = scene->geometry->centre(board, (struct spot){x, y});
        struct point offset = point_from(search->mark, centre);
        double beyond = MAX(fabs(offset.x) - range.x, fabs(offset.y) - range.y) - slack;
        if (beyond >= 0) {
            count += (int32_t)(beyond / WIDEST_CELL);
            continue;
        }
        count = (int32_t)MIN(longest, length - x);
        const uint8_t *gap = memchr(cells + x, NO_CELL, (size_t)count);
        count = gap ? (int32_t)(gap - cells) - x : count;
        add_stretch(search, (struct spot){x, y}, centre, x + count - 1);
    }
}

void find_obstacles(struct tag_search *search)
{
    const struct scene *scene = search->scene;
    const struct header *header = &scene->maze->header;
    memset(search->taken, 0, sizeof search->taken);
    memset(search->covered, 0, sizeof search->covered);
    for (int32_t y = 0; y < (int32_t)header->board.height; y++)
        add_obstacle_row(search, y);
    /* Words need space before and after them, or "START" and "1" would be read as one. */
    struct point word_space = {search->font_size / 2, 0};
    for (uint32_t floor = 0; header->board.grid->has_floors && floor < header->board.floors;
         floor++)
        add_obstacle(search, bounds_grown(floor_number_bounds(scene, floor), word_space));
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        if (end == search->end)
            keep_clear_of(search, mark_bounds(scene, end));
        else if (end->role != DOOR)
            add_obstacle(search, mark_bounds(scene, end));
    }
    const struct tag *other = search->other;
    if (other->font_size == 0)
        return;
    add_obstacle(search, bounds_grown(other->box, word_space));
    for (int i = 0; other->has_leader && i <= POINTS; i++)
        add_obstacle(search, bounds_around(segment_point(&other->leader, (double)i / POINTS),
                                           (struct point){search->spacing, search->spacing}));
}
