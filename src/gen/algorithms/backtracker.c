/*
 * The backtracker is a depth-first search. Its stack holds one byte for each cell on the current
 * path, the side that leads back. On a square grid that is at most about a sixth of the cells.
 *
 * Each step must wait for the one before: read the neighbours, pick one, move, and read again. To
 * keep other work out of that chain, a wall is opened only on the way back, after the next
 * neighbours have been read. On squares, the draw becomes the face of a die, which does not have to
 * wait for the count of neighbours, and picks the same side.
 *
 * Random draws: it starts at the first cell in reading order. While the current cell has unvisited
 * neighbours, it carves to number below(count) of them. Otherwise it steps back.
 */
#include "src/gen/algorithm.h"

/* How many rows above and below the current cell are fetched into the cache. */
enum { ROWS_AHEAD = 6 };

struct cursor {
    cell_id cell;
    const struct exits *exits;
    unsigned unvisited; /* one bit for each side that leads to an unvisited cell */
};

static ALWAYS_INLINE struct cursor arrive(struct walk walk, cell_id cell)
{
    const struct exits *exits = exits_at(walk, cell);
    return (struct cursor){cell, exits, unmarked_sides(walk, cell, exits)};
}

static ALWAYS_INLINE bool backtrack(struct walk walk, struct carving *carving, cell_id first)
{
    const struct side_sets *sets = &carving->sets;
    const cell_id ahead = (cell_id)ROWS_AHEAD * walk.maze->stride;
    struct rng rng = carving->rng;
    set_mark(walk, first, MARK_CARVED);
    /* No wall opens until the way back, so every newly visited cell gets this same byte. */
    const uint8_t visited = walk.cells[first];
    struct cursor at = arrive(walk, first);
    for (size_t depth = 0;;) {
        while (at.unvisited) {
            if (!ARRAY_RESERVE(carving->sides, depth + 1, carving->err))
                return false;
            uint64_t draw = rng_draw(&rng);
            int side = walk.uniform ? sets->by_face[scale_draw(draw, DIE_FACES)][at.unvisited]
                                    : pick_side(sets, at.unvisited, draw);
            cell_id step = at.exits->step[side];
            carving->sides.items[depth++] = at.exits->back[side];
            walk.cells[at.cell + step] = visited;
            tell_watcher(walk, at.cell, at.cell + step);
            at = arrive(walk, at.cell + step);
            PREFETCH(walk.cells, at.cell + ahead);
            PREFETCH(walk.cells, at.cell - ahead);
        }
        do {
            if (depth == 0)
                return true;
            int side = carving->sides.items[--depth];
            uint8_t *owner = &walk.cells[at.cell + at.exits->owner[side]];
            uint8_t bit = at.exits->bit[side];
            at = arrive(walk, at.cell + at.exits->step[side]);
            *owner &= (uint8_t)~bit;
        } while (!at.unvisited);
    }
}

bool backtrack_from(struct carving *carving, cell_id first)
{
    return WALK(carving->maze, backtrack, carving, first);
}

bool carve_backtracker(struct carving *carving)
{
    return backtrack_from(carving, maze_next_cell(carving->maze, 0));
}
