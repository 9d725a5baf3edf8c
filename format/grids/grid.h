/*
 * A grid's topology: how long its rows are, where each side of a cell leads, and who owns the wall
 * there. It is all that the parser, the algorithms, the checker and the solver know of a grid.
 */
#ifndef GRIDS_GRID_H
#define GRIDS_GRID_H

#include "../base/named.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_SIDE_LENGTH = 1000000,
    MAX_CELLS = 1000000000, /* in anything that is held whole */
    MAX_FLOORS = 1000,
    MAX_SIDES = 8,
    MAX_OWNED_WALLS = 4,
    NO_SIDE = -1,
};

/* A cell is one byte: the walls that it owns in the low four bits, or NO_CELL. */
enum {
    WALL_NEXT = 1, /* toward the next cell of the row */
    WALL_DOWN = 2, /* toward the next row; 4 and 8 serve a grid that has more such walls */
    WALL_BITS = 0x0f,
    NO_CELL = 0xff, /* every wall bit is set, so nothing ever leads through it */
};

struct side {
    const char *name; /* null where this cell lacks the side */
    /* The cell behind it is in row y + dy, at ((x << widen) >> narrow) + dx. */
    int dx, dy;
    int back;     /* the number of the same side, seen from that cell */
    unsigned bit; /* the wall's bit in its owner */
    bool owned;   /* by this cell; otherwise by the one behind */
    int widen, narrow;
    const char *heading; /* if several sides face one way, what that way is called */
    /* A tunnel or stairs: no part of the cell's edge, so never a wall to draw or an opening. */
    bool hidden;
    int climb; /* in floors */
};

enum { MAX_VARIANTS = 3 };

struct grid_row {
    uint32_t length;
    bool wraps;                  /* its last cell touches its first */
    const struct side *sides[2]; /* for cells at even and at odd x */
    int variant; /* below MAX_VARIANTS, and different for rows whose sides differ but not their
                    length */
};

/* Where a cell is, or would be: a spot may lie outside the board. */
struct spot {
    int32_t x, y;
};

struct board;

struct grid {
    struct named id;
    int sides;        /* length of each list of sides */
    unsigned walls;   /* the digit of a cell that is walled in */
    int wall_sides;   /* how many of those, from the first, are walls and not tunnels or stairs */
    bool checkered;   /* even and odd cells swap their sides from one row to the next */
    bool rows_differ; /* in length, so that their cells have neighbours at other distances */
    bool has_rings;   /* each row is a ring round a centre */
    bool lacks_corners, lacks_edge;
    bool has_squares; /* its first four sides are those of a square */
    bool is_plain;    /* squares with nothing added: no wrapping, tunnels or stairs */
    bool has_floors, has_tunnels;
    bool wraps_down;   /* its last row leads on to its first */
    bool keeps_axes;   /* its rows cannot become columns, so it allows no quarter turn */
    bool far_reaching; /* some walls do not lie between a row and the next, so it cannot stream */
    uint32_t least_width, least_height;
    bool refuses_shapes; /* its rows are no picture that a mask could be laid on */
    /* Optional: the grid that each floor would be without its tunnels or stairs. */
    const struct grid *base;

    /* Optional: the only width that goes with a height. */
    uint32_t (*width_for)(uint32_t height);
    /* Optional: the middle cell, where that is not halfway across and down. */
    struct spot (*middle)(const struct board *board);
    /* Optional: the row behind a side, where that is not always y + dy. */
    int32_t (*row_behind)(const struct board *board, int32_t y, const struct side *side);
    /* Optional: refuses a row of cells that could not be built. `cells` holds all the rows. */
    bool (*check_row)(const struct board *board, const uint8_t *cells, int32_t y,
                      struct error *err);
    /* Also answers for rows -1 and `height`, which lie outside. */
    struct grid_row (*row)(const struct board *board, int32_t y);
};

/* A grid of some size. */
struct board {
    const struct grid *grid;
    uint32_t width, height; /* the rows of all floors count */
    uint32_t floors;        /* 0 on a grid without them */
};

static inline struct board board_of(const struct grid *grid, uint32_t width, uint32_t height)
{
    return (struct board){grid, width, height, 0};
}

