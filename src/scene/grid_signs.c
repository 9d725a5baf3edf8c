/*
 * Draws the signs that some grids need: the bridges of a weave, the numbers of floors, and a name
 * at both ends of each pair of stairs and of each passage that wraps round (through a "seam").
 *
 * Pairs are named in reading order. The nth stairs up lead to the nth stairs down, and the nth gap
 * in the east seam to the nth in the west, so a count for each side is enough to match them.
 */
#include "parts.h"

#include "format/base/characters.h"

#define FLOOR_DIGIT_WIDTH 0.7
#define FLOOR_DIGIT_HEIGHT 0.82

/* The share of a landing's width that an end's mark takes, with stairs one way or both ways. */
#define MARK_BESIDE_STAIRS 0.54
#define MARK_BETWEEN_STAIRS 0.4

/* Returns the direction of the lane from a cell's centre through one of its four sides. */
static struct point lane_direction(const struct scene *scene, struct spot spot, int side)
{
    struct spot next = board_across(&scene->maze->header.board, spot, side % SQUARE_SIDES);
    return direction_of(point_from(drawn_centre(scene, spot), drawn_centre(scene, next)));
}

/*
 * Draws the outline of a corridor across the floor of the tunnel that passes under it. The corridor
 * may bend at the crossing, if the outline of the maze is smooth.
 */
static void plot_bridge(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    double line = scene->line / scene->cell;
    struct trail trail = {.plotter = plotter, .pen = {INK_SIGN, line, ROUND_CAP}};
    for (int side = 0; side < SQUARE_SIDES; side++) {
        if (!is_side_of_bridge(scene, spot, side))
            continue;
        struct point ahead = lane_direction(scene, spot, side + 1);
        struct point behind = lane_direction(scene, spot, side + 3);
        struct point aside = turn_right(direction_of(point_from(ahead, behind)));
        struct point middle =
            point_add(drawn_centre(scene, spot), aside, free_lane(scene) + line / 2);
        double reach = free_lane(scene) * (is_warped(scene->warp, spot) ? 1.4 : 1);
        trail_add(&trail, line_between(point_add(middle, behind, reach), middle));
        trail_add(&trail, line_between(middle, point_add(middle, ahead, reach)));
    }
    trail_end(&trail);
}

/* Names a gap in a seam from outside. The gaps of rows get letters, and those of columns numbers.
 */
static void plot_seam_sign(struct plotter *plotter, struct spot spot, int side, uint32_t pair)
{
    const struct point reach = {0.37, 0.3};
    bool ends_row = side == EAST || side == WEST;
    char text[MAX_DIGITS + 1] = {0};
    struct doorway way = doorway_of(plotter->scene, spot, side);
    struct point middle =
        point_add(way.middle, way.inward, -(SEAM_REACH - reach.x) + !ends_row * 0.07);
    plot_letters(plotter,
                 ends_row ? spell_in_letters(pair, text + MAX_DIGITS)
                          : spell_number(pair, text + MAX_DIGITS),
                 bounds_around(middle, reach));
}

bool has_stairs(const struct scene *scene, struct spot spot)
{
    return scene->geometry->grid->has_floors &&
           (has_passage(scene->maze, spot, UPSTAIRS) || has_passage(scene->maze, spot, DOWNSTAIRS));
}

double landing_room(const struct scene *scene)
{
    return fmax(0.5 - scene->line / scene->cell, free_lane(scene));
}

static bool has_stairs_both_ways(const struct scene *scene, struct spot spot)
{
    return has_passage(scene->maze, spot, UPSTAIRS) && has_passage(scene->maze, spot, DOWNSTAIRS);
}

struct mark_place mark_place_at(const struct scene *scene, struct spot spot)
{
    struct point centre = drawn_centre(scene, spot);
    if (!has_stairs(scene, spot))
        return (struct mark_place){centre, room_at(scene, spot)};
    double room = landing_room(scene);
    if (has_stairs_both_ways(scene, spot))
        return (struct mark_place){centre, MARK_BETWEEN_STAIRS * room};
    double away = has_passage(scene->maze, spot, UPSTAIRS) ? 1 : -1;
    centre.y += away * (1 - MARK_BESIDE_STAIRS) * room;
    return (struct mark_place){centre, MARK_BESIDE_STAIRS * room};
}

/* Where the triangle and the name of stairs up lie, in a square that reaches 1 from its centre. */
struct stairs_layout {
    struct bounds triangle, name;
};

