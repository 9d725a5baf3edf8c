/* Works out how large a maze can be in its slot on a page, and how thick its lines should be. */
#include "fit.h"

/* A scene is drawn at this size and then scaled, so that two decimals are always enough. */
#define DRAWN_CELL 20.0
/*
 * In points. A wall is usually a tenth of a cell, but in a very large cell that would look clumsy
 * and waste ink.
 */
#define WIDEST_USUAL_WALL 3.0
#define SHORTEST_ARROW (4.1 * POINTS_A_MM)

/*
 * The arrows at the ends are enlarged only if there are few ends. Each large arrow needs a long
 * search for walls in its way, and many would crowd each other. A maze with floors keeps small
 * arrows too, since there is little room between its floors.
 */
enum { MOST_ENDS_ENLARGED = 64, MOST_ROUNDS = 24 };

/* Returns the width of a wall for a cell of this size. Both are in points. */
static double wall_width(const struct scene *scene, double cell)
{
    const struct style *style = scene->style;
    if (style->line.amount > 0)
        return style->line.amount * (style->line.in_points ? 1 : cell / style_cell(style));
    /* Thinner walls let the route stand out in a small answer. */
    double usual = fmin(cell * (scene->shows_route ? 0.07 : 0.1), WIDEST_USUAL_WALL);
    return fmax(usual, fmin(FINEST_LINE, cell / 3));
}

/* An arrow should be easy to spot on any page, but leave most of a small slot to the maze. */
static double arrow_length(struct point slot)
{
    double side = fmin(slot.x, slot.y);
    return fmin(fmax(SHORTEST_ARROW, 0.036 * side), 0.15 * side);
}

/* Sets the scene's sizes for a cell of `cell` points. Returns its whole size, in its own units. */
static struct point set_sizes(struct scene *scene, struct point slot, double cell)
{
    const struct header *header = &scene->maze->header;
    scene->cell = DRAWN_CELL;
    scene->line = DRAWN_CELL * wall_width(scene, cell) / cell;
    if (header->ends.count <= MOST_ENDS_ENLARGED && !header->board.grid->has_floors)
        scene->arrow = fmax(1, arrow_length(slot) / ARROW_LENGTH / cell);
    /* Opposite margins are made equal, so that the maze itself is centred. */
    struct point extent = scene->geometry->extent(&header->board);
    struct bounds bounds = scene_bounds(scene);
    struct point margin = {fmax(-bounds.least.x, bounds.most.x - extent.x),
                           fmax(-bounds.least.y, bounds.most.y - extent.y)};
    scene->origin = point_times(margin, DRAWN_CELL);
    return point_times(point_add(extent, margin, 2), DRAWN_CELL);
}

/* In black and white, only its width sets the route apart from the walls, so it grows with them. */
static double route_width(const struct scene *scene, double cell)
{
    double wall = scene->line / scene->cell;
    double width = fmin(fmax(4 * wall, scene->route), 1.3 * free_lane(scene));
    return fmax(width, fmin(wall, FINEST_LINE / cell));
}

struct fit fit_scene(struct scene *scene, struct point slot)
{
    const struct style *style = scene->style;
    double largest = style->cell.amount > 0 ? style->cell.amount : HUGE_VAL;
    struct point extent = scene->geometry->extent(&scene->maze->header.board);
    double cell = fmin(largest, fmin(slot.x / extent.x, slot.y / extent.y));
    struct point size = set_sizes(scene, slot, cell);
    /*
     * Walls and arrows keep their size on paper, so the margin that they need grows as the cells
     * shrink. The loop therefore shrinks the cells again until everything fits.
     */
    for (int i = 0; i < MOST_ROUNDS; i++) {
        double shrink = DRAWN_CELL / cell * fmin(slot.x / size.x, slot.y / size.y);
        if (shrink > 1 - 1e-6)
            break;
        cell *= shrink;
        size = set_sizes(scene, slot, cell);
    }
    scene->route = route_width(scene, cell);
    return (struct fit){.scale = cell / DRAWN_CELL,
                        .size = point_times(size, cell / DRAWN_CELL),
                        .too_fine = style->line.amount == 0 && cell / 3 < FINEST_LINE,
                        .held_by_cell = cell == largest};
}
