/*
 * A whole maze in memory, at one byte for each cell. The rows lie a fixed distance apart, called
 * the stride. A border of NO_CELL surrounds them, so a step in any direction needs no bounds check.
 */
#ifndef MAZE_CELLS_H
#define MAZE_CELLS_H

#include "format/source.h"
#include "src/base/grid_tools.h"
#include "src/base/header_tools.h"
#include "src/base/names.h"

/* An index into a maze's bytes. With the border it stays below 2^30, and 0 is never a cell. */
typedef size_t cell_id;

/* The high four bits of a cell are its "mark", a number that any algorithm may use as it likes. */
enum { UNMARKED = 0, MARK_SHIFT = 4 };

enum { EXIT_SLOTS = 8 }; /* a power of two, so that random bits can serve as an index */

/*
 * The "exits" of a cell describe its sides as distances in memory. They are indexed by the number
 * of the side. A side that the cell lacks has a step and a bit of 0.
 */
struct exits {
    cell_id step[EXIT_SLOTS];            /* to the neighbour; negative steps wrap round */
    cell_id owner[EXIT_SLOTS];           /* to the cell that stores the wall */
    cell_id owned_step[MAX_OWNED_WALLS]; /* the steps through its own walls, lowest bit first */
    uint8_t bit[EXIT_SLOTS];             /* the wall's bit in the cell that stores it */
    uint8_t back[EXIT_SLOTS];            /* the number of this side, seen from the neighbour */
};

/*
 * On a grid that wraps or has tunnels or stairs, a cell's exits depend on where it is, and this
 * says where to find them in one row. The row's tables follow each other in the maze's row_tables,
 * from left to right. The cells between the first and the last often share one.
 */
struct row_exits {
    uint32_t usual_cells; /* how many cells, from x = 1 on, can use the maze's two usual tables */
    uint32_t first_table; /* the index of the table for x = 0 */
    uint32_t skipped;     /* how many cells, from x = 2 on, share the table of x = 1 */
};

/* A callback that is told of each passage as it is carved, for animations. */
struct watcher {
    void (*on_passage)(struct watcher *watcher, cell_id from, cell_id to);
};

/* A maze starts as {0}. It may be filled many times, and keeps its memory until maze_release. */
struct maze {
    struct header header;
    ARRAY(uint8_t) cells;
    uint32_t stride;
    struct watcher *watcher;      /* optional */
    struct exits exits[2];        /* the usual tables, for even and odd cell ids */
    ARRAY(struct row_exits) rows; /* empty if the usual tables serve every cell */
    ARRAY(struct exits) row_tables;
    struct board laid_out; /* the board that the tables are for; a batch keeps them */
};

/*
 * Fills the maze with every cell of the board, with all walls standing. The header keeps its ends
 * and keys. Fails if the board is too large or memory runs out.
 */
bool maze_create(struct maze *maze, struct board board, struct error *err);

/*
 * Reads the current maze of a source, or returns false with the failure in the source's error.
 * Memory grows only as rows arrive, so a header that claims a huge size costs little.
 */
bool maze_load(struct maze *maze, struct source *source);

/* Writes the maze as a maze1 record. Returns false once anything has failed. */
bool put_record(const struct maze *maze, struct sink *out);

void maze_clear_marks(struct maze *maze);
void maze_release(struct maze *maze);

/* Returns the id of a spot, which may be up to one step outside the board. */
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

/* Returns the byte at a spot, or NO_CELL for any spot outside the board. */
static inline uint8_t maze_at(const struct maze *maze, struct spot spot)
{
    const struct board *board = &maze->header.board;
    bool inside = (uint32_t)spot.x < board->width && (uint32_t)spot.y < board->height;
    return inside ? maze->cells.items[maze_id(maze, spot)] : NO_CELL;
}

/* Returns the next cell in reading order, or 0 after the last. Pass 0 to get the first. */
static inline cell_id maze_next_cell(const struct maze *maze, cell_id cell)
{
    while (++cell < maze->cells.count)
        if (maze->cells.items[cell] != NO_CELL)
            return cell;
    return 0;
}

/* Looks a cell up in the tables of its row. Other code should call exits_at in walk.h. */
const struct exits *unusual_exits(const struct maze *maze, struct spot spot);

#endif
