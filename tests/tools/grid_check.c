/*
 * Checks that the way each grid's cells connect agrees with the way they are drawn, at many sizes.
 * It prints how many sides it checked on each grid, or the first fault.
 */
#include "src/maze/geometry.h"
#include "src/maze/walk.h"

#include <stdio.h>

static void insist(bool condition, const char *otherwise, const struct board *board,
                   struct spot spot)
{
    if (!condition) {
        printf("%s of height %d at %d,%d: %s\n", board->grid->id.name, (int)board->height, spot.x,
               spot.y, otherwise);
        exit(EXIT_FAILURE);
    }
}

static bool is_at(struct point a, struct point b)
{
    return length_of(point_from(a, b)) < 1e-9;
}

static void check_side(const struct maze *maze, struct spot spot, int side)
{
    const struct board *board = &maze->header.board;
    const struct geometry *geometry = geometry_of(board->grid);
    const struct side *rule = board_side(board, spot, side);
    struct spot behind = board_across(board, spot, side);
    int back = side_back(spot.x, rule);
    const struct side *back_rule = board_side(board, behind, back);
    struct segment edge = geometry->edge(board, spot, rule->hidden ? 0 : side);
    struct point inward = point_from(segment_point(&edge, 0.5), geometry->centre(board, spot));
    cell_id cell = maze_id(maze, spot);

    insist(dot(turn_right(point_from(edge.from, edge.to)), inward) > 0, "a side runs anticlockwise",
           board, spot);
    insist(length_of(inward) > geometry->inner_radius - 1e-9, "a cell has too little room", board,
           spot);
    insist((rule->hidden && !board_holds(board, behind)) ||
               cell + exits_at(walk_of(maze), cell)->step[side] == maze_id(maze, behind),
           "the step in memory differs", board, spot);
    if (!board_holds(board, behind))
        return;
    insist(same_spot(board_across(board, behind, back), spot), "neighbours are not mutual", board,
           spot);
    insist(rule->owned != back_rule->owned && rule->bit == back_rule->bit, "a wall needs one owner",
           board, spot);
    bool is_seam = !same_spot(behind, (struct spot){spot.x + rule->dx, spot.y + rule->dy}) &&
                   !geometry->is_flat;
    if (rule->hidden || is_seam)
        return;
    struct segment other = geometry->edge(board, behind, back);
    for (int half = 0; half <= 2; half++)
        insist(is_at(segment_point(&edge, half / 2.0), segment_point(&other, 1 - half / 2.0)),
               "neighbours do not share an edge", board, spot);
}

/*
 * Checks a cell's sides, and returns how many it has. If each side ends where exactly one other
 * begins, then none is missing.
 */
static int check_cell(const struct maze *maze, struct spot spot)
{
    const struct board *board = &maze->header.board;
    const struct geometry *geometry = geometry_of(board->grid);
    int count = 0;
    for (int side = 0; side < board->grid->sides; side++) {
        if (!board_side(board, spot, side)->name)
            continue;
        int followers = 0;
        for (int next = 0; next < board->grid->sides; next++)
            followers +=
                is_visible(board_side(board, spot, side)) &&
                is_visible(board_side(board, spot, next)) &&
                is_at(geometry->edge(board, spot, side).to, geometry->edge(board, spot, next).from);
        insist(followers == is_visible(board_side(board, spot, side)), "the sides do not close",
               board, spot);
        check_side(maze, spot, side);
        count++;
    }
    return count;
}

int main(void)
{
    struct error err = {0};
    struct maze maze = {0};
    const struct grid *grid = NULL;
    for (size_t i = 0; (grid = grid_table(i)); i++) {
        int count = 0;
        for (uint32_t height = 1; height <= 30; height++) {
            struct board board = {grid,
                                  grid->width_for ? grid->width_for(height) : height * 7 % 11 + 1,
                                  height, grid->has_floors ? 2 + height % 3 : 0};
            board.height *= MAX(board.floors, 1);
            if (!board_check_shape(&board, &(struct error){0}))
                continue;
            insist(maze_create(&maze, board, &err), err.text, &board, (struct spot){0, 0});
            for (cell_id cell = 0; (cell = maze_next_cell(&maze, cell));)
                count += check_cell(&maze, maze_spot(&maze, cell));
        }
        printf("%s %d\n", grid->id.name, count);
    }
    maze_release(&maze);
    return 0;
}
