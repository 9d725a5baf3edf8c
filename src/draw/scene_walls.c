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
    return (board_side(board, spot, side)->owned || is_seam(scene, spot, side)) &&
           !has_passage(scene->maze, spot, side);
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

size_t find_runs(const struct scene *scene, struct spot spot, int side,
                 struct segment runs[MAX_RUNS_OF_A_SIDE])
{
    const struct board *board = &scene->maze->header.board;
    if (has_inset_walls(scene))
        return find_inset_runs(scene, spot, side, true, runs);
    if (!draws_wall(scene, spot, side) || follow_wall(scene, &spot, side, -1))
        return 0;
    runs[0] = scene->geometry->edge(board, spot, side);
    while (follow_wall(scene, &spot, side, 1))
        continue;
    struct segment last = scene->geometry->edge(board, spot, side);
    runs[0].to = last.to;
    runs[0].to_turns = last.to_turns;
    return 1;
}

void plot_walls(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    const struct board *board = &scene->maze->header.board;
    plot_with(plotter, wall_pen(scene));
    for (int side = 0; side < board->grid->wall_sides; side++) {
        if (has_inset_walls(scene)) {
            struct segment runs[MAX_RUNS_OF_A_SIDE];
            size_t count = find_inset_runs(scene, spot, side, false, runs);
            for (size_t i = 0; i < count; i++)
                plot(plotter, runs[i]);
        } else if (draws_wall(scene, spot, side)) {
            plot(plotter, scene->geometry->edge(board, spot, side));
        }
    }
}
