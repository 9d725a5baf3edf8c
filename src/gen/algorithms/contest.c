/*
 * Makes a maze for a micromouse contest. A robot that follows a wall only ever reaches the walls
 * that are connected to it, so the walls round the centre are cut loose from the outer wall. A few
 * more loops then give a choice of routes. A "post" is a point where walls can meet.
 *
 * Random draws: the first is the state for the backtracker, which carves every cell but the start
 * and the centre. Then below(8) picks the way into the centre, clockwise from the top left. The
 * other walls are listed in reading order, east before south, and shuffled by shuffle_in. In that
 * order, any wall that would connect the centre's walls to the outer wall is opened. Then one more
 * wall is opened for every 24 cells, skipping any that would leave a post with no wall.
 */
#include "src/gen/algorithm.h"

#include "src/maze/sets.h"

enum { CELLS_A_LOOP = 24 };

/*
 * Finds the posts at the two ends of a wall. A wall is stored as its owner's id times two, plus one
 * if it is to the south. A post has the id of the cell to its upper left.
 */
static void posts_of(const struct maze *maze, uint32_t wall, uint32_t posts[2])
{
    posts[0] = wall / 2;
    posts[1] = wall / 2 - (wall % 2 ? 1 : maze->stride);
}

static bool stands(const struct maze *maze, uint32_t wall)
{
    return maze->cells.items[wall / 2] >> wall % 2 & 1;
}

static void toggle(struct maze *maze, uint32_t wall)
{
    maze->cells.items[wall / 2] ^= (uint8_t)(1U << wall % 2);
}

/* Tells whether a wall may be opened. The walls of the start, the centre and the edge may not. */
static bool is_free_in_contest(const struct maze *maze, uint32_t wall)
{
    struct walk walk = walk_of(maze);
    return get_mark(walk, wall / 2) == MARK_CARVED &&
           get_mark(walk, wall / 2 + (wall % 2 ? maze->stride : 1)) == MARK_CARVED;
}

static bool carve_corridors(struct carving *carving, struct rng *rng)
{
    struct maze *maze = carving->maze;
    struct walk walk = walk_of(maze);
    const struct board *board = &maze->header.board;
    struct spot middle = {(int32_t)board->width / 2 - 1, (int32_t)board->height / 2 - 1};
    /* The start comes first, and then the four cells of the centre, clockwise. */
    const struct spot spots[] = {{0, (int32_t)board->height - 1},
                                 middle,
                                 {middle.x + 1, middle.y},
                                 {middle.x + 1, middle.y + 1},
                                 {middle.x, middle.y + 1}};
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        set_mark(walk, maze_id(maze, spots[i]), MARK_WAITING);
        (void)ARRAY_PUSH(carving->own_ends,
                         ((struct end){i == 0 ? START : GOAL, spots[i], NO_SIDE}), carving->err);
    }
    carving->rng.state = rng_draw(rng);
    if (carving->err->failed || !backtrack_from(carving, maze_next_cell(maze, 0)))
        return false;
    open_wall(walk, maze_id(maze, spots[0]), maze->exits, NORTH);
    for (int side = NORTH; side <= WEST; side++)
        open_wall(walk, maze_id(maze, spots[1 + side]), maze->exits, (side + 1) % SQUARE_SIDES);
    int way_in = (int)rng_below(rng, 8);
    open_wall(walk, maze_id(maze, spots[1 + (way_in + 1) / 2 % 4]), maze->exits, way_in / 2);
    return true;
}

/* Joins the posts of the walls that must stay, and shuffles the other walls into carving->list. */
static void sort_walls(struct carving *carving, struct rng *rng)
{
    const struct maze *maze = carving->maze;
    uint32_t *sets = carving->spare.items;
    uint32_t *walls = carving->list.items;
    carving->list.count = 0;
    for (uint32_t post = 0; post < maze->cells.count; post++)
        sets[post] = maze->cells.items[post] == NO_CELL ? 0 : post; /* the top and the left edge */
    for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));) {
        for (uint32_t wall = 2 * (uint32_t)cell; wall < 2 * cell + 2; wall++) {
            uint32_t posts[2];
            posts_of(maze, wall, posts);
            if (stands(maze, wall) && is_free_in_contest(maze, wall))
                shuffle_in(walls, (uint32_t)carving->list.count++, wall, rng);
            else if (stands(maze, wall))
                join_sets(sets, posts[0], posts[1]);
        }
    }
}

static void cut_centre_loose(struct carving *carving)
{
    uint32_t *sets = carving->spare.items;
    uint32_t centre = (uint32_t)maze_id(carving->maze, carving->own_ends.items[1].spot) - 1;
    for (size_t i = 0; i < carving->list.count; i++) {
        uint32_t posts[2];
        posts_of(carving->maze, carving->list.items[i], posts);
        uint32_t a = find_set(sets, posts[0]);
        uint32_t b = find_set(sets, posts[1]);
        if (MIN(a, b) == 0 && MAX(a, b) == find_set(sets, centre))
            toggle(carving->maze, carving->list.items[i]);
        else
            join_sets(sets, a, b);
    }
}

static void add_loops(struct carving *carving)
{
    struct maze *maze = carving->maze;
    uint32_t wanted = carving->cell_count / CELLS_A_LOOP;
    for (size_t i = 0; i < carving->list.count && wanted > 0; i++) {
        uint32_t wall = carving->list.items[i];
        uint32_t posts[2];
        posts_of(maze, wall, posts);
        if (!stands(maze, wall))
            continue;
        toggle(maze, wall);
        if (is_bare_post(maze, posts[0]) || is_bare_post(maze, posts[1]))
            toggle(maze, wall);
        else
            wanted--;
    }
}

bool carve_micromouse(struct carving *carving)
{
    struct rng rng = carving->rng;
    size_t count = carving->maze->cells.count;
    if (!carve_corridors(carving, &rng) || !ARRAY_RESERVE(carving->spare, count, carving->err) ||
        !ARRAY_RESERVE(carving->list, count, carving->err))
        return false;
    sort_walls(carving, &rng);
    cut_centre_loose(carving);
    add_loops(carving);
    return true;
}
