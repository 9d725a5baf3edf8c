/*
 * Bridges go first where a straight corridor is already, and then anywhere that they can.
 *
 * Draws: in each run of cell ids, the straight corridors that have four neighbours are listed in
 * reading order, and taken by take_any until the cells so far have their share of bridges. If that
 * falls short, the other such cells follow, each with below(2) for a corridor from north to south.
 */
#include "extras.h"

#include "src/maze/sets.h"

/* Returns how many cells the run has. */
static uint32_t list_sites(struct extras *extras, cell_id first, bool straight)
{
    const uint8_t *cells = extras->maze->cells.items;
    size_t stride = extras->maze->stride;
    uint32_t *restrict sites = extras->list.items;
    uint32_t present = 0;
    size_t count = 0;
    for (cell_id cell = MAX(first, stride),
                 end = MIN(first + RUN_OF_CELLS, extras->maze->cells.count - stride);
         cell < end; cell++) {
        unsigned own = cells[cell] & (WALL_NEXT | WALL_DOWN);
        unsigned before = (cells[cell - 1] & WALL_NEXT) | (cells[cell - stride] & WALL_DOWN);
        int is_straight = (own == before) & (own - 1 < WALL_DOWN);
        int surrounded = (cells[cell - 1] != NO_CELL) & (cells[cell + 1] != NO_CELL) &
                         (cells[cell - stride] != NO_CELL) & (cells[cell + stride] != NO_CELL);
        present += cells[cell] != NO_CELL;
        sites[count] = (uint32_t)cell;
        count += (size_t)((cells[cell] <= WALL_BITS) & surrounded & (is_straight == straight));
    }
    extras->list.count = count;
    return present;
}

/*
 * A cell at a corner of the bridge, which will never be one itself, or 0. It leaves a way from the
 * bridge to the tunnel, so that the maze can always be joined up again.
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

/* Marks keep the four neighbours from being bridges. */
static bool build_bridge(struct extras *extras, cell_id cell, bool runs_down)
{
    struct walk walk = walk_of(extras->maze);
    uint32_t *sets = extras->sets.items;
    cell_id along = runs_down ? extras->maze->stride : 1;
    cell_id across = runs_down ? 1 : extras->maze->stride;
    cell_id corner = get_mark(walk, cell) == UNMARKED ? find_corner(walk, cell) : 0;
    if (!corner || would_close_loop(sets, cell, along, across))
        return false;
    uint8_t corridor_wall = runs_down ? WALL_DOWN : WALL_NEXT;
    walk.cells[cell] = (uint8_t)(MARK_CROSSING << MARK_SHIFT | (WALL_BITS ^ corridor_wall));
    walk.cells[cell - along] &= (uint8_t)~corridor_wall;
    walk.cells[cell - across] |= runs_down ? WALL_NEXT : WALL_DOWN;
    walk.cells[cell - across] ^= runs_down ? WALL_EAST_TUNNEL : WALL_SOUTH_TUNNEL;
    set_mark(walk, cell - across, MARK_MOUTH);
    set_mark(walk, cell + across, MARK_MOUTH);
    keep(walk, cell - along);
    keep(walk, cell + along);
    keep(walk, corner);
    join_sets(sets, (uint32_t)cell, (uint32_t)(cell - along));
    join_sets(sets, (uint32_t)cell, (uint32_t)(cell + along));
    return join_sets(sets, (uint32_t)(cell - across), (uint32_t)(cell + across));
}

bool add_tunnels(struct extras *extras)
{
    enum { PASSAGES_A_BRIDGE = 3 };
    if (!extras_begin(extras))
        return false;
    const uint8_t *cells = extras->maze->cells.items;
    uint64_t present = 0;
    uint64_t bridges = 0;
    for (cell_id first = 0; first < extras->maze->cells.count; first += RUN_OF_CELLS) {
        present += list_sites(extras, first, true);
        uint64_t wanted = (present * extras->percent + 50) / 100;
        while (bridges < wanted && extras->list.count > 0) {
            cell_id cell = take_any(&extras->list, &extras->rng);
            bridges += build_bridge(extras, cell, cells[cell] & WALL_NEXT);
        }
        if (bridges < wanted)
            list_sites(extras, first, false);
        while (bridges < wanted && extras->list.count > 0) {
            cell_id cell = take_any(&extras->list, &extras->rng);
            bridges += build_bridge(extras, cell, rng_below(&extras->rng, 2));
        }
    }
    extras_settle(extras, present - PASSAGES_A_BRIDGE * bridges);
    return true;
}
