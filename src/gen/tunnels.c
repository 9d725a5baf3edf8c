/*
 * Adds the tunnels of a weave. A "crossing" is a cell that a tunnel runs under. Crossings go first
 * where there is already a straight corridor, and then wherever else they can.
 *
 * Random draws: in each run of cell ids, the straight corridors that have four neighbours are
 * listed in reading order. They are taken by take_any until the cells so far have their share of
 * crossings. If there are too few, the other cells with four neighbours follow, and each of those
 * also draws below(2), where 1 makes its corridor run from north to south.
 */
#include "hidden_passages.h"

#include "src/maze/sets.h"

/*
 * Lists the unmarked cells that have four neighbours, in the run from `first`. It lists either the
 * straight corridors or all the others, and returns how many cells the run has. The tests use & and
 * not &&, to avoid branches that are hard to predict.
 */
static uint32_t list_sites(struct hidden_passages *work, cell_id first, bool straight)
{
    const uint8_t *cells = work->maze->cells.items;
    size_t stride = work->maze->stride;
    uint32_t *restrict sites = work->list.items;
    uint32_t present = 0;
    size_t count = 0;
    for (cell_id cell = MAX(first, stride),
                 end = MIN(first + RUN_OF_CELLS, work->maze->cells.count - stride);
         cell < end; cell++) {
        unsigned own = cells[cell] & (WALL_NEXT | WALL_DOWN);
        unsigned before = (cells[cell - 1] & WALL_NEXT) | (cells[cell - stride] & WALL_DOWN);
        /*
         * A corridor is straight if just one of the east and south walls stands, and the west and
         * north walls match those.
         */
        int is_straight = (own == before) & (own - 1 < WALL_DOWN);
        int surrounded = (cells[cell - 1] != NO_CELL) & (cells[cell + 1] != NO_CELL) &
                         (cells[cell - stride] != NO_CELL) & (cells[cell + stride] != NO_CELL);
        present += cells[cell] != NO_CELL;
        sites[count] = (uint32_t)cell;
        count += (size_t)((cells[cell] <= WALL_BITS) & surrounded & (is_straight == straight));
    }
    work->list.count = count;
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
    uint32_t *sets = work->sets.items;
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

bool add_tunnels(struct hidden_passages *work)
{
    enum { PASSAGES_PER_CROSSING = 3 };
    if (!start_cell_sets(work))
        return false;
    const uint8_t *cells = work->maze->cells.items;
    uint64_t present = 0;
    uint64_t crossings = 0;
    for (cell_id first = 0; first < work->maze->cells.count; first += RUN_OF_CELLS) {
        present += list_sites(work, first, true);
        uint64_t wanted = (present * work->percent + 50) / 100;
        while (crossings < wanted && work->list.count > 0) {
            cell_id cell = take_any(&work->list, &work->rng);
            crossings += make_crossing(work, cell, cells[cell] & WALL_NEXT);
        }
        if (crossings < wanted)
            list_sites(work, first, false);
        while (crossings < wanted && work->list.count > 0) {
            cell_id cell = take_any(&work->list, &work->rng);
            crossings += make_crossing(work, cell, rng_below(&work->rng, 2));
        }
    }
    make_perfect_again(work, present - PASSAGES_PER_CROSSING * crossings);
    return true;
}
