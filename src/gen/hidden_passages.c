/*
 * Adds tunnels or stairs to a perfect maze, and makes it perfect again. An "entrance" is a cell at
 * either end of a tunnel or of stairs, and a "crossing" is a cell that a tunnel runs under.
 *
 * The new passages make loops, and every loop goes through an entrance. So each ordinary passage is
 * kept only if it joins cells that are not yet connected, as in Kruskal's algorithm. Passages at
 * entrances come last, so that the maze keeps its algorithm's look everywhere else. If separate
 * regions remain, walls are opened between them.
 */
#include "algorithm.h"

#include "src/maze/sets.h"

/* The work goes through the maze in runs of this many cell ids, which stay in the cache. */
enum { RUN_OF_CELLS = 1 << 14 };

enum {
    MARK_ENTRANCE = 1,    /* a cell at one end of a tunnel or of stairs */
    MARK_JOINED_ENTRANCE, /* the same, once it has an ordinary passage too */
    MARK_CROSSING,        /* a cell that a tunnel runs under */
    MARK_KEPT,            /* a cell that must not become a crossing */
};

struct hidden_passages {
    struct maze *maze;
    struct rng rng;
    uint32_t *sets; /* of the cells that are connected so far */
    cell_list list; /* the cells or the walls of one run that are still to be tried */
};

/* Puts every cell in a set of its own. If this succeeds, make_perfect_again frees the memory. */
static bool start_cell_sets(struct hidden_passages *work, struct error *err)
{
    size_t count = work->maze->cells.count;
    work->sets = allocate(count + 2 * MIN(count, (size_t)RUN_OF_CELLS), sizeof *work->sets, err);
    if (!work->sets)
        return false;
    work->list.items = work->sets + count;
    separate_sets(work->sets, count);
    return true;
}

/* Removes a random item from a list that is not empty, and returns it. */
static uint32_t take_any(cell_list *list, struct rng *rng)
{
    uint32_t *place = &list->items[rng_below(rng, (uint32_t)list->count)];
    uint32_t taken = *place;
    *place = list->items[--list->count];
    return taken;
}

enum stage { PLAIN_PASSAGES, PASSAGES_AT_ENTRANCES, WALLS, STAGES };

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

/* A wall is stored as the id of its cell times two, plus one if it is to the south. */
static uint32_t behind(const struct maze *maze, uint32_t wall)
{
    return wall / 2 + (wall % 2 ? maze->stride : 1);
}

/*
 * A table of the walls that one stage deals with. The first index is whether the wall stands, and
 * the second is the marks on its two sides, as the high and low halves of a byte.
 */
struct wanted_walls {
    bool wanted[2][256];
};

/*
 * Lists the chosen walls in the run of cells from `first`. Every wall is written and only the
 * chosen ones are counted, which avoids a branch that is hard to predict. With the table, that
 * saves a third of the time of a large maze.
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

/*
 * Opens the wall if its two cells are not yet connected, and otherwise closes it. Returns whether
 * it is now open.
 */
static inline bool settle_wall(struct hidden_passages *work, uint32_t wall)
{
    uint32_t cell = wall / 2;
    unsigned bit = wall % 2 ? WALL_DOWN : WALL_NEXT;
    bool open = join_sets(work->sets, cell, behind(work->maze, wall));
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

/*
 * Opens or closes the ordinary walls to make the maze perfect, and clears the marks. The sets must
 * have been joined along each tunnel or stairs, which left `regions` of them.
 *
 * Random draws: in each run of RUN_OF_CELLS cell ids, the passages at entrances are listed in
 * reading order, east before south, and taken by take_any. A passage whose entrances already have
 * one waits until the end of the run. If walls must be opened, they are listed and taken in the
 * same way.
 */
static void make_perfect_again(struct hidden_passages *work, uint64_t regions)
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
    free(work->sets);
}

