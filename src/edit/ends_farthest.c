/*
 * The rule "farthest", which finds the two cells that are farthest apart by route, anywhere in the
 * maze. It uses no random numbers.
 *
 * The "reach" of a cell is the number of steps to the cell that is farthest from it. A search from
 * every cell would find the greatest reach, but far fewer searches will do, since each one limits
 * the reach of all the other cells: no route is longer than the way round through the search's
 * origin. A "candidate" is a cell whose limit is still above the best route found. The searches
 * begin in turn at the likeliest candidate, which may give a better route, and at the most central
 * cell, which gives the tightest limits. When no candidate is left, the best route is exact. The
 * idea is that of Takes and Kosters, "Determining the diameter of small world networks".
 */
#include "ends.h"

#include "src/analysis/search.h"

/*
 * Where all cells have much the same reach, as on a torus with many loops, few can be ruled out. So
 * that the time stays in proportion to the size, a large region gets a limited number of searches.
 * One of up to ALWAYS_EXACT cells may have a search from each.
 */
enum { ALWAYS_EXACT = 2500, SEARCHES_OF_ANY_REGION = 50 };

struct distances {
    uint32_t steps;       /* from the origin of the latest search */
    uint32_t least_reach; /* or UINT32_MAX once the cell has been an origin */
    uint32_t most_reach;
};

struct pair_hunt {
    struct maze *maze;
    struct error *err;
    struct distances *of; /* for each cell id */
    struct search search; /* the latest; its queue lists a region's cells, nearest first */
    cell_id best[2];
    uint32_t best_steps;
    cell_id likeliest, most_central; /* where the next search may begin */
};

static void note_last_cell(void *context, const uint32_t *cells, size_t count)
{
    *(cell_id *)context = cells[count - 1];
}

/* In a tree, the cell farthest from any cell is one of the pair that are farthest apart. */
static void hunt_in_tree(struct pair_hunt *hunt)
{
    cell_id cell = maze_next_cell(hunt->maze, 0);
    for (size_t i = 0; i < COUNT_OF(hunt->best); i++) {
        maze_clear_marks(hunt->maze);
        search_region(hunt->maze, cell, note_last_cell, &cell, hunt->err);
        hunt->best[i] = cell;
    }
}

/* Lists the region of `origin`, notes the steps to each of its cells, and leaves no marks. */
static bool measure_region(struct pair_hunt *hunt, cell_id origin)
{
    struct search *search = &hunt->search;
    struct distances *of = hunt->of;
    search->queue.count = 0;
    if (!search_from(search, hunt->maze, origin, hunt->err) ||
        !search_run(search, hunt->maze, hunt->err))
        return false;
    of[origin].least_reach = UINT32_MAX;
    of[origin].steps = 0;
    struct walk walk = walk_of(hunt->maze);
    for (size_t i = 1; i < search->queue.count; i++) {
        uint32_t cell = search->queue.items[i];
        of[cell].steps = of[search_step_back(walk, cell)].steps + 1;
    }
    search_clear_marks(search, hunt->maze);
    return true;
}

static bool is_candidate(const struct pair_hunt *hunt, cell_id cell)
{
    return hunt->of[cell].most_reach > hunt->best_steps;
}

/* Narrows each cell's reach by the latest search, and picks the next origins. */
static void narrow_reaches(struct pair_hunt *hunt, uint32_t reach, uint32_t to_last_candidate)
{
    const cell_list *region = &hunt->search.queue;
    uint32_t most = 0;
    uint32_t least = UINT32_MAX;
    hunt->most_central = 0;
    for (size_t i = 0; i < region->count; i++) {
        struct distances *cell = &hunt->of[region->items[i]];
        cell->least_reach = MAX(cell->least_reach, MAX(cell->steps, reach - cell->steps));
        cell->most_reach = MIN(cell->most_reach, cell->steps + to_last_candidate);
        if (cell->most_reach >= most) {
            most = cell->most_reach;
            hunt->likeliest = region->items[i];
        }
        if (cell->least_reach < least) {
            least = cell->least_reach;
            hunt->most_central = region->items[i];
        }
    }
}

/* Keeps the latest search's longest route if it is the best. False if no candidate is left. */
static bool learn_from_search(struct pair_hunt *hunt)
{
    const uint32_t *region = hunt->search.queue.items;
    size_t last = hunt->search.queue.count - 1;
    uint32_t reach = hunt->of[region[last]].steps;
    if (reach > hunt->best_steps) {
        hunt->best[0] = region[0];
        hunt->best[1] = region[last];
        hunt->best_steps = reach;
    }
    /* A better route must join two candidates, so the upper limit ignores routes to other cells. */
    while (last > 0 && !is_candidate(hunt, region[last]))
        last--;
    narrow_reaches(hunt, reach, hunt->of[region[last]].steps);
    return is_candidate(hunt, hunt->likeliest);
}

static void hunt_in_region(struct pair_hunt *hunt, cell_id first)
{
    if (!measure_region(hunt, first))
        return;
    const cell_list *region = &hunt->search.queue;
    for (size_t i = 0; i < region->count; i++)
        hunt->of[region->items[i]].most_reach = UINT32_MAX;
    size_t limit = MAX((size_t)ALWAYS_EXACT * ALWAYS_EXACT / MAX(region->count, 1),
                       (size_t)SEARCHES_OF_ANY_REGION);
    for (size_t done = 1; learn_from_search(hunt) && done < limit; done++)
        if (!measure_region(hunt, done % 2 ? hunt->likeliest : hunt->most_central))
            return;
}

/* A cell's least_reach is 0 only until its region has been searched. */
static void hunt_in_every_region(struct pair_hunt *hunt)
{
    struct maze *maze = hunt->maze;
    hunt->of = allocate(maze->cells.count, sizeof *hunt->of, hunt->err);
    maze_clear_marks(maze);
    for (cell_id cell = 0; hunt->of && !hunt->err->failed && (cell = maze_next_cell(maze, cell));)
        if (hunt->of[cell].least_reach == 0)
            hunt_in_region(hunt, cell);
    free(hunt->of);
    free(hunt->search.queue.items);
}

bool choose_farthest(struct ends_choice *choice)
{
    const struct maze *maze = choice->maze;
    struct pair_hunt hunt = {choice->maze, choice->err, .search.keeps_cells = true};
    if (choice->has_loops || choice->may_have_regions)
        hunt_in_every_region(&hunt);
    else
        hunt_in_tree(&hunt);
    /* If no two cells are joined, the ends are the first cell and the last. */
    choice->found_no_route = hunt.best[0] == hunt.best[1];
    if (choice->found_no_route) {
        hunt.best[0] = maze_next_cell(maze, 0);
        for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
            hunt.best[1] = cell;
    }
    /* The cell that comes first in reading order is the start. */
    choice->start = (struct end){START, maze_spot(maze, MIN(hunt.best[0], hunt.best[1])), NO_SIDE};
    choice->goal = (struct end){GOAL, maze_spot(maze, MAX(hunt.best[0], hunt.best[1])), NO_SIDE};
    return !choice->err->failed;
}
