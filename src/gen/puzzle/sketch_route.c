/*
 * Draws the route of a sketch, by making a direct one longer round by round.
 *
 * In each round, trees grow from the route until they fill the maze. Where two trees touch, the way
 * out through one and back through the other is a detour, which can replace the part of the route
 * between them. The detours that reach farthest are taken first. They lie where the maze is
 * emptiest, so the route comes to roam over all of it. The direct route is found in the same way,
 * as the shortest way between a tree from the start and a tree from the goal.
 *
 * The order of random draws: in each round, one for the rank of each turning, and then the trees.
 */
#include "sketch.h"

enum { MOST_ROUNDS = 40, LEAST_STRETCH = 4 };

/* A wall between two trees, by the cell on the side nearer the start and the cell on the other. */
struct detour {
    uint32_t out, back;
    uint32_t steps; /* 0 for no detour */
    uint32_t worth; /* how well it leads through the empty parts of the maze */
};

struct planner {
    struct sketch *sketch;
    ARRAY(struct detour) detours; /* the best of each stretch */
    cell_list taken;              /* for each step of the route: 1 + the detour that replaces it */
    cell_list new_route;
    struct detour shortest; /* between the two ends, which gives the direct route */
    uint32_t stretch;       /* how many steps of the route share a grower in this round */
    uint32_t spare_steps;   /* that the route still lacks */
};

static bool grow_for_round(struct sketch *sketch, uint32_t stretch)
{
    if (!list_turnings(sketch))
        return false;
    for (size_t i = 0; i < sketch->turnings.count; i++)
        sketch->turnings.items[i].rank = (uint8_t)rng_below(&sketch->rng, TOP_RANK + 1);
    return grow_trees(sketch, (struct growth){.stretch = stretch});
}

/* Calls `consider` for each wall that leads from one tree on to a later one. */
static void each_detour(struct planner *planner, void (*consider)(struct planner *, struct detour))
{
    const struct sketch *sketch = planner->sketch;
    for (cell_id cell = 0; (cell = maze_next_cell(sketch->walk.maze, cell));) {
        const struct sketch_cell *out = &sketch->cells[cell];
        const cell_id *steps = exits_at(sketch->walk, cell)->step;
        unsigned sides = out->walls;
        for (int side = 0; sides >> side; side++) {
            const struct sketch_cell *back = &sketch->cells[cell + steps[side]];
            if (sides >> side & 1 && back->junction > out->junction)
                consider(planner, (struct detour){(uint32_t)cell, (uint32_t)(cell + steps[side]),
                                                  out->depth + back->depth + 1, 0});
        }
    }
}

/* Appends the cells of a detour to the new route, both of its junctions included. */
static void append_detour(struct planner *planner, struct detour detour)
{
    const struct sketch_cell *cells = planner->sketch->cells;
    uint32_t *turn = planner->new_route.items + planner->new_route.count + cells[detour.out].depth;
    uint32_t *place = turn;
    for (uint32_t cell = detour.out; cell; cell = cells[cell].parent)
        *place-- = cell;
    for (uint32_t cell = detour.back; cell; cell = cells[cell].parent)
        *++turn = cell;
    planner->new_route.count += detour.steps + 1;
}

static void use_new_route(struct planner *planner)
{
    cell_list old = planner->sketch->route;
    planner->sketch->route = planner->new_route;
    planner->new_route = old;
    planner->new_route.count = 0;
}

static bool is_link(const struct sketch *sketch, uint32_t from, uint32_t to)
{
    unsigned links = sketch->cells[from].links;
    for (int side = 0; links >> side; side++)
        if (links >> side & 1 && cell_behind(sketch->walk, from, side) == to)
            return true;
    return false;
}

static void keep_shortest(struct planner *planner, struct detour detour)
{
    if (planner->shortest.steps == 0 || detour.steps < planner->shortest.steps)
        planner->shortest = detour;
}

static bool draw_direct_route(struct planner *planner)
{
    struct sketch *sketch = planner->sketch;
    const struct puzzle *puzzle = sketch->puzzle;
    sketch->route.items[0] = (uint32_t)maze_id(puzzle->maze, puzzle->start);
    sketch->route.items[1] = (uint32_t)maze_id(puzzle->maze, puzzle->goal);
    sketch->route.count = 2;
    if (!grow_for_round(sketch, 1))
        return false;
    each_detour(planner, keep_shortest);
    append_detour(planner, planner->shortest);
    use_new_route(planner);
    return true;
}

/* How many steps of the route a detour would replace. */
static uint32_t steps_replaced(const struct sketch *sketch, struct detour detour)
{
    return sketch->cells[detour.back].junction - sketch->cells[detour.out].junction;
}