static inline int32_t floor_height(const struct board *board)
{
    return (int32_t)(board->floors ? board->height / board->floors : board->height);
}

/* The GRID of a header, such as hex or floors3. */
struct grid_word {
    char text[24];
};

struct grid_word board_word(const struct board *board);

static inline const char *article_for(const struct grid *grid)
{
    return *grid->id.name == 'o' ? "an" : "a";
}

/* Sets the grid and the floors. False if there is no such word. */
bool board_set_word(struct board *board, const char *word);

/* Refuses a size that the grid cannot have. */
bool board_check_shape(const struct board *board, struct error *err);

/* Refuses a board that is too large to hold whole. */
bool board_check_size(const struct board *board, struct error *err);

extern const struct grid grid_square, grid_hex, grid_triangle, grid_polar, grid_weave,
    grid_cylinder, grid_torus, grid_floors, grid_octagon;
name_table grid_table;

/* The sides of the square grid, for code that reads or writes pictures of squares. */
enum { NORTH, EAST, SOUTH, WEST, SQUARE_SIDES };

#define SIDES_OF_A_SQUARE                                                                     \
    [NORTH] = {"N", 0, -1, SOUTH, .bit = WALL_DOWN},                                          \
    [EAST] = {"E", 1, 0, WEST, .bit = WALL_NEXT, .owned = true}, [SOUTH] = {"S",              \
                                                                            0,                \
                                                                            1,                \
                                                                            NORTH,            \
                                                                            .bit = WALL_DOWN, \
                                                                            .owned = true},   \
    [WEST] = {"W", -1, 0, EAST, .bit = WALL_NEXT}

/* A weave adds a tunnel for each of those, at TUNNEL + its number. Floors add stairs. */
enum { TUNNEL = SQUARE_SIDES, UPSTAIRS = SQUARE_SIDES, DOWNSTAIRS };
enum { WALL_EAST_TUNNEL = 4, WALL_SOUTH_TUNNEL = 8, WALL_UPSTAIRS = 4 };

/* The sides of a triangle, whichever way it points. */
enum { TRIANGLE_BASE, TRIANGLE_RIGHT, TRIANGLE_LEFT };

static inline struct grid_row board_row(const struct board *board, int32_t y)
{
    return board->grid->row(board, y);
}

static inline const struct side *row_side(const struct grid_row *row, int32_t x, int side)
{
    return &row->sides[(uint32_t)x % 2][side];
}

/* Two moves go the same way if their sides have the same heading. */
static inline const char *side_heading(const struct side *side)
{
    return side->heading ? side->heading : side->name;
}

/* The x of the cell behind a side. */
static inline int32_t row_across(const struct grid_row *row, int32_t x, const struct side *side)
{
    int32_t across = (x * (1 << side->widen) >> side->narrow) + side->dx;
    if (row->wraps && side->dy == 0 && (uint32_t)across >= row->length)
        return across < 0 ? (int32_t)row->length - 1 : 0;
    return across;
}

static inline int32_t row_behind(const struct board *board, int32_t y, const struct side *side)
{
    return board->grid->row_behind ? board->grid->row_behind(board, y, side) : y + side->dy;
}

/* Whether a side is part of its cell's edge. */
static inline bool is_visible(const struct side *side)
{
    return side->name && !side->hidden;
}

/* Where several cells share one neighbour, each meets it at a side of its own. */
static inline int side_back(int32_t x, const struct side *side)
{
    return side->back + (int)((uint32_t)x & ((1U << side->narrow) - 1));
}

bool board_holds(const struct board *board, struct spot spot);
const struct side *board_side(const struct board *board, struct spot spot, int side);
struct spot board_across(const struct board *board, struct spot spot, int side);

/* The number of the side with this name, or NO_SIDE. */
int board_find_side(const struct board *board, struct spot spot, const char *name);

/* The side that leads from one spot to another, or NO_SIDE. */
int board_side_toward(const struct board *board, struct spot from, struct spot to);

/* The side that is stored in `bit` by the cells of a row that have one, or null. */
const struct side *row_owned_side(const struct grid *grid, const struct grid_row *row,
                                  unsigned bit);

static inline bool same_spot(struct spot a, struct spot b)
{
    return a.x == b.x && a.y == b.y;
}

#endif