/*
 * Lists the unmarked cells that have four neighbours, in the run from `first`. It lists either the
 * straight corridors or all the others, and returns how many cells the run has.
 */
static uint32_t list_sites(struct hidden_passages *work, cell_id first, bool straight)
{
    const uint8_t *cells = work->maze->cells.items;
    size_t stride = work->maze->stride;
    cell_id end = MIN(first + RUN_OF_CELLS, work->maze->cells.count - stride);
    uint32_t present = 0;
    work->list.count = 0;
    for (cell_id cell = MAX(first, stride); cell < end; cell++) {
        unsigned own = cells[cell] & (WALL_NEXT | WALL_DOWN);
        unsigned opposite = (cells[cell - 1] & WALL_NEXT) | (cells[cell - stride] & WALL_DOWN);
        bool is_straight = own == opposite && (own == WALL_NEXT || own == WALL_DOWN);
        bool is_surrounded = cells[cell - 1] != NO_CELL && cells[cell + 1] != NO_CELL &&
                             cells[cell - stride] != NO_CELL && cells[cell + stride] != NO_CELL;
        present += cells[cell] != NO_CELL;
        if (mark_of(cells[cell]) == UNMARKED && is_surrounded && is_straight == straight)
            work->list.items[work->list.count++] = (uint32_t)cell;
    }
    return present;
}

/*
 * Returns a diagonal neighbour that is not a crossing, or 0 if there is none. The caller keeps it
 * from becoming one. That leaves a way from the corridor to the tunnel, so that the maze can always
 * be joined up again.
 */
static cell_id find_corner(struct walk walk, cell_id cell)
{
    cell_id stride = walk.maze->stride;
    const cell_id corners[] = {cell - stride - 1, cell - stride + 1, cell + stride - 1,
                               cell + stride + 1};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        if (walk.cells[corners[i]] != NO_CELL && get_mark(walk, corners[i]) != MARK_CROSSING)
            return corners[i];
    return 0;
}

static bool would_close_loop(uint32_t *sets, cell_id cell, cell_id along, cell_id across)
{
    uint32_t a = find_set(sets, (uint32_t)(cell - along));
    uint32_t b = find_set(sets, (uint32_t)(cell + along));
    uint32_t c = find_set(sets, (uint32_t)(cell - across));
    uint32_t d = find_set(sets, (uint32_t)(cell + across));
    return a == b || c == d || (MIN(a, b) == MIN(c, d) && MAX(a, b) == MAX(c, d));
}

static void keep(struct walk walk, cell_id cell)
{
    if (get_mark(walk, cell) == UNMARKED)
        set_mark(walk, cell, MARK_KEPT);
}

/*
 * Makes a cell a crossing if it can be one, and returns whether it did. The marks that this leaves
 * keep the four neighbours from becoming crossings.
 */
static bool make_crossing(struct hidden_passages *work, cell_id cell, bool runs_down)
{
    struct walk walk = walk_of(work->maze);
    uint32_t *sets = work->sets;
    cell_id along = runs_down ? work->maze->stride : 1;
    cell_id across = runs_down ? 1 : work->maze->stride;
    cell_id corner = get_mark(walk, cell) == UNMARKED ? find_corner(walk, cell) : 0;
    if (!corner || would_close_loop(sets, cell, along, across))
        return false;
    uint8_t corridor_wall = runs_down ? WALL_DOWN : WALL_NEXT;
    walk.cells[cell] = (uint8_t)(MARK_CROSSING << MARK_SHIFT | (WALL_BITS ^ corridor_wall));
    walk.cells[cell - along] &= (uint8_t)~corridor_wall;
    walk.cells[cell - across] |= runs_down ? WALL_NEXT : WALL_DOWN;
    walk.cells[cell - across] ^= runs_down ? WALL_EAST_TUNNEL : WALL_SOUTH_TUNNEL;
    set_mark(walk, cell - across, MARK_ENTRANCE);
    set_mark(walk, cell + across, MARK_ENTRANCE);
    keep(walk, cell - along);
    keep(walk, cell + along);
    keep(walk, corner);
    join_sets(sets, (uint32_t)cell, (uint32_t)(cell - along));
    join_sets(sets, (uint32_t)cell, (uint32_t)(cell + along));
    return join_sets(sets, (uint32_t)(cell - across), (uint32_t)(cell + across));
}

