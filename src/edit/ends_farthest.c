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

struct tree_survey {
    struct ends_choice *choice;
    struct distances *of; /* for each cell id */
    uint32_t *region;     /* the cells of the latest search, nearest first */
    size_t region_size;
    cell_id best[2];
    uint32_t best_steps;
    cell_id likeliest, most_central; /* where the next search may begin */
};

static void note_last_cell(void *context, const uint32_t *cells, size_t count)
{
    *(cell_id *)context = cells[count - 1];
}

/* In a tree, the cell farthest from any cell is one of the pair that are farthest apart. */
static void survey_tree(struct tree_survey *survey)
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
    struct tree_survey *survey = context;
    memcpy(survey->region + survey->region_size, cells, count * sizeof *cells);
    survey->region_size += count;
}

static bool search_region(struct tree_survey *survey, cell_id origin)
{
    survey->region_size = 0;
    survey->of[origin].least_reach = UINT32_MAX;
    return ends_search(survey->choice, origin, add_to_region, survey);
}

/* Counts the steps from the origin of the latest search to the cell at this place in `region`. */
static uint32_t steps_to(const struct tree_survey *survey, size_t place)
{
    const struct maze *maze = survey->choice->maze;
    return (uint32_t)search_steps(maze, maze_spot(maze, survey->region[place]));
}

/*
 * Turns the marks of a search into numbers of steps and clears them, narrows each cell's reach, and
 * picks the next origins. In a large maze nearly every cell misses the cache, so one pass does all.
 */
static ALWAYS_INLINE void narrow_reaches(struct walk walk, struct tree_survey *survey,
                                         uint32_t reach, uint32_t to_last_candidate)
{
    enum { LOOK_AHEAD = 16 };
    struct distances *of = survey->of;
    const uint32_t *region = survey->region;
    uint32_t most = 0;
    uint32_t least = UINT32_MAX;
    uint32_t likeliest = 0;
    uint32_t most_central = 0;
    for (size_t i = 0, size = survey->region_size; i < size; i++) {
        PREFETCH(of, region[MIN(i + LOOK_AHEAD, size - 1)]);
        uint32_t cell = region[i];
        uint32_t steps = i == 0 ? 0 : of[search_step_back(walk, cell)].steps + 1;
        uint32_t least_reach = MAX(of[cell].least_reach, MAX(steps, reach - steps));
        uint32_t most_reach = MIN(of[cell].most_reach, steps + to_last_candidate);
        of[cell] = (struct distances){steps, least_reach, most_reach};
        likeliest = most_reach >= most ? cell : likeliest;
        most = MAX(most, most_reach);
        most_central = least_reach < least ? cell : most_central;
        least = MIN(least, least_reach);
        set_mark(walk, cell, UNMARKED);
    }
    survey->likeliest = likeliest;
    survey->most_central = most_central;
}

static bool is_candidate(const struct tree_survey *survey, cell_id cell)
{
    return survey->of[cell].most_reach > survey->best_steps;
}

/* Keeps the latest search's longest route if it is the best. False if no candidate is left. */
static bool learn_from_search(struct tree_survey *survey)
{
    size_t last = survey->region_size - 1;
    uint32_t reach = steps_to(survey, last);
    if (reach > survey->best_steps) {
        survey->best[0] = survey->region[0];
        survey->best[1] = survey->region[last];
        survey->best_steps = reach;
    }
    /* A better route must join two candidates, so the upper limit ignores routes to other cells. */
    size_t last_candidate = last;
    while (last_candidate > 0 && !is_candidate(survey, survey->region[last_candidate]))
        last_candidate--;
    uint32_t to_last_candidate = last_candidate == last ? reach : steps_to(survey, last_candidate);
    WALK(survey->choice->maze, narrow_reaches, survey, reach, to_last_candidate);
    return is_candidate(survey, survey->likeliest);
}

static bool survey_region(struct tree_survey *survey, cell_id first)
{
    if (!search_region(survey, first))
        return false;
    for (size_t i = 0; i < survey->region_size; i++)
        survey->of[survey->region[i]].most_reach = UINT32_MAX;
    size_t limit = MAX((size_t)ALWAYS_EXACT * ALWAYS_EXACT / MAX(survey->region_size, 1),
                       (size_t)SEARCHES_OF_ANY_REGION);
    for (size_t done = 1; learn_from_search(survey) && done < limit; done++)
        if (!search_region(survey, done % 2 ? survey->likeliest : survey->most_central))
            return false;
    return true;
}

/* A cell's least_reach is 0 only until its region has been surveyed. */
static void survey_every_region(struct tree_survey *survey)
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
    struct tree_survey survey = {.choice = choice};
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