static void keep_farthest(struct planner *planner, struct detour detour)
{
    const struct sketch *sketch = planner->sketch;
    uint32_t junction = sketch->cells[detour.out].junction;
    struct detour *best = &planner->detours.items[junction / planner->stretch];
    uint32_t replaced = steps_replaced(sketch, detour);
    /* The farthest cells lie at the edge, and a route that follows the edge is easily spotted. */
    detour.worth = detour.steps + 3 * (sketch->cells[detour.out].inner_depth +
                                       sketch->cells[detour.back].inner_depth);
    if (detour.worth <= best->worth || detour.steps <= replaced ||
        detour.steps - replaced > planner->spare_steps)
        return;
    /* Some step that the detour replaces must be closed, or the two would make a loop. */
    const uint32_t *route = sketch->route.items;
    if (!is_link(sketch, route[junction], route[junction + 1]))
        *best = detour;
}

static int compare_detours(const void *first, const void *second)
{
    const struct detour *a = first;
    const struct detour *b = second;
    if (a->worth != b->worth)
        return a->worth > b->worth ? -1 : 1;
    return (a->out > b->out) - (a->out < b->out);
}

/* Takes the best detours that do not overlap. One worth under half the best waits for a round. */
static void choose_detours(struct planner *planner, uint32_t spare_steps)
{
    const struct sketch *sketch = planner->sketch;
    struct detour *detours = planner->detours.items;
    uint32_t *taken = planner->taken.items;
    memset(taken, 0, sketch->route.count * sizeof *taken);
    qsort(detours, planner->detours.count, sizeof *detours, compare_detours);
    for (uint32_t i = 0; i < planner->detours.count && detours[i].worth > detours[0].worth / 2;
         i++) {
        uint32_t first = sketch->cells[detours[i].out].junction;
        uint32_t last = sketch->cells[detours[i].back].junction;
        uint32_t gain = detours[i].steps - (last - first);
        bool fits = gain <= spare_steps;
        for (uint32_t step = first; fits && step <= last; step++)
            fits = !taken[step];
        for (uint32_t step = first; fits && step <= last; step++)
            taken[step] = 1 + i;
        spare_steps -= fits ? gain : 0;
    }
}

static void take_detours(struct planner *planner)
{
    const struct sketch *sketch = planner->sketch;
    for (uint32_t step = 0; step < sketch->route.count; step++) {
        uint32_t taken = planner->taken.items[step];
        if (!taken) {
            planner->new_route.items[planner->new_route.count++] = sketch->route.items[step];
            continue;
        }
        append_detour(planner, planner->detours.items[taken - 1]);
        step += steps_replaced(sketch, planner->detours.items[taken - 1]);
    }
    use_new_route(planner);
}

static bool lengthen_route(struct planner *planner, uint32_t spare_steps)
{
    struct sketch *sketch = planner->sketch;
    /* A stretch is about as long as the free room beside the route is wide. */
    uint32_t width = sketch->cell_count / (uint32_t)sketch->route.count;
    planner->stretch = MAX(MIN(width, spare_steps), LEAST_STRETCH);
    planner->spare_steps = spare_steps;
    size_t stretches = sketch->route.count / planner->stretch + 1;
    if (!grow_for_round(sketch, planner->stretch) ||
        !ARRAY_RESERVE(planner->detours, stretches, sketch->puzzle->err))
        return false;
    planner->detours.count = stretches;
    memset(planner->detours.items, 0, stretches * sizeof(struct detour));
    each_detour(planner, keep_farthest);
    choose_detours(planner, spare_steps);
    take_detours(planner);
    return true;
}

bool draw_route(struct sketch *sketch, uint32_t spare_percent, uint32_t *wanted_steps)
{
    struct error *err = sketch->puzzle->err;
    struct planner planner = {.sketch = sketch};
    if (ARRAY_RESERVE(planner.taken, sketch->cell_count, err) &&
        ARRAY_RESERVE(planner.new_route, sketch->cell_count, err) && draw_direct_route(&planner)) {
        uint64_t spare_cells = sketch->cell_count - sketch->route.count;
        *wanted_steps = route_steps(sketch) + (uint32_t)(spare_cells * spare_percent / 100);
        /* The last few steps are not worth a round each. */
        uint32_t enough = *wanted_steps - MIN(*wanted_steps, 1 + *wanted_steps / 32);
        for (uint32_t round = 0, before = 0;
             round < MOST_ROUNDS && route_steps(sketch) < enough && route_steps(sketch) > before;
             round++) {
            before = route_steps(sketch);
            if (!lengthen_route(&planner, *wanted_steps - before))
                break;
        }
    }
    free(planner.detours.items);
    free(planner.taken.items);
    free(planner.new_route.items);
    return !err->failed;
}
