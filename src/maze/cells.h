/*
 * A whole maze in memory, at one byte a cell. Rows lie a fixed stride apart in a border of NO_CELL,
 * so a step in any direction needs no bounds check.
 */
#ifndef MAZE_CELLS_H
#define MAZE_CELLS_H

#include "format/source.h"

/* An index into a maze's bytes. With the border it stays below 2^30, and 0 is never a cell. */
typedef size_t cell_id;

/* The high four bits of a cell are a mark, free for any algorithm to use. */
enum { UNMARKED = 0, MARK_SHIFT = 4 };

/* The sides of one cell, as distances in memory. A side that it lacks has a step and bit of 0. */
enum { EXIT_SLOTS = 8 }; /* a power of two, so that random bits can index it */
struct exits {
    cell_id step[EXIT_SLOTS];            /* to the cell behind; negative steps wrap round */
    cell_id owner[EXIT_SLOTS];           /* to the cell that stores the wall */
    cell_id owned_step[MAX_OWNED_WALLS]; /* the steps through its own walls, lowest bit first */
    uint8_t bit[EXIT_SLOTS];
    uint8_t back[EXIT_SLOTS];
};

/* Which exits serve a row, and how many of its cells, from its second on. */
struct usual_row {
    uint32_t cells, first_exits;
};

/* Is told of each passage as it is carved. */
struct watcher {
    void (*on_passage)(struct watcher *watcher, cell_id from, cell_id to);
};

/* Starts as {0}. It may be filled again and again, and keeps its memory until maze_release. */
struct maze {
    struct header header;
    ARRAY(uint8_t) cells;
    uint32_t stride;
    struct watcher *watcher;              /* optional */
    struct exits exits[2 * MAX_VARIANTS]; /* of even and odd cell ids, in each variant of row */
    ARRAY(struct usual_row) usual_rows;   /* empty if the first two serve every cell */
};

/* Makes every cell of the board, walled in. The header's ends and keys stay as they are. */
bool maze_create(struct maze *maze, struct board board, struct error *err);

/* Takes the current maze of a source. Memory grows only as its rows arrive. */
bool maze_load(struct maze *maze, struct source *source);

/* As a maze1 record. False once anything has failed. */
bool put_record(const struct maze *maze, struct sink *out);

void maze_clear_marks(struct maze *maze);
void maze_release(struct maze *maze);

/* Good for a spot one step outside the board as well. */
static inline cell_id maze_id(const struct maze *maze, struct spot spot)
{
    return (cell_id)(spot.y + 1) * maze->stride + (cell_id)(spot.x + 1);
}

static inline struct spot maze_spot(const struct maze *maze, cell_id cell)
{
    return (struct spot){(int32_t)((uint32_t)cell % maze->stride) - 1,
                         (int32_t)((uint32_t)cell / maze->stride) - 1};
}

static inline uint8_t *maze_row(const struct maze *maze, int32_t y)
{
    return maze->cells.items + maze_id(maze, (struct spot){0, y});
}

/* The byte at any spot at all. */
static inline uint8_t maze_at(const struct maze *maze, struct spot spot)
{
    const struct board *board = &maze->header.board;
    bool inside = (uint32_t)spot.x < board->width && (uint32_t)spot.y < board->height;
    return inside ? maze->cells.items[maze_id(maze, spot)] : NO_CELL;
}

/* The next cell in reading order, or 0 after the last. The first follows 0. */
static inline cell_id maze_next_cell(const struct maze *maze, cell_id cell)
{
    while (++cell < maze->cells.count)
        if (maze->cells.items[cell] != NO_CELL)
            return cell;
    return 0;
}

/* Works out the exits at any spot. exits_of in walk.h is the quick way to ask. */
void exits_fill(struct exits *exits, const struct maze *maze, struct spot spot);
const struct exits *exits_of_variant(const struct maze *maze, struct usual_row row, cell_id cell);

#endif
