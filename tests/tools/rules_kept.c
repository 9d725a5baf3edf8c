/*
 * Checks that a step kept the rules that tie the features together, and did what its options say.
 *
 *   rules_kept gen AFTER OPTION...           AFTER is the output of maze-gen with those options
 *   rules_kept BEFORE AFTER OPTION...        AFTER is the output of maze-edit on BEFORE
 *
 * It names the first rule that a maze breaks, and exits 1.
 */
#include "plain_maze.h"

enum { MOST_MAZES = 64, UNREACHED = -1 };

/* What the rules need to know of one maze. */
struct facts {
    int width, height, floors;
    int cells, passages, regions;
    int steps; /* or UNREACHED */
    int starts, goals, doors, openings;
    int dead_ends;
    int dead_ends_with_walls; /* toward a cell that is not a bridge */
    int unneeded_cells;       /* that have at most one passage, and hold no end */
    int walls_between_cells;
    bool start_is_goal;
    bool ends_on_outer_floors; /* the first and the last that have cells */
    bool is_symmetric;         /* from left to right */
};

static int distance[MOST_CELLS];
static char **options;

static void flood(const struct plain_cell *from)
{
    static const struct plain_cell *queue[MOST_CELLS];
    int tail = 0;
    queue[tail++] = from;
    distance[from - maze.cells] = 0;
    for (int head = 0; head < tail; head++) {
        for (int i = 0; i < queue[head]->side_count; i++) {
            const struct plain_side *side = &queue[head]->sides[i];
            const struct plain_cell *next = cell_at(side->x, side->y);
            if (side->open && distance[next - maze.cells] == UNREACHED) {
                distance[next - maze.cells] = distance[queue[head] - maze.cells] + 1;
                queue[tail++] = next;
            }
        }
    }
}

static bool has_tunnel_under(int x, int y)
{
    enum { EAST_TUNNEL = 5, SOUTH_TUNNEL = 6 };
    return grid_is("weave") && ((cell_at(x - 1, y) && cell_at(x - 1, y)->sides[EAST_TUNNEL].open) ||
                                (cell_at(x, y - 1) && cell_at(x, y - 1)->sides[SOUTH_TUNNEL].open));
}

static void count_cell(struct facts *facts, const struct plain_cell *cell, int x, int y)
{
    enum { EAST = 1, SOUTH, WEST };
    int open = 0;
    int walls = 0;
    for (const struct plain_side *side = cell->sides; side < cell->sides + cell->side_count;
         side++) {
        open += side->open;
        walls += !side->open && !side->hidden && cell_at(side->x, side->y) &&
                 !has_tunnel_under(side->x, side->y);
    }
    facts->cells++;
    facts->passages += open;
    facts->dead_ends += open == 1;
    facts->dead_ends_with_walls += open == 1 && walls > 0;
    facts->unneeded_cells += open <= 1 && !has_end("start", x, y, NULL) &&
                             !has_end("goal", x, y, NULL) && !has_end("door", x, y, NULL);
    facts->walls_between_cells += walls;
    const struct plain_cell *twin = cell_at(maze.width - 1 - x, y);
    facts->is_symmetric &= twin && twin->sides[WEST].open == cell->sides[EAST].open &&
                           twin->sides[SOUTH].open == cell->sides[SOUTH].open;
}

static void count_ends(struct facts *facts, int first_floor, int last_floor)
{
    for (const struct plain_end *end = maze.ends; end < maze.ends + maze.end_count; end++) {
        int floor = end->y / (maze.height / maze.floors);
        facts->doors += strcmp(end->role, "door") == 0;
        if (strcmp(end->role, "start") == 0) {
            facts->starts++;
            facts->openings += *end->side != '\0';
            facts->start_is_goal |= has_end("goal", end->x, end->y, NULL);
            facts->ends_on_outer_floors &= floor == first_floor;
        } else if (strcmp(end->role, "goal") == 0) {
            facts->goals++;
            facts->openings += *end->side != '\0';
            facts->ends_on_outer_floors &= floor == last_floor;
        }
    }
}

static struct facts survey(void)
{
    struct facts facts = {maze.width,         maze.height,          maze.floors,
                          .steps = UNREACHED, .is_symmetric = true, .ends_on_outer_floors = true};
    int first_floor = 0;
    int last_floor = 0;
    EACH_CELL () {
        last_floor = y / (maze.height / maze.floors);
        first_floor = facts.cells ? first_floor : last_floor;
        count_cell(&facts, cell, x, y);
        distance[cell - maze.cells] = UNREACHED;
    }
    facts.passages /= 2;
    count_ends(&facts, first_floor, last_floor);
    EACH_CELL ()
        if (has_end("start", x, y, NULL)) {
            flood(cell);
            facts.regions++;
        }
    EACH_CELL () {
        int steps = distance[cell - maze.cells];
        if (steps != UNREACHED && has_end("goal", x, y, NULL) &&
            (facts.steps == UNREACHED || steps < facts.steps))
            facts.steps = steps;
    }
    EACH_CELL ()
        if (distance[cell - maze.cells] == UNREACHED) {
            flood(cell);
            facts.regions++;
        }
    return facts;
}

static int survey_file(const char *path, struct facts facts[MOST_MAZES])
{
    int count = 0;
    insist(freopen(path, "r", stdin), "a file is missing");
    while (count < MOST_MAZES && read_maze())
        facts[count++] = survey();
    return count;
}

