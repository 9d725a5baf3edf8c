/*
 * Sketches routes and decoys until a sketch suits the level, or the tries run out, and then carves
 * the best one.
 *
 * The order of random draws: each route is drawn as sketch_route.c says. For each set of decoys on
 * it, every stretch of the route draws below(100) to be tempting or not, and each of its turnings
 * then draws below(RANK_NOISE). The trees follow, as sketch_trees.c says.
 */
#include "sketch.h"

/* Each figure is a percentage. */
struct level {
    uint32_t route;    /* of the cells that a direct route leaves, which the route takes as well */
    uint32_t tempting; /* of the decoys, which begin where a solver is likeliest to go astray */
    uint32_t least_wasted, most_wasted; /* of the cells off the route, which a solver enters */
    bool has_even_traps;                /* there are enough, and no long stretch is without one */
};

/* At level 6 the route takes over half of the cells, so that no habit of turning can save much. */
static const struct level levels[HARDEST_LEVEL + 1] = {
    [1] = {3, 0, 0, 5, false},    [2] = {9, 15, 9, 15, false},    [3] = {15, 45, 19, 27, true},
    [4] = {19, 75, 32, 39, true}, [5] = {23, 100, 48, 100, true}, [6] = {52, 100, 22, 100, true},
};

/* The two chances of a turning add up to this at most. Its rank is that sum and a little noise. */
enum { MOST_LURE = 200, RANK_NOISE = TOP_RANK + 1 - MOST_LURE };

enum { DECOYS_A_ROUTE = 3 };

/* Large mazes come out much alike, so they get fewer tries. */
static uint32_t routes_to_try(uint32_t cells)
{
    enum { MOST_ROUTES = 24, CELLS_IN_ALL = 200000 };
    return MAX(MIN(CELLS_IN_ALL / (cells + 1), MOST_ROUTES), 1);
}

/* How many steps of the route share a decoy. It is 9 for 120 steps, and grows as their root. */
static uint32_t decoy_spacing(uint32_t steps)
{
    enum { CLOSEST = 4, WIDEST = 32 };
    uint32_t spacing = CLOSEST;
    while (spacing < WIDEST && spacing * spacing < steps - steps * 3 / 8)
        spacing++;
    return spacing;
}

/*
 * A route that must be the longest there is, or must go down some stairs and up again, cannot be as
 * short as the easy levels would have it. Then the routes of all the levels are longer.
 */
static uint32_t route_percent(const struct puzzle *puzzle)
{
    uint32_t percent = levels[puzzle->level].route;
    if (puzzle->route_is_longest)
        return 14 + percent / 2;
    return puzzle->maze->header.board.grid->has_floors ? 7 + percent : percent;
}

static bool grow_decoys(struct sketch *sketch, const struct level *level)
{
    uint32_t stretch = decoy_spacing(route_steps(sketch));
    uint32_t next_stretch = 0;
    bool is_tempting = false;
    for (size_t i = 0; i < sketch->turnings.count; i++) {
        struct turning *turning = &sketch->turnings.items[i];
        if (turning->junction >= next_stretch) {
            next_stretch = (turning->junction / stretch + 1) * stretch;
            is_tempting = rng_below(&sketch->rng, 100) < level->tempting;
        }
        uint32_t lure = (uint32_t)turning->forward + turning->backward;
        turning->rank = (uint8_t)((is_tempting ? lure : MOST_LURE - lure) +
                                  rng_below(&sketch->rng, RANK_NOISE));
    }
    return grow_trees(sketch, (struct growth){.stretch = stretch,
                                              .makes_decoys = true,
                                              .spares_goal = true,
                                              .stays_within = sketch->puzzle->route_is_longest});
}

static uint64_t shortfall(uint64_t have, uint64_t want)
{
    return have < want ? want - have : 0;
}

/*
 * How far a sketch is from its level, in cells, or 0 if it suits it. A broken promise counts as
 * many cells, so that it outweighs an effort that is a little off.
 */
