/*
 * Grows trees from the route of a sketch. The route is cut into stretches, each with a grower, and
 * the growers take one cell each in turn, so that none is starved of room by the others.
 *
 * The order of random draws: for each cell that it takes, other than through a turning or a link, a
 * grower draws once. The high half of the draw picks one of the free sides. The low half decides
 * whether a decoy goes straight on instead, or whether the corridor of another tree stops there.
 */
#include "sketch.h"

enum { MARK_TAKEN = FIRST_FREE_MARK };

/* With these two percentages, the route and the decoys turn equally often. */
enum { STOP_PERCENT = 25, STRAIGHT_PERCENT = 18 };

/* A decoy this deep is surely a trap. Until then it grows at full speed, whatever its rank. */
enum { TRAP_DEPTH = 6 };

static bool is_free(const struct sketch *sketch, uint32_t cell)
{
    return get_mark(sketch->walk, cell) == UNMARKED;
}

static void take_route(struct sketch *sketch)
{
    maze_clear_marks(sketch->puzzle->maze);
    sketch->grown.count = 0;
    for (uint32_t step = 0; step < sketch->route.count; step++) {
        struct sketch_cell *cell = &sketch->cells[sketch->route.items[step]];
        cell->junction = step;
        cell->depth = cell->inner_depth = cell->parent = 0;
        set_mark(sketch->walk, sketch->route.items[step], MARK_TAKEN);
    }
}

bool list_turnings(struct sketch *sketch)
{
    take_route(sketch);
    sketch->turnings.count = 0;
    for (uint32_t step = 0; step < sketch->route.count; step++) {
        uint32_t cell = sketch->route.items[step];
        unsigned sides = sketch->cells[cell].walls | sketch->cells[cell].links;
        const cell_id *steps = exits_at(sketch->walk, cell)->step;
        for (int side = 0; sides >> side; side++) {
            struct turning turning = {.junction = step, .cell = (uint32_t)(cell + steps[side])};
            if (sides >> side & 1 && is_free(sketch, turning.cell) &&
                !ARRAY_PUSH(sketch->turnings, turning, sketch->puzzle->err))
                return false;
        }
    }
    return true;
}

static void add_first(struct sketch *sketch, struct grower *grower, uint32_t cell)
{
    sketch->cells[cell].next = grower->first;
    grower->last = grower->first ? grower->last : cell;
    grower->first = cell;
}

static void add_last(struct sketch *sketch, struct grower *grower, uint32_t cell)
{
    sketch->cells[cell].next = 0;
    *(grower->first ? &sketch->cells[grower->last].next : &grower->first) = cell;
    grower->last = cell;
}

static void hang(struct sketch *sketch, uint32_t cell, uint32_t parent)
{
    struct sketch_cell *child = &sketch->cells[cell];
    child->junction = sketch->cells[parent].junction;
    child->depth = sketch->cells[parent].depth + 1;
    child->inner_depth = sketch->cells[parent].inner_depth + !child->is_at_edge;
    child->parent = parent;
    child->onward = 0;
    set_mark(sketch->walk, cell, MARK_TAKEN);
    sketch->grown.items[sketch->grown.count++] = cell;
}

/* A link is open whatever happens, so the cells behind links go to whoever takes the first. */
static void follow_links(struct sketch *sketch, struct grower *grower, uint32_t cell)
{
    for (size_t done = sketch->grown.count;; cell = sketch->grown.items[done++]) {
        unsigned links = sketch->cells[cell].links;
        for (int side = 0; links >> side; side++) {
            if (!(links >> side & 1))
                continue;
            uint32_t next = (uint32_t)cell_behind(sketch->walk, cell, side);
            if (is_free(sketch, next)) {
                hang(sketch, next, cell);
                add_first(sketch, grower, next);
            }
        }
        if (done == sketch->grown.count)
            return;
    }
}

static bool may_grow_from(const struct sketch *sketch, struct growth growth, uint32_t junction,
                          uint32_t depth)
{
    if (growth.spares_goal && junction == route_steps(sketch))
        return false;
    return !growth.stays_within || !rivals_an_end(sketch, junction, depth + 1);
}

/* Adds a cell to one of the grower's trees. False if none of them can grow. */
static ALWAYS_INLINE bool extend_tree(struct walk walk, struct sketch *sketch,
                                      struct grower *grower, struct growth growth)
{
    while (grower->first) {
        uint32_t cell = grower->first;
        const struct sketch_cell *from = &sketch->cells[cell];
        const struct exits *exits = exits_at(walk, cell);
        unsigned sides = unmarked_sides(walk, cell, exits) & from->walls;
        if (!sides || !may_grow_from(sketch, growth, from->junction, from->depth)) {
            grower->first = from->next;
            continue;
        }
        uint64_t draw = rng_draw(&sketch->rng);
        uint64_t percentile = (draw & UINT32_MAX) * 100 >> 32;
        if (growth.makes_decoys && percentile < STRAIGHT_PERCENT && sides & from->onward)
            sides = from->onward;
        int side = pick_side(sketch->puzzle->sets, sides, draw >> 32 << 32);
        uint32_t next = (uint32_t)(cell + exits->step[side]);
        hang(sketch, next, cell);
        sketch->cells[next].onward = (uint8_t)(1 << side);
        /* A tree that spreads evenly comes back to a cell after all that are older, if at all. */
        if (!growth.makes_decoys) {
            grower->first = from->next;
            if (sides != 1U << side)
                add_last(sketch, grower, cell);
        }
        if (!growth.makes_decoys && percentile < STOP_PERCENT)
            add_last(sketch, grower, next);
        else
            add_first(sketch, grower, next);
        if (sketch->cells[next].links)
            follow_links(sketch, grower, next);
        return true;
    }
    return false;
}

