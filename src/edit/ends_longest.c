/*
 * The rule "longest", which puts the ends on the edge as far apart by route as a few breadth-first
 * searches can. It uses no random numbers.
 */
#include "ends.h"

#include "src/analysis/search.h"

/* Follows a search, and keeps the last edge cell that it reaches, which is the farthest. */
struct edge_watch {
    const struct ends_choice *choice;
    int piece; /* where to look, as outline_end_piece numbers it, or -1 for anywhere */
    struct spot last;
    size_t count; /* of the edge cells reached; only count_edge_cells keeps it */
};

static bool is_watched(const struct edge_watch *watch, cell_id cell)
{
    const struct maze *maze = watch->choice->maze;
    struct walk walk = walk_of(maze);
    /* Most cells have a cell on every side, and that is far quicker to see than the outline. */
    if (!maze->header.board.grid->lacks_edge &&
        !sides_marked(walk, cell, exits_at(walk, cell), MARK_NO_CELL))
        return false;
    const struct outline *outline = watch->choice->outline;
    struct spot spot = maze_spot(maze, cell);
    return outline_on_edge(outline, spot) &&
           (watch->piece < 0 || outline_end_piece(outline, spot) == watch->piece);
}

static void note_last_edge_cell(void *context, const uint32_t *cells, size_t count)
{
    struct edge_watch *watch = context;
    while (count > 0 && !is_watched(watch, cells[count - 1]))
        count--;
    if (count > 0)
        watch->last = maze_spot(watch->choice->maze, cells[count - 1]);
}

/* Returns `from` itself if no edge cell of the piece can be reached. */
static struct spot farthest_in_piece(struct ends_choice *choice, struct spot from, int piece)
{
    struct edge_watch watch = {choice, piece, from, 0};
    maze_clear_marks(choice->maze);
    search_region(choice->maze, maze_id(choice->maze, from), note_last_edge_cell, &watch,
                  choice->err);
    return watch.last;
}

static struct spot farthest_on_edge(struct ends_choice *choice, struct spot from)
{
    return farthest_in_piece(choice, from, -1);
}

/* The cell that comes first in reading order is the start. */
static void end_at_edge_cells(struct ends_choice *choice, struct spot a, struct spot b)
{
    bool a_is_first = maze_id(choice->maze, a) < maze_id(choice->maze, b);
    choice->start = open_outward(choice->outline, START, a_is_first ? a : b);
    choice->goal = open_outward(choice->outline, GOAL, a_is_first ? b : a);
}

/* In a tree, the edge cell farthest from any cell is one of the pair that are farthest apart. */
static void choose_longest_in_tree(struct ends_choice *choice)
{
    struct spot a =
        farthest_on_edge(choice, maze_spot(choice->maze, maze_next_cell(choice->maze, 0)));
    end_at_edge_cells(choice, a, farthest_on_edge(choice, a));
}

/*
 * With loops, the very farthest pair would take a search from every edge cell. Three searches come
 * close. Each begins where the last ended, so none finds a shorter route than the one before.
 */
static void choose_longest_with_loops(struct ends_choice *choice)
{
    ends_default(choice->outline->board.grid)->choose(choice);
    struct spot first = farthest_on_edge(choice, choice->start.spot);
    size_t default_steps = search_steps(choice->maze, choice->goal.spot);
    struct spot a = farthest_on_edge(choice, first);
    struct spot b = farthest_on_edge(choice, a);
    /* A default goal that is not on the edge, such as a circle's centre, can be farther still. */
    if (search_steps(choice->maze, b) >= default_steps)
        end_at_edge_cells(choice, a, b);
}

/*
 * The very longest route through a mask of letters may leave out the first or the last letter, and
 * one through floors may leave out a floor. So this starts in the first piece or floor and ends in
 * the last. False if it finds no such route.
 */
static bool choose_longest_across(struct ends_choice *choice, struct spot in_last_piece)
{
    struct spot a = farthest_in_piece(choice, in_last_piece, 0);
    struct spot b = farthest_in_piece(choice, a, 1);
    choice->start = open_outward(choice->outline, START, a);
    choice->goal = open_outward(choice->outline, GOAL, b);
    return outline_end_piece(choice->outline, a) == 0 && outline_end_piece(choice->outline, b) == 1;
}

static void count_edge_cells(void *context, const uint32_t *cells, size_t count)
{
    struct edge_watch *watch = context;
    for (size_t i = 0; i < count; i++)
        watch->count += is_watched(watch, cells[i]);
    note_last_edge_cell(context, cells, count);
}

/* Takes the region with the most cells on the edge, and the default ends if none has two. */
static void choose_longest_among_regions(struct ends_choice *choice)
{
    struct maze *maze = choice->maze;
    struct edge_watch best = {.count = 1};
    maze_clear_marks(maze);
    for (cell_id cell = 0; !choice->err->failed && (cell = maze_next_cell(maze, cell));) {
        struct edge_watch watch = {choice, -1, {-1, -1}, 0};
        if (get_mark(walk_of(maze), cell) == UNMARKED)
            search_region(maze, cell, count_edge_cells, &watch, choice->err);
        best = watch.count > best.count ? watch : best;
    }
    if (best.count < 2) {
        ends_default(maze->header.board.grid)->choose(choice);
        choice->found_no_route = true;
        return;
    }
    struct spot a = farthest_on_edge(choice, best.last);
    end_at_edge_cells(choice, a, farthest_on_edge(choice, a));
}

bool choose_longest(struct ends_choice *choice)
{
    const struct outline *outline = choice->outline;
    if (outline->end_pieces[0] &&
        choose_longest_across(choice, maze_spot(choice->maze, outline->end_pieces[1])))
        return !choice->err->failed;
    /* Searching from the default goal makes the route at least as long as the default one. */
    if (outline->board.grid->has_floors && !choice->may_have_regions &&
        ends_default(outline->board.grid)->choose(choice) &&
        choose_longest_across(choice, choice->goal.spot))
        return !choice->err->failed;
    if (choice->may_have_regions)
        choose_longest_among_regions(choice);
    else if (choice->has_loops)
        choose_longest_with_loops(choice);
    else
        choose_longest_in_tree(choice);
    return !choice->err->failed;
}
