/*
 * Joins the pieces of a shape with corridors, called bridges.
 *
 * All pieces spread over the empty cells at once, and each claims the cells nearest to it. Wherever
 * two claims meet there could be a bridge. As in Kruskal's algorithm, the shortest are taken first,
 * and only if they join pieces that are still apart.
 */
#include "outline.h"
#include "sets.h"
#include "walk.h"

struct claim {
    uint32_t piece; /* numbered from 1; 0 if the cell is not claimed yet */
    uint32_t distance;
};

/* Two neighbours that different pieces claim. */
struct meeting {
    uint32_t length, cells[2];
};

struct bridging {
    struct walk walk;
    struct claim *claims;
    uint32_t *queue;
    size_t queued;
    cell_list sets; /* the union-find sets of pieces that are joined */
    ARRAY(struct meeting) meetings;
};

/*
 * Extends the claims of the cells in the queue, from index `head` on. With `over_land` it spreads
 * through the cells of a piece, and otherwise through empty cells.
 */
static void spread_from_region(struct bridging *bridging, size_t head, bool over_land)
{
    for (; head < bridging->queued; head++) {
        cell_id cell = bridging->queue[head];
        const struct exits *exits = exits_at(bridging->walk, cell);
        for (int side = 0; side < bridging->walk.sides; side++) {
            cell_id next = cell + exits->step[side];
            int mark = get_mark(bridging->walk, next);
            bool is_land = mark != UNMARKED;
            if (mark == MARK_NO_CELL || is_land != over_land || bridging->claims[next].piece)
                continue;
            bridging->claims[next] = bridging->claims[cell];
            bridging->claims[next].distance += !over_land;
            bridging->queue[bridging->queued++] = (uint32_t)next;
        }
    }
}

static bool claim_cells(struct bridging *bridging, struct error *err)
{
    bool ok = ARRAY_PUSH(bridging->sets, 0, err);
    for (cell_id cell = 0; ok && (cell = maze_next_cell(bridging->walk.maze, cell));) {
        if (get_mark(bridging->walk, cell) == UNMARKED || bridging->claims[cell].piece)
            continue;
        uint32_t piece = (uint32_t)bridging->sets.count;
        ok = ARRAY_PUSH(bridging->sets, piece, err);
        bridging->claims[cell].piece = piece;
        bridging->queue[bridging->queued++] = (uint32_t)cell;
        spread_from_region(bridging, bridging->queued - 1, true);
    }
    spread_from_region(bridging, 0, false);
    return ok;
}

/*
 * Puts shorter bridges first. Among equals, the one lowest on the board comes first, since letters
 * that are joined at their feet are easier to read.
 */
static int compare_meetings(const void *first, const void *second)
{
    const struct meeting *a = first;
    const struct meeting *b = second;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    int i = a->cells[0] == b->cells[0];
    return (a->cells[i] < b->cells[i]) - (a->cells[i] > b->cells[i]);
}

static bool find_meetings(struct bridging *bridging, struct error *err)
{
    for (cell_id cell = 0; !err->failed && (cell = maze_next_cell(bridging->walk.maze, cell));) {
        const struct exits *exits = exits_at(bridging->walk, cell);
        struct claim here = bridging->claims[cell];
        for (int side = 0; side < bridging->walk.sides; side++) {
            cell_id next = cell + exits->step[side];
            struct claim there = bridging->claims[next];
            struct meeting meeting = {here.distance + there.distance,
                                      {(uint32_t)cell, (uint32_t)next}};
            if (next > cell && there.piece && there.piece != here.piece)
                (void)ARRAY_PUSH(bridging->meetings, meeting, err);
        }
    }
    if (bridging->meetings.count > 0)
        qsort(bridging->meetings.items, bridging->meetings.count, sizeof(struct meeting),
              compare_meetings);
    return !err->failed;
}

/* Marks a path from a cell back to the piece that claims it, stopping early at another bridge. */
static void lay_bridge(const struct bridging *bridging, cell_id cell, int mark)
{
    while (get_mark(bridging->walk, cell) == UNMARKED) {
        const cell_id *step = exits_at(bridging->walk, cell)->step;
        struct claim here = bridging->claims[cell];
        set_mark(bridging->walk, cell, mark);
        while (bridging->claims[cell + *step].piece != here.piece ||
               bridging->claims[cell + *step].distance != here.distance - 1)
            step++;
        cell += *step;
    }
}

/* Returns how many bridges it laid. */
static size_t join_pieces(struct bridging *bridging, int mark)
{
    size_t count = 0;
    uint32_t *sets = bridging->sets.items;
    for (size_t i = 0; i < bridging->meetings.count; i++) {
        const uint32_t *cells = bridging->meetings.items[i].cells;
        if (!join_sets(sets, bridging->claims[cells[0]].piece, bridging->claims[cells[1]].piece))
            continue;
        lay_bridge(bridging, cells[0], mark);
        lay_bridge(bridging, cells[1], mark);
        count++;
    }
    return count;
}

bool bridge_pieces(struct maze *map, int mark, struct error *err)
{
    struct bridging bridging = {.walk = walk_of(map),
                                .claims = allocate(map->cells.count, sizeof(struct claim), err),
                                .queue = allocate(map->cells.count, sizeof(uint32_t), err)};
    if (!err->failed && claim_cells(&bridging, err) && find_meetings(&bridging, err)) {
        size_t pieces = bridging.sets.count - 1; /* number 0 is not a piece */
        size_t bridges = join_pieces(&bridging, mark);
        if (bridges + 1 < pieces)
            fail(err, "the shape is too narrow for a corridor to join its pieces on this grid");
    }
    free(bridging.claims);
    free(bridging.queue);
    free(bridging.sets.items);
    free(bridging.meetings.items);
    return !err->failed;
}
