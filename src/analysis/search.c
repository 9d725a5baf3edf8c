/* Breadth-first search, with the way back kept in the cells' marks. */
#include "search.h"

bool search_from(struct search *search, struct maze *maze, cell_id cell, struct error *err)
{
    if (get_mark(walk_of(maze), cell) != UNMARKED)
        return true;
    if (!ARRAY_PUSH(search->queue, (uint32_t)cell, err))
        return false;
    set_mark(walk_of(maze), cell, MARK_END);
    return true;
}

/* Drops the finished cells before `head`, so that the queue stays small, and makes more room. */
static bool make_room(cell_list *queue, size_t head, struct error *err)
{
    enum { LEAST_ROOM = 1024 };
    queue->count -= head;
    if (head > 0)
        memmove(queue->items, queue->items + head, queue->count * sizeof *queue->items);
    return ARRAY_RESERVE(*queue, 2 * queue->count + LEAST_ROOM, err);
}

/*
 * Marks the unmarked neighbours of a cell, adds them to the queue at `tail`, and returns the new
 * tail. In plain form, the loop says: if the side is open and the cell behind it is unmarked, mark
 * that cell and add it. Walls are random, so the processor could not predict that branch. Instead
 * the loop always writes, and `fresh`, which is 0 or 1, decides whether a write lands where it
 * counts.
 */
static ALWAYS_INLINE uint32_t *add_neighbours(struct walk walk, cell_id cell, uint32_t *tail)
{
    const struct exits *exits = exits_at(walk, cell);
    uint8_t unused;
    for (int side = 0; side < walk.sides; side++) {
        cell_id next = cell + exits->step[side];
        int wall = walk.cells[cell + exits->owner[side]] & exits->bit[side];
        int fresh = (wall | (walk.cells[next] & ~WALL_BITS)) == 0;
        uint8_t *target = fresh ? &walk.cells[next] : &unused;
        *target = (uint8_t)(walk.cells[next] | mark_toward(exits->back[side]) << MARK_SHIFT);
        *tail = (uint32_t)next;
        tail += fresh;
    }
    return tail;
}

/* The inner loop runs until the queue is nearly full, so it need not check for room each time. */
static ALWAYS_INLINE bool spread(struct walk walk, struct search *search, struct error *err)
{
    cell_list *queue = &search->queue;
    const cell_id target = search->target;
    for (size_t done = 0; done < queue->count;) {
        size_t kept = search->keeps_cells ? done : 0;
        if (!make_room(queue, done - kept, err))
            return false;
        uint32_t *head = queue->items + kept;
        uint32_t *tail = queue->items + queue->count;
        const uint32_t *limit = queue->items + queue->capacity - MAX_SIDES;
        while (head < tail && tail < limit && *head != target)
            tail = add_neighbours(walk, *head++, tail);
        done = (size_t)(head - queue->items);
        queue->count = (size_t)(tail - queue->items);
        if (search->visit && done > kept)
            search->visit(search->context, queue->items + kept, done - kept);
        if (head < tail && *head == target)
            break;
    }
    return true;
}

bool search_run(struct search *search, struct maze *maze, struct error *err)
{
    bool ok = WALK(maze, spread, search, err);
    if (!search->keeps_cells)
        search->queue.count = 0;
    return ok;
}

bool search_region(struct maze *maze, cell_id origin, search_visitor *visit, void *context,
                   struct error *err)
{
    struct search search = {.visit = visit, .context = context};
    bool ok = search_from(&search, maze, origin, err) && search_run(&search, maze, err);
    free(search.queue.items);
    return ok;
}

void search_clear_marks(const struct search *search, struct maze *maze)
{
    struct walk walk = walk_of(maze);
    const uint32_t *cells = search->queue.items;
    for (size_t i = 0, count = search->queue.count; i < count; i++)
        set_mark(walk, cells[i], UNMARKED);
}

size_t search_steps(const struct maze *maze, struct spot spot)
{
    struct walk walk = walk_of(maze);
    cell_id cell = maze_id(maze, spot);
    size_t steps = 0;
    for (int mark; (mark = get_mark(walk, cell)) != MARK_END && mark != UNMARKED; steps++)
        cell = search_step_back(walk, cell);
    return steps;
}
