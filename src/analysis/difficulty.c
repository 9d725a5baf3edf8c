/*
 * Estimates how hard a person finds a maze.
 *
 * A person sees at a glance that a short side branch leads nowhere. maze-stat(1) calls a branch
 * plainly dead if it holds no start or goal and ends within three cells beyond its first. This file
 * first prunes those branches, by marking dead ends up to four cells deep, and then measures what
 * is left. All its state is in the cells' marks.
 */
#include "columns.h"

#include "src/maze/geometry.h"

/* A pruned cell's mark says how many cells its branch goes on beyond it, from 0 to 3. */
enum { MARK_DEAD_END = FIRST_FREE_MARK, MARK_DEEPEST = MARK_DEAD_END + 3 };

/* The passages out of one cell. */
struct ways_on {
    int count;    /* how many lead to cells that are not pruned */
    cell_id next; /* if there is just one, where it leads */
    int mark;     /* the mark that the cell gets if it is pruned */
};

/*
 * This multiplies by 0 or 1 in place of an `if`, since walls are random and the processor could not
 * predict the branch. Only open sides count, and only unpruned ones add to `count` and `next`.
 */
static ALWAYS_INLINE struct ways_on ways_from(struct walk walk, cell_id cell)
{
    const struct exits *exits = exits_at(walk, cell);
    struct ways_on ways = {0, cell, MARK_DEAD_END};
    for (int side = 0; side < walk.sides; side++) {
        int open = is_open(walk, cell, exits, side);
        int mark = get_mark(walk, cell + exits->step[side]) * open;
        int live = open & (mark < MARK_DEAD_END);
        ways.count += live;
        ways.next += exits->step[side] * (cell_id)live;
        ways.mark = MAX(ways.mark, mark + 1);
    }
    return ways;
}

/* Prunes a dead end and the corridor behind it, until a fork, an end or the greatest depth. */
static ALWAYS_INLINE void prune_inward(struct walk walk, cell_id cell)
{
    while (get_mark(walk, cell) == UNMARKED) {
        struct ways_on ways = ways_from(walk, cell);
        if (ways.count != 1 || ways.mark > MARK_DEEPEST)
            return;
        set_mark(walk, cell, ways.mark);
        cell = ways.next;
    }
}

static ALWAYS_INLINE void prune_dead_ends(struct walk walk, const struct board *board)
{
    for (int32_t y = 0; y < (int32_t)board->height; y++) {
        cell_id cell = maze_id(walk.maze, (struct spot){0, y});
        for (cell_id end = cell + board_row(board, y).length; cell < end; cell++)
            if (count_passages(walk, cell) == 1)
                prune_inward(walk, cell);
    }
}

/* Marks the start and the goals first, so that they are never pruned. */
static void prune(struct maze *maze)
{
    maze_clear_marks(maze);
    for (size_t i = 0; i < maze->header.ends.count; i++) {
        const struct end *end = &maze->header.ends.items[i];
        if (end->role != DOOR)
            set_mark(walk_of(maze), maze_id(maze, end->spot), MARK_END);
    }
    WALK(maze, prune_dead_ends, &maze->header.board);
}

/* Adds to *traps the unpruned passages that leave the route, and returns the route's last cell. */
static ALWAYS_INLINE cell_id count_traps(struct walk walk, const struct route *route,
                                         uint64_t *traps)
{
    cell_id cell = maze_id(walk.maze, route->start);
    for (size_t i = 0; i < route->moves.count; i++) {
        int ways_of_route = i > 0 ? 2 : 1;
        *traps += (uint64_t)(ways_from(walk, cell).count - ways_of_route);
        cell = cell_behind(walk, cell, route->moves.items[i]);
    }
    return cell;
}

/* Whether `cell` is nearer to `aim` than `rival` is. The first in reading order wins a tie. */
static bool is_nearer(const struct maze *maze, cell_id cell, cell_id rival, cell_id aim)
{
    const struct board *board = &maze->header.board;
    double lead = straight_distance(board, maze_spot(maze, rival), maze_spot(maze, aim)) -
                  straight_distance(board, maze_spot(maze, cell), maze_spot(maze, aim));
    return fabs(lead) < 1e-9 ? cell < rival : lead > 0;
}

/* Returns the open side that leads to the untried cell nearest to `aim`, or NO_SIDE. */
static ALWAYS_INLINE int best_way(struct walk walk, cell_id cell, cell_id aim)
{
    const struct exits *exits = exits_at(walk, cell);
    int best = NO_SIDE;
    for (int side = 0; side < walk.sides; side++) {
        cell_id next = cell + exits->step[side];
        bool is_untried = get_mark(walk, next) == UNMARKED || get_mark(walk, next) == MARK_END;
        if (is_open(walk, cell, exits, side) && is_untried &&
            (best == NO_SIDE || is_nearer(walk.maze, next, cell + exits->step[best], aim)))
            best = side;
    }
    return best;
}

/*
 * Runs the model solver from `cell`, heading toward `goal`, until it enters a cell with MARK_END or
 * has entered `most` cells. Returns how many it entered. It marks each with the way back, which it
 * follows when it is stuck.
 */
static ALWAYS_INLINE uint64_t explore(struct walk walk, cell_id cell, cell_id goal, uint64_t most)
{
    uint64_t entered = 0;
    /*
     * Any mark keeps the solver from entering the first cell again. The direction in this one is
     * never followed, since there is a route and the solver finds it before it runs out of cells.
     */
    set_mark(walk, cell, mark_toward(0));
    while (entered < most) {
        int side = best_way(walk, cell, goal);
        if (side == NO_SIDE) {
            cell = search_step_back(walk, cell);
            continue;
        }
        int back = exits_at(walk, cell)->back[side];
        cell = cell_behind(walk, cell, side);
        entered++;
        if (get_mark(walk, cell) == MARK_END)
            break;
        set_mark(walk, cell, mark_toward(back));
    }
    return entered;
}

/* Clears the marks of the solver and of the ends, and keeps those of pruning. */
static void forget_walk(struct maze *maze)
{
    uint8_t *cells = maze->cells.items;
    for (size_t i = 0, count = maze->cells.count; i < count; i++)
        cells[i] = mark_of(cells[i]) <= MARK_END ? cells[i] & WALL_BITS : cells[i];
}

struct difficulty difficulty_of(struct maze *maze, const struct route *route)
{
    struct difficulty difficulty = {0};
    if (route->moves.count == 0)
        return difficulty;
    prune(maze);
    cell_id start = maze_id(maze, route->start);
    cell_id goal = WALK(maze, count_traps, route, &difficulty.traps);
    /* The second run stops at the count of the first, so the effort is the smaller of the two. */
    uint64_t forward = WALK(maze, explore, start, goal, UINT64_MAX);
    forget_walk(maze);
    set_mark(walk_of(maze), start, MARK_END);
    difficulty.effort = WALK(maze, explore, goal, start, forward);
    return difficulty;
}