/*
 * Crossings go first where there is already a straight corridor, and then wherever else they can.
 *
 * Random draws: in each run of cell ids, the straight corridors that have four neighbours are
 * listed in reading order. They are taken by take_any until the cells so far have their share of
 * crossings. If there are too few, the other cells with four neighbours follow, and each of those
 * also draws below(2), where 1 makes its corridor run from north to south.
 */
bool add_tunnels(struct maze *maze, uint32_t percent, struct rng rng, struct error *err)
{
    enum { PASSAGES_PER_CROSSING = 3 };
    struct hidden_passages work = {maze, rng, NULL, {0}};
    if (!start_cell_sets(&work, err))
        return false;
    const uint8_t *cells = maze->cells.items;
    uint64_t present = 0;
    uint64_t crossings = 0;
    for (cell_id first = 0; first < maze->cells.count; first += RUN_OF_CELLS) {
        present += list_sites(&work, first, true);
        uint64_t wanted = (present * percent + 50) / 100;
        while (crossings < wanted && work.list.count > 0) {
            cell_id cell = take_any(&work.list, &work.rng);
            crossings += make_crossing(&work, cell, cells[cell] & WALL_NEXT);
        }
        if (crossings < wanted)
            list_sites(&work, first, false);
        while (crossings < wanted && work.list.count > 0) {
            cell_id cell = take_any(&work.list, &work.rng);
            crossings += make_crossing(&work, cell, rng_below(&work.rng, 2));
        }
    }
    make_perfect_again(&work, present - PASSAGES_PER_CROSSING * crossings);
    return true;
}

/*
 * Every floor but the last gets the same number of stairs up, at
 * least one, and no cell gets two.
 *
 * Random draws: floor by floor, each cell without stairs draws in reading order. It gets stairs up
 * if below(such cells left) is less than the number of stairs left to place.
 */
bool add_stairs(struct maze *maze, uint32_t percent, uint32_t least, struct rng rng,
                struct error *err)
{
    const struct board *board = &maze->header.board;
    struct walk walk = walk_of(maze);
    struct hidden_passages work = {maze, rng, NULL, {0}};
    if (!start_cell_sets(&work, err))
        return false;
    uint32_t area = board->width * (uint32_t)floor_height(board);
    cell_id rise = (cell_id)floor_height(board) * maze->stride;
    /* Each flight of stairs takes two cells, so the percentage is divided by 200 and not by 100. */
    uint64_t shares = 200 * (uint64_t)(board->floors - 1);
    uint64_t stairs = ((uint64_t)area * board->floors * percent + shares / 2) / shares;
    stairs = MIN(MAX(stairs, least), area / 2);
    for (uint32_t floor = 0; floor + 1 < board->floors; floor++) {
        uint32_t free_cells = area - (floor > 0 ? (uint32_t)stairs : 0);
        cell_id cell = maze_id(maze, (struct spot){0, 0}) + floor * rise;
        for (uint64_t left = stairs; left > 0; cell++) {
            if (get_mark(walk, cell) != UNMARKED || rng_below(&work.rng, free_cells--) >= left)
                continue;
            walk.cells[cell] ^= WALL_UPSTAIRS;
            set_mark(walk, cell, MARK_ENTRANCE);
            set_mark(walk, cell + rise, MARK_ENTRANCE);
            join_sets(work.sets, (uint32_t)cell, (uint32_t)(cell + rise));
            left--;
        }
    }
    make_perfect_again(&work, (uint64_t)area * board->floors - stairs * (board->floors - 1));
    return true;
}
