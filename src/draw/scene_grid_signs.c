/*
 * Draws the signs that some grids need: rails at the crossings of a weave, diamonds where a passage
 * wraps round to the opposite edge (a "seam"), stairs, and the numbers of floors.
 */
#include "parts.h"

#include "format/base/characters.h"

#define DIGIT_PITCH 0.6
#define DIGIT_UNIT 0.18

static struct pen sign_pen(const struct scene *scene)
{
    return (struct pen){INK_SIGN, scene->line / scene->cell, ROUND_CAP};
}

/* Draws the sides of a crossing. They curve inward, so that they do not look like dead ends. */
static void plot_rails(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    plot_with(plotter, sign_pen(scene));
    for (int side = 0; side < SQUARE_SIDES; side++) {
        if (has_passage(scene->maze, spot, side))
            continue;
        struct segment rail = scene->geometry->edge(&scene->maze->header.board, spot, side);
        struct point inward = doorway_of(scene, spot, side).inward;
        rail.kind = CURVE;
        rail.controls[0] = point_add(rail.from, inward, 0.36);
        rail.controls[1] = point_add(rail.to, inward, 0.36);
        plot(plotter, rail);
    }
}

/* Draws a diamond outside a gap in a seam, to tell that gap from an exit. */
static void plot_seam_sign(struct plotter *plotter, struct spot spot, int side)
{
    const double radius = 0.19;
    struct doorway way = doorway_of(plotter->scene, spot, side);
    struct point middle = point_add(way.middle, way.inward, radius - SEAM_REACH);
    struct point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = point_add(middle, bearing(i / 4.0), radius);
    plot_polygon(plotter, INK_SIGN, corners, 4);
}

/* Draws a triangle that points up or down. In a cell with another sign, it moves to a corner. */
static void plot_stairs(struct plotter *plotter, struct spot spot, int side)
{
    const struct scene *scene = plotter->scene;
    const struct header *header = &scene->maze->header;
    double up = side == UPSTAIRS ? 1 : -1;
    struct point middle = scene->geometry->centre(&header->board, spot);
    double size = 0.8 * free_lane(scene);
    if (has_passage(scene->maze, spot, UPSTAIRS + DOWNSTAIRS - side) ||
        header_has_opening(header, spot, NO_SIDE)) {
        middle = point_add(middle, (struct point){-up, -up}, 0.7 * size);
        size *= 0.5;
    }
    const struct point corners[] = {point_add(middle, (struct point){0, -up}, size),
                                    point_add(middle, (struct point){0.9, 0.65 * up}, size),
                                    point_add(middle, (struct point){-0.9, 0.65 * up}, size)};
    plot_polygon(plotter, INK_SIGN, corners, COUNT_OF(corners));
}

struct bounds floor_number_bounds(const struct scene *scene, uint32_t floor)
{
    const struct board *board = &scene->maze->header.board;
    struct point first =
        scene->geometry->centre(board, (struct spot){0, (int32_t)floor * floor_height(board)});
    int digits = 1 + (floor >= 9) + (floor >= 99) + (floor >= 999);
    return bounds_around((struct point){first.x + (board->width - 1) / 2.0, first.y - 1.95},
                         (struct point){digits * DIGIT_PITCH / 2, 2 * DIGIT_UNIT});
}

/*
 * Draws a number in strokes, because a PNG has no font. Each string lists the points of one digit
 * as pairs of x (0 to 2) and y (0 to 4).
 */
static void plot_floor_number(struct plotter *plotter, uint32_t floor)
{
    static const char *const strokes[] = {"10212314030110",   "011014",   "0110210424",
                                          "01102112231403",   "14100323", "20000212231404",
                                          "2010010314231202", "002014",   "120110211203142312",
                                          "0414232110011222"};
    char digits[MAX_DIGITS + 1] = {0};
    struct point corner = floor_number_bounds(plotter->scene, floor).least;
    corner.x += DIGIT_PITCH / 2 - DIGIT_UNIT;
    plot_with(plotter, sign_pen(plotter->scene));
    for (const char *digit = spell_number(floor + 1, digits + MAX_DIGITS); *digit; digit++) {
        for (const char *at = strokes[*digit - '0']; at[2]; at += 2)
            plot(plotter,
                 line_between(
                     point_add(corner, (struct point){at[0] - '0', at[1] - '0'}, DIGIT_UNIT),
                     point_add(corner, (struct point){at[2] - '0', at[3] - '0'}, DIGIT_UNIT)));
        corner.x += DIGIT_PITCH;
    }
}

void plot_grid_signs(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    const struct board *board = &scene->maze->header.board;
    if (board->grid->has_floors && spot.x == 0 && spot.y % floor_height(board) == 0)
        plot_floor_number(plotter, (uint32_t)(spot.y / floor_height(board)));
    if (maze_at(scene->maze, spot) == NO_CELL)
        return;
    if (!scene->corridors && is_crossing(scene->maze, maze_id(scene->maze, spot)))
        plot_rails(plotter, spot);
    for (int side = 0; side < board->grid->sides; side++) {
        if (!has_passage(scene->maze, spot, side))
            continue;
        if (board_side(board, spot, side)->climb)
            plot_stairs(plotter, spot, side);
        else if (is_seam(scene, spot, side))
            plot_seam_sign(plotter, spot, side);
    }
}
