/* Fills the cells between the walls with the color of the floor. */
#include "parts.h"

/* Returns the side of a cell that starts at a corner. Sides are not numbered in that order. */
static struct segment side_from(const struct segment *sides, struct point corner, size_t count)
{
    size_t i = 0;
    while (i + 1 < count && !points_meet(sides[i].from, corner))
        i++;
    return sides[i];
}

/* Each passage gets a stroke across it, or the background would show where two cells meet. */
static void plot_joints(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    const struct board *board = &scene->maze->header.board;
    plot_with(plotter, (struct pen){INK_FLOOR, scene->line / scene->cell, ROUND_CAP});
    for (int side = 0; side < board->grid->wall_sides; side++)
        if (board_side(board, spot, side)->owned &&
            (has_inset_walls(scene) || has_passage(scene->maze, spot, side)) &&
            maze_at(scene->maze, board_across(board, spot, side)) != NO_CELL)
            plot(plotter, drawn_edge(scene, spot, side));
}

static void plot_cell_area(struct plotter *plotter, struct spot spot)
{
    const struct board *board = &plotter->scene->maze->header.board;
    struct segment sides[MAX_SIDES] = {0};
    size_t side_count = 0;
    for (int side = 0; side < board->grid->wall_sides; side++)
        if (is_visible(board_side(board, spot, side)))
            sides[side_count++] = drawn_edge(plotter->scene, spot, side);
    struct point corners[MAX_POLYGON];
    size_t count = 0;
    struct segment side = sides[0];
    for (size_t i = 0; i < side_count; i++) {
        corners[count++] = side.from;
        if (side.kind != LINE)
            corners[count++] = segment_point(&side, 0.5);
        side = side_from(sides, side.to, side_count);
    }
    plot_polygon(plotter, INK_FLOOR, corners, count);
}

void plot_floor(struct plotter *plotter, struct spot spot)
{
    if (maze_at(plotter->scene->maze, spot) == NO_CELL)
        return;
    plot_cell_area(plotter, spot);
    plot_joints(plotter, spot);
}

void plot_all_floors(struct plotter *plotter)
{
    const struct maze *maze = plotter->scene->maze;
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
        plot_cell_area(plotter, maze_spot(maze, cell));
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
        plot_joints(plotter, maze_spot(maze, cell));
    plot_end(plotter);
}
