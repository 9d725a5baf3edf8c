/*
 * Each extra passage makes a loop, and every loop passes a mouth. So the plain passages are put
 * back by Kruskal's rule with those at mouths last, which leaves the algorithm's own look
 * everywhere else. If that leaves pieces apart, walls are opened between them.
 *
 * Draws: in each run of cell ids, the passages at mouths are listed in reading order, east before
 * south, and taken by take_any. One whose mouths have a passage already waits for the end of the
 * run. If walls are needed, they are listed and taken likewise.
 */
#include "extras.h"

#include "src/maze/sets.h"

enum stage { PLAIN_PASSAGES, PASSAGES_AT_MOUTHS, WALLS, STAGES };

bool extras_begin(struct extras *extras)
{
    size_t count = extras->maze->cells.count;
    if (!ARRAY_RESERVE(extras->sets, count, extras->err) ||
        !ARRAY_RESERVE(extras->list, (size_t)2 * RUN_OF_CELLS, extras->err))
        return false;
    for (size_t cell = 0; cell < count; cell++)
        extras->sets.items[cell] = (uint32_t)cell;
    return true;
}

static bool is_mouth(int mark)
{
    return mark == MARK_MOUTH || mark == MARK_SERVED_MOUTH;
}

/* The stage at which a wall is looked at, by the marks on its two sides and whether it stands. */
static enum stage stage_of(int here, int there, bool stands)
{
    if (here == MARK_CROSSING || there == MARK_CROSSING || here == MARK_NO_CELL ||
        there == MARK_NO_CELL)
        return STAGES;
    return stands ? WALLS : is_mouth(here) || is_mouth(there) ? PASSAGES_AT_MOUTHS : PLAIN_PASSAGES;
}

/* By whether a wall stands, and the marks on its two sides as one byte. */
struct choice {
    bool wanted[2][256];
};

/* A wall is its cell's id times two, plus one if it is to the south. */
static void list_walls(struct extras *extras, cell_id first, const struct choice *choice)
{
    const uint8_t *cells = extras->maze->cells.items;
    size_t stride = extras->maze->stride;
    uint32_t *restrict walls = extras->list.items;
    size_t count = 0;
    for (cell_id cell = first, end = MIN(first + RUN_OF_CELLS, extras->maze->cells.count - stride);
         cell < end; cell++) {
        unsigned here = cells[cell] & ~(unsigned)WALL_BITS;
        walls[count] = 2 * (uint32_t)cell;
        count += choice->wanted[cells[cell] & WALL_NEXT][here | (unsigned)mark_of(cells[cell + 1])];
        walls[count] = 2 * (uint32_t)cell + 1;
        count += choice->wanted[(cells[cell] & WALL_DOWN) != 0]
                               [here | (unsigned)mark_of(cells[cell + stride])];
    }
    extras->list.count = count;
}

static uint32_t behind(const struct maze *maze, uint32_t wall)
{
    return wall / 2 + (wall % 2 ? maze->stride : 1);
}

/* Opens the wall if it parts two sets, and otherwise closes it. Returns whether it is open. */
static inline bool settle_wall(struct extras *extras, uint32_t wall)
{
    uint32_t cell = wall / 2;
    unsigned bit = wall % 2 ? WALL_DOWN : WALL_NEXT;
    bool open = join_sets(extras->sets.items, cell, behind(extras->maze, wall));
    uint8_t *byte = &extras->maze->cells.items[cell];
    *byte = (uint8_t)((*byte | bit) ^ open * bit);
    return open;
}

static bool gives_mouth_a_way(struct walk walk, uint32_t wall)
{
    return get_mark(walk, wall / 2) == MARK_MOUTH ||
           get_mark(walk, behind(walk.maze, wall)) == MARK_MOUTH;
}

static void note_way(struct walk walk, cell_id cell)
{
    if (get_mark(walk, cell) == MARK_MOUTH)
        set_mark(walk, cell, MARK_SERVED_MOUTH);
}

/* Each mouth keeps a passage if it can, or tunnels and stairs would often lead to a single cell. */
static uint64_t settle_mouths(struct extras *extras)
{
    struct walk walk = walk_of(extras->maze);
    cell_list *list = &extras->list;
    size_t count = list->count;
    size_t waiting = count;
    uint64_t opened = 0;
    while (list->count > 0) {
        uint32_t wall = take_any(list, &extras->rng);
        if (!gives_mouth_a_way(walk, wall)) {
            list->items[--waiting] = wall;
        } else if (settle_wall(extras, wall)) {
            note_way(walk, wall / 2);
            note_way(walk, behind(walk.maze, wall));
            opened++;
        }
    }
    while (count > waiting)
        opened += settle_wall(extras, list->items[--count]);
    return opened;
}

void extras_settle(struct extras *extras, uint64_t regions)
{
    cell_list *list = &extras->list;
    for (enum stage stage = PLAIN_PASSAGES; stage < WALLS || (stage == WALLS && regions > 1);
         stage++) {
        struct choice choice;
        for (int i = 0; i < 2 * 256; i++)
            choice.wanted[i / 256][i % 256] = stage_of(i / 16 % 16, i % 16, i / 256) == stage;
        for (cell_id first = 0; first < extras->maze->cells.count; first += RUN_OF_CELLS) {
            list_walls(extras, first, &choice);
            for (size_t i = 0; stage == PLAIN_PASSAGES && i < list->count; i++)
                regions -= settle_wall(extras, list->items[i]);
            if (stage == PASSAGES_AT_MOUTHS)
                regions -= settle_mouths(extras);
            while (stage == WALLS && list->count > 0)
                regions -= settle_wall(extras, take_any(list, &extras->rng));
        }
    }
    maze_clear_marks(extras->maze);
}