static uint64_t faults_of(struct sketch *sketch, const struct level *level, uint32_t wanted_steps)
{
    enum { MOST_TRAPS_ASKED = 10, LEAST_TRAPS_ASKED = 2, SHORT_GAP = 12 };
    struct rating rating = rate_sketch(sketch);
    uint64_t steps = route_steps(sketch);
    uint64_t off_route = sketch->grown.count;
    uint64_t broken =
        (uint64_t)(rating.beyond_goal > 0) * 4 + (uint64_t)(rating.rival_ends > 0) * 2;
    broken += sketch->walk.maze->header.board.grid->has_floors && !rating.goes_down;
    broken += steps < wanted_steps - wanted_steps / 12;
    if (level->has_even_traps) {
        broken +=
            shortfall(rating.traps, MAX(MIN(steps / 10, MOST_TRAPS_ASKED), LEAST_TRAPS_ASKED));
        broken += rating.longest_gap > MAX(steps / 5, SHORT_GAP);
    }
    return broken * sketch->cell_count +
           shortfall(rating.wasted, off_route * level->least_wasted / 100) +
           shortfall((off_route * level->most_wasted + 99) / 100, rating.wasted);
}

/* The best sketch so far. Its route and the random state of its decoys can make it again. */
struct choice {
    cell_list route;
    struct rng decoys;
    uint64_t faults;
};

static void copy_route(cell_list *to, const cell_list *from)
{
    memcpy(to->items, from->items, from->count * sizeof *from->items);
    to->count = from->count;
}

static bool finish_sketch(struct sketch *sketch, const cell_list *route)
{
    copy_route(&sketch->route, route);
    if (!list_turnings(sketch))
        return false;
    rate_turnings(sketch);
    return grow_decoys(sketch, &levels[sketch->puzzle->level]);
}

/* Leaves the best sketch that it finds in `sketch`. */
static bool find_sketch(struct sketch *sketch, struct choice *best)
{
    const struct level *level = &levels[sketch->puzzle->level];
    if (!ARRAY_RESERVE(best->route, sketch->cell_count, sketch->puzzle->err))
        return false;
    for (uint32_t routes = routes_to_try(sketch->cell_count); routes > 0; routes--) {
        uint32_t wanted_steps = 0;
        if (!draw_route(sketch, route_percent(sketch->puzzle), &wanted_steps) ||
            !list_turnings(sketch))
            return false;
        rate_turnings(sketch);
        for (uint32_t i = 0; i < DECOYS_A_ROUTE; i++) {
            struct rng decoys = sketch->rng;
            if (!grow_decoys(sketch, level))
                return false;
            uint64_t faults = faults_of(sketch, level, wanted_steps);
            if (faults == 0)
                return true;
            if (faults < best->faults) {
                copy_route(&best->route, &sketch->route);
                *best = (struct choice){best->route, decoys, faults};
            }
            /* Other decoys change the effort only a little, so a wide miss needs another route. */
            if (faults > sketch->cell_count / 16 && faults < sketch->cell_count)
                break;
        }
    }
    sketch->rng = best->decoys;
    return finish_sketch(sketch, &best->route);
}

static void remove_tunnel_under(struct maze *maze, cell_id cell)
{
    if (maze->cells.items[cell] != NO_CELL && is_crossing(maze, cell)) {
        maze->cells.items[cell - 1] |= WALL_EAST_TUNNEL;
        maze->cells.items[cell - maze->stride] |= WALL_SOUTH_TUNNEL;
    }
}

/*
 * Takes away the stairs at the goal and the tunnels beside it, which would lead on beyond it. The
 * floors are still joined, since a puzzle has more than one flight between any two.
 */
