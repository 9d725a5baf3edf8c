/*
 * Makes a maze perfect again after tunnels or stairs have been added. An "entrance" is a cell at
 * either end of a tunnel or of stairs.
 *
 * The new passages make loops, and every loop goes through an entrance. So each ordinary passage is
 * kept only if it joins cells that are not yet connected, as in Kruskal's algorithm. Passages at
 * entrances come last, so that the maze keeps its algorithm's look everywhere else. If separate
 * regions remain, walls are opened between them.
 *
 * Random draws: in each run of RUN_OF_CELLS cell ids, the passages at entrances are listed in
 * reading order, east before south, and taken by take_any. A passage whose entrances already have
 * one waits until the end of the run. If walls must be opened, they are listed and taken in the
 * same way.
 */
#include "hidden_passages.h"

#include "src/maze/sets.h"

enum stage { PLAIN_PASSAGES, PASSAGES_AT_ENTRANCES, WALLS, STAGES };

bool start_cell_sets(struct hidden_passages *work)
{
    size_t count = work->maze->cells.count;
    if (!ARRAY_RESERVE(work->sets, count, work->err) ||
        !ARRAY_RESERVE(work->list, (size_t)2 * RUN_OF_CELLS, work->err))
        return false;
    for (size_t cell = 0; cell < count; cell++)
        work->sets.items[cell] = (uint32_t)cell;
    return true;
}

static bool is_entrance(int mark)
{
    return mark == MARK_ENTRANCE || mark == MARK_JOINED_ENTRANCE;
}

/*
 * Returns the stage that deals with a wall, given the marks of the cells on its two sides and
 * whether it stands. Returns STAGES for a wall that must not change.
 */
static enum stage stage_of(int here, int there, bool stands)
{
    if (here == MARK_CROSSING || there == MARK_CROSSING || here == MARK_NO_CELL ||
        there == MARK_NO_CELL)
        return STAGES;
    if (stands)
        return WALLS;
    return is_entrance(here) || is_entrance(there) ? PASSAGES_AT_ENTRANCES : PLAIN_PASSAGES;
}

/*
 * A table of the walls that one stage deals with. The first index is whether the wall stands, and
 * the second is the marks on its two sides, as the high and low halves of a byte.
 */
struct wanted_walls {
    bool wanted[2][256];
};

/*
 * Lists the chosen walls in the run of cells from `first`. A wall is stored as its cell's id times
 * two, plus one if it is to the south. Every wall is written and only the chosen ones are counted,
 * which avoids a branch that is hard to predict.
 */
static void list_walls(struct hidden_passages *work, cell_id first,
                       const struct wanted_walls *choice)
{
    const uint8_t *cells = work->maze->cells.items;
    size_t stride = work->maze->stride;
    uint32_t *restrict walls = work->list.items;
    size_t count = 0;
    for (cell_id cell = first, end = MIN(first + RUN_OF_CELLS, work->maze->cells.count - stride);
         cell < end; cell++) {
        unsigned here = cells[cell] & ~(unsigned)WALL_BITS;
        walls[count] = 2 * (uint32_t)cell;
        count += choice->wanted[cells[cell] & WALL_NEXT][here | (unsigned)mark_of(cells[cell + 1])];
        walls[count] = 2 * (uint32_t)cell + 1;
        count += choice->wanted[(cells[cell] & WALL_DOWN) != 0]
                               [here | (unsigned)mark_of(cells[cell + stride])];
    }
    work->list.count = count;
}

static uint32_t behind(const struct maze *maze, uint32_t wall)
{
    return wall / 2 + (wall % 2 ? maze->stride : 1);
}

/*
 * Opens the wall if its two cells are not yet connected, and otherwise closes it. Returns whether
 * it is now open.
 */
static inline bool settle_wall(struct hidden_passages *work, uint32_t wall)
{
    uint32_t cell = wall / 2;
    unsigned bit = wall % 2 ? WALL_DOWN : WALL_NEXT;
    bool open = join_sets(work->sets.items, cell, behind(work->maze, wall));
    uint8_t *byte = &work->maze->cells.items[cell];
    *byte = (uint8_t)((*byte | bit) ^ open * bit);
    return open;
}

static bool is_at_unjoined_entrance(struct walk walk, uint32_t wall)
{
    return get_mark(walk, wall / 2) == MARK_ENTRANCE ||
           get_mark(walk, behind(walk.maze, wall)) == MARK_ENTRANCE;
}

static void note_joined(struct walk walk, cell_id cell)
{
    if (get_mark(walk, cell) == MARK_ENTRANCE)
        set_mark(walk, cell, MARK_JOINED_ENTRANCE);
}

/*
 * Settles the listed passages at entrances, and returns how many stay open. Each entrance keeps a
 * passage if it can. Otherwise tunnels and stairs would often lead to a dead end of one cell.
 */
static uint64_t settle_entrances(struct hidden_passages *work)
{
    struct walk walk = walk_of(work->maze);
    cell_list *list = &work->list;
    size_t count = list->count;
    size_t waiting = count;
    uint64_t opened = 0;
    while (list->count > 0) {
        uint32_t wall = take_any(list, &work->rng);
        if (!is_at_unjoined_entrance(walk, wall)) {
            list->items[--waiting] = wall;
        } else if (settle_wall(work, wall)) {
            note_joined(walk, wall / 2);
            note_joined(walk, behind(walk.maze, wall));
            opened++;
        }
    }
    while (count > waiting)
        opened += settle_wall(work, list->items[--count]);
    return opened;
}

void make_perfect_again(struct hidden_passages *work, uint64_t regions)
{
    cell_list *list = &work->list;
    for (enum stage stage = PLAIN_PASSAGES; stage < STAGES; stage++) {
        if (stage == WALLS && regions <= 1)
            break;
        struct wanted_walls choice;
        for (int marks = 0; marks < 256; marks++) {
            choice.wanted[false][marks] = stage_of(marks / 16, marks % 16, false) == stage;
            choice.wanted[true][marks] = stage_of(marks / 16, marks % 16, true) == stage;
        }
        for (cell_id first = 0; first < work->maze->cells.count; first += RUN_OF_CELLS) {
            list_walls(work, first, &choice);
            for (size_t i = 0; stage == PLAIN_PASSAGES && i < list->count; i++)
                regions -= settle_wall(work, list->items[i]);
            if (stage == PASSAGES_AT_ENTRANCES)
                regions -= settle_entrances(work);
            while (stage == WALLS && list->count > 0)
                regions -= settle_wall(work, take_any(list, &work->rng));
        }
    }
    maze_clear_marks(work->maze);
}
