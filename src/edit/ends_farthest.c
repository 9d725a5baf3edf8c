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

struct survey {
    struct ends_choice *choice;
    struct distances *of; /* for each cell id */
    uint32_t *region;     /* the cells of the latest search, nearest first */
    size_t region_size;
    cell_id best[2];
    uint32_t best_steps;
};

static void note_last_cell(void *context, const uint32_t *cells, size_t count)
{
    *(cell_id *)context = cells[count - 1];
}

/* In a tree, the cell farthest from any cell is one of the pair that are farthest apart. */
static void survey_tree(struct survey *survey)
{
    struct maze *maze = survey->choice->maze;
    cell_id cell = maze_next_cell(maze, 0);
    for (size_t i = 0; i < COUNT_OF(survey->best); i++) {
        maze_clear_marks(maze);
        ends_search(survey->choice, cell, note_last_cell, &cell);
        survey->best[i] = cell;
    }
}

static void add_to_region(void *context, const uint32_t *cells, size_t count)
{
    struct survey *survey = context;
    memcpy(survey->region + survey->region_size, cells, count * sizeof *cells);
    survey->region_size += count;
}

/* Turns the marks of a search into numbers of steps, and clears them for the next search. */
static ALWAYS_INLINE void count_steps(struct walk walk, const uint32_t *region, size_t size,
                                      struct distances *of)
{
    of[region[0]].steps = 0;
    set_mark(walk, region[0], UNMARKED);
    for (size_t i = 1; i < size; i++) {
        uint32_t cell = region[i];
        of[cell].steps = of[search_step_back(walk, cell)].steps + 1;
        set_mark(walk, cell, UNMARKED);
    }
}

/* Searches from a cell, and keeps the route to the farthest cell if it is the best so far. */
static bool measure_from(struct survey *survey, cell_id origin)
{
    survey->region_size = 0;
    if (!ends_search(survey->choice, origin, add_to_region, survey))
        return false;
    WALK(survey->choice->maze, count_steps, survey->region, survey->region_size, survey->of);
    survey->of[origin].least_reach = UINT32_MAX;
    cell_id last = survey->region[survey->region_size - 1];
    if (survey->of[last].steps > survey->best_steps) {
        survey->best[0] = origin;
        survey->best[1] = last;
        survey->best_steps = survey->of[last].steps;
    }
    return true;
}

/*
 * Narrows each cell's reach by the latest search, and returns false if no candidate is left. A
 * better route must join two candidates, so the upper limit ignores routes to any other cell.
 */
static bool narrow_reaches(struct survey *survey)
{
    struct distances *of = survey->of;
    const uint32_t *region = survey->region;
    size_t size = survey->region_size;
    size_t last_candidate = size - 1;
    while (last_candidate > 0 && of[region[last_candidate]].most_reach <= survey->best_steps)
        last_candidate--;
    uint32_t to_last_candidate = of[region[last_candidate]].steps;
    uint32_t reach = of[region[size - 1]].steps;
    uint32_t most_of_all = 0;
    for (size_t i = 0; i < size; i++) {
        struct distances *cell = &of[region[i]];
        cell->least_reach = MAX(cell->least_reach, MAX(cell->steps, reach - cell->steps));
        cell->most_reach = MIN(cell->most_reach, cell->steps + to_last_candidate);
        most_of_all = MAX(most_of_all, cell->most_reach);
    }
    return most_of_all > survey->best_steps;
}

static cell_id likeliest_candidate(const struct survey *survey)
{
    cell_id best = 0;
    uint32_t most = 0;
    for (size_t i = survey->region_size; i-- > 0;) {
        if (survey->of[survey->region[i]].most_reach > most) {
            best = survey->region[i];
            most = survey->of[best].most_reach;
        }
    }
    return best;
}

static cell_id most_central_cell(const struct survey *survey)
{
    cell_id best = 0;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < survey->region_size; i++) {
        if (survey->of[survey->region[i]].least_reach < least) {
            best = survey->region[i];
            least = survey->of[best].least_reach;
        }
    }
    return best;
}

static bool survey_region(struct survey *survey, cell_id first)
{
    if (!measure_from(survey, first))
        return false;
    for (size_t i = 0; i < survey->region_size; i++)
        survey->of[survey->region[i]].most_reach = UINT32_MAX;
    size_t limit = MAX((size_t)ALWAYS_EXACT * ALWAYS_EXACT / MAX(survey->region_size, 1),
                       (size_t)SEARCHES_OF_ANY_REGION);
    for (size_t done = 1; narrow_reaches(survey) && done < limit; done++)
        if (!measure_from(survey,
                          done % 2 ? likeliest_candidate(survey) : most_central_cell(survey)))
            return false;
    return true;
}

/* A cell's least_reach is 0 only until its region has been surveyed. */
static void survey_every_region(struct survey *survey)
{
    struct maze *maze = survey->choice->maze;
    struct error *err = survey->choice->err;
    survey->of = allocate(maze->cells.count, sizeof *survey->of, err);
    survey->region = allocate(maze->cells.count, sizeof *survey->region, err);
    maze_clear_marks(maze);
    for (cell_id cell = 0; survey->of && survey->region && (cell = maze_next_cell(maze, cell));)
        if (survey->of[cell].least_reach == 0 && !survey_region(survey, cell))
            break;
    free(survey->of);
    free(survey->region);
}

bool choose_farthest(struct ends_choice *choice)
{
    const struct maze *maze = choice->maze;
    struct survey survey = {.choice = choice};
    if (choice->has_loops || choice->may_have_regions)
        survey_every_region(&survey);
    else
        survey_tree(&survey);
    /* If no two cells are joined, the ends are the first cell and the last. */
    choice->found_no_route = survey.best[0] == survey.best[1];
    if (choice->found_no_route) {
        survey.best[0] = maze_next_cell(maze, 0);
        for (cell_id cell = 0; (cell = maze_next_cell(maze, cell));)
            survey.best[1] = cell;
    }
    /* The cell that comes first in reading order is the start. */
    choice->start =
        (struct end){START, maze_spot(maze, MIN(survey.best[0], survey.best[1])), NO_SIDE};
    choice->goal =
        (struct end){GOAL, maze_spot(maze, MAX(survey.best[0], survey.best[1])), NO_SIDE};
    return !choice->err->failed;
}