/* Begins a tree at the grower's best turning that is still free. False if there is none. */
static bool begin_tree(struct sketch *sketch, struct grower *grower, struct growth growth)
{
    const struct turning *best = NULL;
    for (uint32_t i = grower->first_turning; i < grower->end_turning; i++) {
        const struct turning *turning = &sketch->turnings.items[i];
        if ((!best || turning->rank > best->rank) && is_free(sketch, turning->cell) &&
            may_grow_from(sketch, growth, turning->junction, 0))
            best = turning;
    }
    if (!best)
        return false;
    hang(sketch, best->cell, sketch->route.items[best->junction]);
    /* The pause is 0 for the top ranks, 11 turns for the middle one, and 46 for the lowest. */
    uint32_t below_top = TOP_RANK - (uint32_t)best->rank;
    grower->pause = growth.makes_decoys ? below_top * below_top / 1000 : 0;
    add_first(sketch, grower, best->cell);
    follow_links(sketch, grower, best->cell);
    return true;
}

static bool sits_out(const struct sketch *sketch, struct grower *grower)
{
    if (!grower->has_trap)
        grower->has_trap = grower->first && sketch->cells[grower->first].depth >= TRAP_DEPTH;
    if (grower->has_trap && grower->waiting++ < grower->pause)
        return true;
    grower->waiting = 0;
    return false;
}

/*
 * Each grower works in its own part of the maze, so in a large one every turn would miss the cache.
 * Fetching the cells of a later grower early saves nearly a third of the time.
 */
static ALWAYS_INLINE void take_turns(struct walk walk, struct sketch *sketch, struct growth growth)
{
    enum { GROWERS_AHEAD = 8 };
    struct grower *growers = sketch->growers.items;
    const cell_id stride = walk.maze->stride;
    for (size_t count = sketch->growers.count; count > 0;) {
        size_t busy = 0;
        for (size_t i = 0; i < count; i++) {
            for (cell_id row = 0; row < 3 && i + GROWERS_AHEAD < count; row++) {
                cell_id later = growers[i + GROWERS_AHEAD].first + (row - 1) * stride;
                PREFETCH(walk.cells, later);
                PREFETCH(sketch->cells, later);
            }
            struct grower *grower = &growers[i];
            if ((growth.makes_decoys && sits_out(sketch, grower)) ||
                extend_tree(walk, sketch, grower, growth) || begin_tree(sketch, grower, growth))
                growers[busy++] = *grower;
        }
        count = busy;
    }
}

/*
 * A tree grows only through walls, so tunnels and stairs do not keep it from taking the quick steps
 * of plain squares.
 */
static void run_growers(struct sketch *sketch, struct growth growth)
{
    const struct maze *maze = sketch->walk.maze;
    const struct grid *grid = maze->header.board.grid;
    const struct exits square = square_exits(maze);
    if ((grid->base ? grid->base : grid)->is_plain)
        take_turns(square_walk_of(maze, &square), sketch, growth);
    else
        take_turns(sketch->walk, sketch, growth);
}

/* Gives each stretch a grower, which begins with the cells that links join to that stretch. */
static bool make_growers(struct sketch *sketch, uint32_t stretch)
{
    size_t count = (sketch->route.count + stretch - 1) / stretch;
    if (!ARRAY_RESERVE(sketch->growers, count, sketch->puzzle->err))
        return false;
    sketch->growers.count = count;
    uint32_t turning = 0;
    for (uint32_t i = 0, step = 0; i < count; i++) {
        struct grower *grower = &sketch->growers.items[i];
        *grower = (struct grower){.first_turning = turning};
        for (; step < sketch->route.count && step / stretch == i; step++)
            follow_links(sketch, grower, sketch->route.items[step]);
        while (turning < sketch->turnings.count && sketch->turnings.items[turning].junction < step)
            turning++;
        grower->end_turning = turning;
    }
    return true;
}

/* Lets every tree and every turning grow as far as the rules allow, unless no cell is free. */
static bool grow_by_rules(struct sketch *sketch, struct growth growth)
{
    bool has_trees = sketch->grown.count > 0;
    if (sketch->route.count + sketch->grown.count == sketch->cell_count)
        return true;
    if (!make_growers(sketch, growth.stretch))
        return false;
    for (size_t i = 0; has_trees && i < sketch->grown.count; i++) {
        uint32_t cell = sketch->grown.items[i];
        add_first(sketch, &sketch->growers.items[sketch->cells[cell].junction / growth.stretch],
                  cell);
    }
    run_growers(sketch, growth);
    return true;
}

bool grow_trees(struct sketch *sketch, struct growth growth)
{
    if (sketch->grown.count > 0)
        take_route(sketch);
    if (!grow_by_rules(sketch, growth))
        return false;
    /* If the rules leave cells free, they are dropped one at a time. */
    if (growth.stays_within) {
        growth.stays_within = false;
        if (!grow_by_rules(sketch, growth))
            return false;
    }
    growth.spares_goal = false;
    return grow_by_rules(sketch, growth);
}