/* The word after an option, "" if it is the last word, or null if the option was not given. */
static const char *value_of(const char *option)
{
    for (char **word = options; *word; word++)
        if (strcmp(*word, option) == 0)
            return word[1] ? word[1] : "";
    return NULL;
}

static bool given(const char *option, const char *value)
{
    return value_of(option) && (!value || strcmp(value_of(option), value) == 0);
}

static bool is_perfect(const struct facts *facts)
{
    return facts->regions == 1 && facts->passages == facts->cells - 1;
}

/* The options that maze-gen and maze-edit share. */
static void check_braid_and_ends(const struct facts *after)
{
    insist(!given("--braid", "100") || after->dead_ends_with_walls == 0,
           "--braid 100 left a dead end that it could open");
    if (!given("--ends", NULL))
        return;
    insist(after->starts == 1 && after->goals == 1, "--ends did not give one start and one goal");
    insist(!given("--ends", "anywhere") || after->openings == 0, "--ends anywhere made an opening");
    insist(!given("--ends", "farthest") || after->openings == 0, "--ends farthest made an opening");
    insist(!given("--ends", "farthest") || after->steps != UNREACHED || after->passages == 0,
           "--ends farthest gave ends with no route");
    insist(after->ends_on_outer_floors || given("--ends", "farthest") ||
               (given("--ends", "longest") && after->regions > 1),
           "the ends are not on the first and the last floor");
}

static void check_generated(const struct facts *made)
{
    bool may_be_in_pieces = given("-a", "obstacles") || given("-a", "percolation");
    bool may_have_loops = given("-a", "dungeon") || given("-a", "micromouse");
    insist(made->starts == 1 && made->goals >= 1, "an end is missing");
    insist(!made->start_is_goal, "the start is the goal");
    insist(may_be_in_pieces || made->regions == 1, "the maze is not connected");
    insist(may_be_in_pieces || may_have_loops || given("--braid", NULL) || is_perfect(made),
           "the maze is not perfect");
    check_braid_and_ends(made);
}

/* Each of these is about one edit alone, since a later edit may undo what it shows. */
static void check_single_edit(const struct facts *before, const struct facts *after)
{
    check_braid_and_ends(after);
    if (given("--rotate", NULL) || given("--flip", NULL))
        insist(after->cells == before->cells && after->passages == before->passages &&
                   after->dead_ends == before->dead_ends && after->steps == before->steps &&
                   after->openings == before->openings,
               "a turn changed the maze");
    if (given("--braid", NULL) && after->dead_ends_with_walls > 0)
        insist(before->dead_ends - after->dead_ends >=
                   (before->dead_ends * number_at(value_of("--braid")) + 50) / 100,
               "--braid removed too few dead ends");
    if (given("--sparse", NULL)) {
        int wanted = (before->cells * number_at(value_of("--sparse")) + 50) / 100;
        int gone = before->cells - after->cells;
        insist(gone == wanted || (gone < wanted && (after->unneeded_cells == 0 ||
                                                    after->cells == 1 || grid_is("weave"))),
               "--sparse filled in the wrong number of cells");
        insist(after->steps == before->steps, "--sparse changed the route");
    }
    if (given("--mirror", NULL)) {
        insist(after->is_symmetric, "--mirror made two different halves");
        insist(before->starts == 0 || after->steps != UNREACHED, "--mirror left the halves apart");
        /* One door may have become the passage between the halves. */
        insist(after->doors >= 2 * (before->doors - 1) || before->regions > 1,
               "--mirror dropped a door");
    }
    if (given("--to-tiles", NULL))
        insist(after->walls_between_cells == 0, "--to-tiles left a wall between two tiles");
}

static void check_edited(const struct facts *before, const struct facts *after, bool is_single)
{
    /* These rules choose cells by their place, and in a maze of several regions may part them. */
    bool ends_may_part = given("--ends", NULL) && !given("--ends", "longest") &&
                         !given("--ends", "farthest") && before->regions > 1;
    insist(before->steps == UNREACHED || after->steps != UNREACHED || ends_may_part,
           "the route was lost");
    insist(before->regions != 1 || after->regions == 1, "the maze is no longer connected");
    insist(!is_perfect(before) || is_perfect(after) || given("--braid", NULL) ||
               given("--corridor", NULL),
           "the maze is no longer perfect");
    insist(after->starts >= before->starts, "the start was dropped");
    insist(after->goals >= before->goals ||
               (after->goals > 0 &&
                (given("--ends", NULL) || (given("--mirror", NULL) && before->starts > 0))),
           "a goal was dropped");
    insist(after->doors == before->doors || given("--mirror", NULL) || given("--to-tiles", NULL),
           "a door was dropped");
    insist(!after->start_is_goal, "the start is the goal");
    if (is_single)
        check_single_edit(before, after);
}

int main(int argc, char **argv)
{
    static struct facts before[MOST_MAZES];
    static struct facts after[MOST_MAZES];
    insist(argc >= 3, "usage: rules_kept BEFORE AFTER OPTION...");
    options = argv + 3;
    bool generated = strcmp(argv[1], "gen") == 0;
    int count = survey_file(argv[2], after);
    insist(count > 0 && (generated || survey_file(argv[1], before) == count), "a maze is missing");
    int edits = 0;
    for (char **word = options; *word; word++)
        edits += strncmp(*word, "--", 2) == 0 && strcmp(*word, "--corridor") != 0;
    for (int i = 0; i < count; i++) {
        if (generated)
            check_generated(&after[i]);
        else
            check_edited(&before[i], &after[i], edits == 1);
    }
    return 0;
}
