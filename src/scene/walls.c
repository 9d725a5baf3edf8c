/* Decides which cell draws each wall, and merges walls in a line into one "run". */
#include "parts.h"

struct pen wall_pen(const struct scene *scene)
{
    /* The ink of signs has the color of the walls, but lies over filled cells. */
    return (struct pen){scene->fills_route || scene->fills_cells ? INK_SIGN : INK_WALL,
                        scene->line / scene->cell,
                        has_square_corners(scene) ? SQUARE_CAP : ROUND_CAP};
}

/* Among corridors, only filled cells need walls, since the fill hides their outlines. */
static bool borders_fill(const struct scene *scene, struct spot spot, int side)
{
    return is_filled(scene, spot) ||
           is_filled(scene, board_across(&scene->maze->header.board, spot, side));
}

/* Returns those of the `wanted` sides at which this cell draws a wall. Each side is one bit. */
static ALWAYS_INLINE unsigned walls_drawn(struct walk walk, const struct scene *scene,
                                          struct spot spot, unsigned wanted)
{
    if (maze_at(scene->maze, spot) == NO_CELL)
        return 0;
    cell_id cell = maze_id(scene->maze, spot);
    const struct exits *exits = exits_at(walk, cell);
    bool needs_fill = scene->corridors && scene->fills_route;
    unsigned walls = 0;
    for (int side = 0; side < walk.sides; side++) {
        if (!has_side(wanted, side) || !exits->bit[side] ||
            (needs_fill && !borders_fill(scene, spot, side)))
            continue;
        /* Walls are random, so their bits are added without a branch. */
        if (walk.cells[cell + exits->step[side]] == NO_CELL)
            walls |= (unsigned)!header_has_opening(&scene->maze->header, spot, side) << side;
        else if (exits->owner[side] == 0 ||
                 (scene->geometry->has_seams && is_seam(scene, spot, side)))
            walls |= (unsigned)!is_open(walk, cell, exits, side) << side;
    }
    return walls;
}

static unsigned walls_of(const struct scene *scene, struct spot spot)
{
    return WALK(scene->maze, walls_drawn, scene, spot,
                (1U << scene->geometry->grid->wall_sides) - 1);
}

/* Moves to the next wall of a run, if there is one. */
static ALWAYS_INLINE bool follow_wall(struct walk walk, const struct scene *scene,
                                      struct spot *spot, int side, int direction)
{
    struct spot next = *spot;
    if (!scene->geometry->follow ||
        !scene->geometry->follow(&scene->maze->header.board, &next, side, direction) ||
        !walls_drawn(walk, scene, next, 1U << side) || is_warped(scene->warp, *spot) ||
        is_warped(scene->warp, next))
        return false;
    *spot = next;
    return true;
}

size_t find_runs(const struct scene *scene, struct spot spot,
                 struct segment runs[MAX_RUNS_OF_A_CELL])
{
    if (has_inset_walls(scene))
        return find_inset_runs(scene, spot, true, runs);
    struct walk walk = walk_of(scene->maze);
    unsigned walls = walls_of(scene, spot);
    size_t count = 0;
    for (int side = 0; walls >> side; side++) {
        struct spot last = spot;
        if (!has_side(walls, side) || follow_wall(walk, scene, &last, side, -1))
            continue;
        struct segment *run = &runs[count++];
        *run = drawn_edge(scene, spot, side);
        while (follow_wall(walk, scene, &last, side, 1))
            continue;
        if (!same_spot(last, spot)) {
            struct segment end = drawn_edge(scene, last, side);
            run->to = end.to;
            run->to_turns = end.to_turns;
        }
    }
    return count;
}

void plot_walls(struct plotter *plotter, struct spot spot)
{
    const struct scene *scene = plotter->scene;
    plot_with(plotter, wall_pen(scene));
    if (has_inset_walls(scene)) {
        struct segment runs[MAX_RUNS_OF_A_CELL];
        size_t count = find_inset_runs(scene, spot, false, runs);
        for (size_t i = 0; i < count; i++)
            plot(plotter, runs[i]);
        return;
    }
    unsigned walls = walls_of(scene, spot);
    for (int side = 0; walls >> side; side++)
        if (has_side(walls, side))
            plot(plotter, drawn_edge(scene, spot, side));
}