static void free_goal(struct maze *maze, struct spot spot)
{
    struct walk walk = walk_of(maze);
    cell_id goal = maze_id(maze, spot);
    const struct exits *exits = exits_at(walk, goal);
    remove_tunnel_under(maze, goal);
    for (int side = 0; side < walk.sides; side++) {
        if (side < maze->header.board.grid->wall_sides)
            remove_tunnel_under(maze, goal + exits->step[side]);
        else
            walk.cells[goal + exits->owner[side]] |= exits->bit[side];
    }
}

/* Notes which sides of each cell are links and which are walls. */
static void note_sides(struct sketch *sketch)
{
    struct walk walk = sketch->walk;
    int wall_sides = walk.maze->header.board.grid->wall_sides;
    for (cell_id cell = 0; (cell = maze_next_cell(walk.maze, cell)); sketch->cell_count++) {
        const struct exits *exits = exits_at(walk, cell);
        for (int side = 0; side < walk.sides; side++) {
            cell_id next = cell + exits->step[side];
            sketch->cells[cell].is_at_edge |= side < wall_sides && walk.cells[next] == NO_CELL;
            if (!exits->bit[side] || walk.cells[next] == NO_CELL)
                continue;
            bool is_fixed =
                side >= wall_sides || is_crossing(walk.maze, cell) || is_crossing(walk.maze, next);
            if (is_fixed || sketch->puzzle->route)
                sketch->cells[cell].links |= (uint8_t)(is_open(walk, cell, exits, side) << side);
            sketch->cells[cell].walls |= (uint8_t)(!is_fixed << side);
        }
    }
}

static void close_walls(const struct sketch *sketch)
{
    for (cell_id cell = 0; (cell = maze_next_cell(sketch->walk.maze, cell));) {
        const struct exits *exits = exits_at(sketch->walk, cell);
        for (int side = 0; side < sketch->walk.sides; side++)
            if (sketch->cells[cell].walls >> side & 1)
                sketch->walk.cells[cell + exits->owner[side]] |= exits->bit[side];
    }
}

static void open_between(const struct sketch *sketch, uint32_t from, uint32_t to)
{
    const struct exits *exits = exits_at(sketch->walk, from);
    for (int side = 0; side < sketch->walk.sides; side++)
        if (sketch->cells[from].walls >> side & 1 && from + exits->step[side] == to)
            open_wall(sketch->walk, from, exits, side);
}

static void carve_sketch(const struct sketch *sketch)
{
    close_walls(sketch);
    for (size_t i = 1; i < sketch->route.count; i++)
        open_between(sketch, sketch->route.items[i - 1], sketch->route.items[i]);
    for (size_t i = 0; i < sketch->grown.count; i++)
        open_between(sketch, sketch->cells[sketch->grown.items[i]].parent, sketch->grown.items[i]);
}

bool design_puzzle(const struct puzzle *puzzle)
{
    struct error *err = puzzle->err;
    /* Each level has its own random numbers, or a book made with one seed would repeat routes. */
    struct sketch sketch = {.puzzle = puzzle,
                            .walk = walk_of(puzzle->maze),
                            .rng = rng_for_maze(puzzle->rng.state, puzzle->level)};
    struct choice best = {.faults = UINT64_MAX};
    sketch.cells = allocate(puzzle->maze->cells.count, sizeof *sketch.cells, err);
    free_goal(puzzle->maze, puzzle->goal);
    if (sketch.cells)
        note_sides(&sketch);
    /* A route has at least its two ends. */
    if (sketch.cells && ARRAY_RESERVE(sketch.route, MAX(sketch.cell_count, 2), err) &&
        ARRAY_RESERVE(sketch.grown, sketch.cell_count, err) &&
        (puzzle->route ? finish_sketch(&sketch, puzzle->route) : find_sketch(&sketch, &best)))
        carve_sketch(&sketch);
    free(sketch.cells);
    free(sketch.route.items);
    free(sketch.grown.items);
    free(sketch.turnings.items);
    free(sketch.growers.items);
    free(best.route.items);
    return !err->failed;
}
