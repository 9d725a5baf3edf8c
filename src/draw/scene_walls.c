/* Decides which cell draws each wall, and merges walls in a line into one "run". */
#include "parts.h"

struct pen wall_pen(const struct scene *scene)
{
    /* The ink of signs has the color of the walls, but lies over a filled route. */
    return (struct pen){scene->fills_route ? INK_SIGN : INK_WALL, scene->line / scene->cell,
                        scene->geometry->square_corners ? SQUARE_CAP : ROUND_CAP};
}

bool is_seam(const struct scene *scene, struct spot spot, int side)
{
    const struct board *board = &scene->maze->header.board;
    const struct side *rule = board_side(board, spot, side);
    struct spot behind = board_across(board, spot, side);
    return scene->geometry->has_seams && !rule->hidden && board_holds(board, behind) &&
           !same_spot(behind, (struct spot){spot.x + rule->dx, spot.y + rule->dy});
}

static bool draws_wall(const struct scene *scene, struct spot spot, int side)
{
    const struct maze *maze = scene->maze;
    const struct board *board = &maze->header.board;
    if (maze_at(maze, spot) == NO_CELL || !is_visible(board_side(board, spot, side)))
        return false;
    struct spot behind = board_across(board, spot, side);
    /* Among corridors, only filled cells need walls, since the fill hides their outlines. */
    if (scene->corridors && scene->fills_route && !is_filled(scene, spot) &&
        !is_filled(scene, behind))
        return false;
    if (maze_at(maze, behind) == NO_CELL)
        return !header_has_opening(&maze->header, spot, side);
    /* A crossing in a weave is drawn with rails in place of its walls. */
    return (board_side(board, spot, side)->owned || is_seam(scene, spot, side)) &&
           !has_passage(scene->maze, spot, side) && !is_crossing(maze, maze_id(maze, spot)) &&
           !is_crossing(maze, maze_id(maze, behind));
}

/* Moves to the next wall of a run, if there is one. */
static bool follow_wall(const struct scene *scene, struct spot *spot, int side, int direction)
{
    struct spot next = *spot;
    if (!scene->geometry->follow ||
        !scene->geometry->follow(&scene->maze->header.board, &next, side, direction) ||
        !draws_wall(scene, next, side))
        return false;
    *spot = next;
    return true;
}

bool find_run(const struct scene *scene, struct spot spot, int side, struct segment *run)
{
    const struct board *board = &scene->maze->header.board;
    if (!draws_wall(scene, spot, side) || follow_wall(scene, &spot, side, -1))
        return false;
    *run = scene->geometry->edge(board, spot, side);
    while (follow_wall(scene, &spot, side, 1))
        continue;
    struct segment last = scene->geometry->edge(board, spot, side);
    run->to = last.to;
    run->to_turns = last.to_turns;
    return true;
}

void plot_walls(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    const struct board *board = &scene->maze->header.board;
    plot_with(plotter, wall_pen(scene));
    for (int side = 0; side < board->grid->sides; side++)
        if (draws_wall(scene, spot, side))
            plot(plotter, scene->geometry->edge(board, spot, side));
}
