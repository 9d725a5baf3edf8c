/*
 * The growing tree algorithm keeps a list of live cells, oldest first. Half the time it chooses the
 * newest, and otherwise a random one. It carves from that cell to an unvisited neighbour, or drops
 * the cell if there is none.
 *
 * A dropped cell leaves a gap in the list. Closing the gap at once would be slow, and filling it
 * with the last cell would change which is newest. So gaps stay until they are a quarter of the
 * list.
 *
 * Random draws: it starts at random_cell. Each round takes a draw, and chooses the newest cell if
 * that is odd. Otherwise it draws places below(length), where the length includes gaps, until one
 * holds a cell. The places come from a second state, which is PLACES_BRANCH of the first state
 * before any draw. If the cell has unvisited neighbours, the round's own draw gives below(count)
 * among them.
 */
#include "src/gen/algorithm.h"

enum { GAP = 0 };

struct live_cells {
    uint32_t *cells;
    uint32_t length, gaps;
};

static ALWAYS_INLINE uint32_t random_place(const struct live_cells *live, struct rng *places)
{
    uint32_t place = rng_below(places, live->length);
    while (live->cells[place] == GAP)
        place = rng_below(places, live->length);
    return place;
}

static ALWAYS_INLINE void drop(struct live_cells *live, uint32_t place)
{
    live->cells[place] = GAP;
    for (live->gaps++; live->length > 0 && live->cells[live->length - 1] == GAP; live->gaps--)
        live->length--;
    if (live->gaps <= live->length / 4)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < live->length; i++) {
        live->cells[kept] = live->cells[i];
        kept += live->cells[i] != GAP;
    }
    live->length = kept;
    live->gaps = 0;
}

static ALWAYS_INLINE bool grow_tree(struct walk walk, struct carving *carving)
{
    struct rng rng = carving->rng;
    struct rng places = rng_branch(rng, PLACES_BRANCH);
    cell_id first = random_cell(walk.maze, &rng);
    set_mark(walk, first, MARK_CARVED);
    carving->list.count = 0;
    if (!ARRAY_PUSH(carving->list, (uint32_t)first, carving->err))
        return false;
    for (struct live_cells live = {NULL, 1, 0}; live.length > 0;) {
        if (!ARRAY_RESERVE(carving->list, live.length + 1, carving->err))
            return false;
        live.cells = carving->list.items;
        uint64_t draw = rng_draw(&rng);
        uint32_t place = draw & 1 ? live.length - 1 : random_place(&live, &places);
        cell_id cell = live.cells[place];
        const struct exits *exits = exits_at(walk, cell);
        unsigned unvisited = unmarked_sides(walk, cell, exits);
        if (unvisited) {
            int side = pick_side(&carving->sets, unvisited, draw);
            live.cells[live.length++] = (uint32_t)carve_into(walk, cell, exits, side);
        } else {
            drop(&live, place);
        }
    }
    return true;
}

bool carve_growing_tree(struct carving *carving)
{
    return WALK(carving->maze, grow_tree, carving);
}