static const struct stairs_layout *stairs_layout_at(const struct scene *scene, struct spot spot)
{
    static const struct stairs_layout whole_cell = {{{-0.55, -1}, {0.55, -0.48}},
                                                    {{-0.9, -0.35}, {0.9, 1}}};
    static const struct stairs_layout half_cell = {{{-1, -0.85}, {-0.45, -0.25}},
                                                   {{-0.35, -1}, {1, -0.08}}};
    static const struct stairs_layout beside_mark = {{{-1, -1}, {-0.45, -0.45}},
                                                     {{-0.2, -1}, {1, -MARK_BETWEEN_STAIRS}}};
    bool holds_mark = header_has_opening(&scene->maze->header, spot, NO_SIDE);
    if (has_stairs_both_ways(scene, spot))
        return holds_mark ? &beside_mark : &half_cell;
    return holds_mark ? &half_cell : &whole_cell;
}

/* Draws a triangle that points up or down, and the name. Stairs down are laid out upside down. */
static void plot_stairs(struct plotter *plotter, struct spot spot, int side, uint32_t pair)
{
    const struct scene *scene = plotter->scene;
    const struct stairs_layout *layout = stairs_layout_at(scene, spot);
    struct point centre = drawn_centre(scene, spot);
    double room = 0.92 * landing_room(scene);
    struct bounds triangle = layout->triangle;
    struct point points[] = {{(triangle.least.x + triangle.most.x) / 2, triangle.least.y},
                             triangle.most,
                             {triangle.least.x, triangle.most.y},
                             layout->name.least,
                             layout->name.most};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i].y *= side == UPSTAIRS ? 1 : -1;
        points[i] = point_add(centre, points[i], room);
    }
    plot_polygon(plotter, INK_SIGN, points, 3);
    char text[MAX_DIGITS + 1] = {0};
    plot_letters(
        plotter, spell_in_letters(pair, text + MAX_DIGITS),
        bounds_join((struct bounds){points[3], points[3]}, (struct bounds){points[4], points[4]}));
}

struct bounds floor_number_bounds(const struct scene *scene, uint32_t floor)
{
    const struct board *board = &scene->maze->header.board;
    struct point first =
        drawn_centre(scene, (struct spot){0, (int32_t)floor * floor_height(board)});
    int digits = 1 + (floor >= 9) + (floor >= 99) + (floor >= 999);
    return bounds_around((struct point){first.x + (board->width - 1) / 2.0, first.y - 1.95},
                         (struct point){digits * FLOOR_DIGIT_WIDTH / 2, FLOOR_DIGIT_HEIGHT / 2});
}

static void plot_floor_number(struct plotter *plotter, uint32_t floor)
{
    char text[MAX_DIGITS + 1] = {0};
    plot_letters(plotter, spell_number(floor + 1, text + MAX_DIGITS),
                 floor_number_bounds(plotter->scene, floor));
}

unsigned count_pairs(const struct scene *scene, struct spot spot, struct pair_counts *counts)
{
    const struct grid *grid = scene->geometry->grid;
    if (!(grid->has_floors || scene->geometry->has_seams) || maze_at(scene->maze, spot) == NO_CELL)
        return 0;
    unsigned sides = 0;
    for (int side = grid->has_floors ? UPSTAIRS : 0; side < grid->sides; side++) {
        if (has_passage(scene->maze, spot, side) &&
            (grid->has_floors || is_seam(scene, spot, side))) {
            counts->through[side]++;
            sides |= 1U << side;
        }
    }
    return sides;
}

void plot_grid_signs(struct plotter *plotter, struct spot spot, struct pair_counts *counts)
{
    const struct scene *scene = plotter->scene;
    const struct board *board = &scene->maze->header.board;
    if (board->grid->has_floors && spot.x == 0 && spot.y % floor_height(board) == 0)
        plot_floor_number(plotter, (uint32_t)(spot.y / floor_height(board)));
    if (scene->corridors && board->grid->has_tunnels && maze_at(scene->maze, spot) != NO_CELL)
        plot_bridge(plotter, spot);
    unsigned sides = count_pairs(scene, spot, counts);
    for (int side = 0; sides >> side; side++)
        if (has_side(sides, side))
            (side >= UPSTAIRS ? plot_stairs : plot_seam_sign)(plotter, spot, side,
                                                              counts->through[side]);
}

void plot_all_grid_signs(struct plotter *plotter)
{
    const struct board *board = &plotter->scene->maze->header.board;
    if (plotter->scene->geometry->is_flat)
        return;
    struct pair_counts counts = {0};
    for (struct spot spot = {0, 0}; board_holds(board, spot); spot.x = 0, spot.y++)
        for (; board_holds(board, spot); spot.x++)
            plot_grid_signs(plotter, spot, &counts);
}
