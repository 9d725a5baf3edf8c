/* Works out how large a maze can be in its slot on a page, and how thick its lines should be. */
#include "page.h"

/* A scene is drawn at this size and then scaled, so that two decimals are always enough. */
#define DRAWN_CELL 20.0
/*
 * In points. A wall is usually a tenth of a cell, but in a very large cell that would look clumsy
 * and waste ink.
 */
#define WIDEST_USUAL_WALL 3.0
#define SHORTEST_ARROW (4.1 * POINTS_A_MM)
/* Labels and pictures may shrink the cells by this factor, which keeps over 70% of the area. */
#define MOST_SHRINKING 0.845

/*
 * The arrows at the ends are enlarged only if there are few ends. Each large arrow needs a long
 * search for walls in its way, and many would crowd each other. A maze with floors keeps small
 * arrows too, since there is little room between its floors.
 */
enum { MOST_ENDS_ENLARGED = 64, MOST_FITTING_ROUNDS = 24, MOST_PLACINGS = 8 };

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

static double arrow_size(struct point slot, double cell)
{
    return fmax(1, arrow_length(slot) / ARROW_LENGTH / cell);
}

/* Sets the scene's sizes for a cell of `cell` points. Returns the size of its frame, in cells. */
static struct point set_sizes(struct scene *scene, struct point slot, double cell)
{
    const struct header *header = &scene->maze->header;
    scene->cell = DRAWN_CELL;
    scene->line = DRAWN_CELL * wall_width(scene, cell) / cell;
    /* Once tags stand beside the arrows, the arrows must stay as they are. */
    if (header->ends.count <= MOST_ENDS_ENLARGED && !header->board.grid->has_floors &&
        scene->tags[START].font_size + scene->tags[GOAL].font_size == 0)
        scene->arrow = arrow_size(slot, cell);
    struct bounds frame = scene_frame(scene);
    scene->origin = point_times(frame.least, -DRAWN_CELL);
    return point_from(frame.least, frame.most);
}

/* In black and white, only its width sets the route apart from the walls, so it grows with them. */
static double route_width(const struct scene *scene, double cell)
{
    double wall = scene->line / scene->cell;
    double width = fmin(fmax(4 * wall, scene->route), 1.3 * free_lane(scene));
    return fmax(width, fmin(wall, FINEST_LINE / cell));
}

/* Returns the largest cell, of at most `cell` points, at which the scene fits in the slot. */
static double shrink_to_fit(struct scene *scene, struct point slot, double cell)
{
    struct point size = set_sizes(scene, slot, cell);
    /*
     * Walls and arrows keep their size on paper, so the margin that they need grows as the cells
     * shrink. The loop therefore shrinks the cells again until everything fits.
     */
    for (int i = 0; i < MOST_FITTING_ROUNDS; i++) {
        double shrink = fmin(slot.x / size.x, slot.y / size.y) / cell;
        if (shrink > 1 - 1e-6)
            break;
        cell *= shrink;
        size = set_sizes(scene, slot, cell);
    }
    return cell;
}

/*
 * Adds the tags to a scene that fits at a cell of `plain` points, and returns the new cell. They
 * are placed for the smallest cell that is allowed, so they are clear and legible at any larger
 * one. If they do not fit even then, a smaller cell is allowed.
 */
static double fit_tags(struct scene *scene, struct point slot, double plain)
{
    double least = scene->style->cell.in_points ? plain : MOST_SHRINKING * plain;
    double cell = plain;
    for (int i = 0; i < MOST_PLACINGS; i++) {
        scene->tags[START] = scene->tags[GOAL] = (struct tag){0};
        set_sizes(scene, slot, least);
        scene_place_tags(scene,
                         &(struct tag_limits){.usual_font = 0.7 * arrow_size(slot, plain),
                                              .least_font = SMALLEST_TEXT * 1.001 / least,
                                              .room = point_times(slot, (1 + 1e-6) / least)});
        cell = shrink_to_fit(scene, slot, plain);
        if (cell >= least)
            break;
        least *= 0.93;
    }
    return cell;
}

static bool has_tiny_label(const struct scene *scene, double cell)
{
    for (enum role role = START; role < DOOR; role++) {
        double size = scene->tags[role].font_size * cell;
        if (scene->label_widths[role] > 0 && size > 0 && size < SMALLEST_TEXT)
            return true;
    }
    return false;
}

struct fit fit_scene(struct scene *scene, struct point slot)
{
    const struct style *style = scene->style;
    double largest = style->cell.amount > 0 ? style->cell.amount : HUGE_VAL;
    struct point extent = scene->geometry->extent(&scene->maze->header.board);
    double cell =
        shrink_to_fit(scene, slot, fmin(largest, fmin(slot.x / extent.x, slot.y / extent.y)));
    if (has_tags(scene))
        cell = fit_tags(scene, slot, cell);
    struct bounds frame = scene_frame(scene);
    scene->route = route_width(scene, cell);
    return (struct fit){.scale = cell / DRAWN_CELL,
                        .size = point_times(point_from(frame.least, frame.most), cell),
                        .too_fine = style->line.amount == 0 && cell / 3 < FINEST_LINE,
                        .label_too_long = has_tiny_label(scene, cell),
                        .held_by_cell = cell == largest};
}
