/*
 * A grid says how cells connect: how long each row is, where each side of a cell leads, and which
 * cell stores the wall there. The parser, the algorithms, the checker and the solver know nothing
 * else about a grid. A board is a grid with a size.
 *
 * Each wall between two cells is stored once, as a bit in one of them. That cell "owns" the wall.
 */
#ifndef GRIDS_GRID_H
#define GRIDS_GRID_H

#include "../base/error.h"
#include "../base/named.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_SIDE_LENGTH = 1000000,
    MAX_CELLS = 1000000000, /* in a maze that is held whole in memory */
    MAX_FLOORS = 1000,
    MAX_SIDES = 8,
    MAX_OWNED_WALLS = 4,
    NO_SIDE = -1,
};

/*
 * A cell is one byte. Its low four bits are the walls that it owns, and a set bit means that the
 * wall stands. A position that has no cell holds NO_CELL.
 */
enum {
    WALL_NEXT = 1, /* toward the next cell of the row */
    WALL_DOWN = 2, /* toward the next row; 4 and 8 serve a grid that has more such walls */
    WALL_BITS = 0x0f,
    NO_CELL = 0xff, /* every wall bit is set, so nothing ever leads through it */
};

/* One side of a cell. The cell "behind" a side is the neighbour that the side leads to. */
struct side {
    const char *name; /* null where this cell lacks the side */
    /* The cell behind it is in row y + dy, at ((x << widen) >> narrow) + dx. */
    int dx, dy;
    int back;            /* the number of the same side, seen from that cell */
    unsigned bit;        /* the wall's bit in its owner */
    bool owned;          /* true if this cell owns the wall, false if the one behind does */
    int widen, narrow;   /* not 0 where the row behind is longer or shorter */
    const char *heading; /* if several sides face the same way, the name of that way */
    /* True for a tunnel or stairs, which is never drawn as a wall and cannot be an opening. */
    bool hidden;
    int climb; /* how many floors up the cell behind is */
};

struct grid_row {
    uint32_t length;
    bool wraps;                  /* its last cell touches its first */
    const struct side *sides[2]; /* for cells at even and at odd x */
};

/* The position of a cell. A spot may also lie outside the board, or where a cell is missing. */
struct spot {
    int32_t x, y;
};

struct board;

/* The description of one grid. Code that depends on the grid asks one of these fields. */
struct grid {
    struct named id;
    int sides;      /* the length of each list of sides */
    int wall_sides; /* how many sides, from the first, are walls and not tunnels or stairs */
    unsigned walls; /* the byte of a cell that has all its walls */
    uint32_t least_width, least_height;

    /* What the cells are. */
    bool has_squares; /* the first four sides are NORTH, EAST, SOUTH and WEST */
    bool is_plain;    /* squares with nothing added: no wrapping, tunnels or stairs */
    bool checkered;   /* two kinds of cell alternate, as on a chessboard */
    bool has_rings;   /* each row is a ring round a centre, so rows differ in length */

    /* How they connect, besides to the cells next to them. */
    bool has_floors, has_tunnels;
    bool wraps_down; /* the last row leads on to the first */

    /* What cannot be done with the grid. */
    bool far_reaching;   /* some passages skip rows, so a maze cannot be read a row at a time */
    bool lacks_corners;  /* it has no corners to put the start and the goal in */
    bool lacks_edge;     /* it has no outer wall to put an opening in */
    bool keeps_axes;     /* its rows cannot become columns, so it allows no quarter turn */
    bool refuses_shapes; /* it is not a flat picture that a mask could be laid on */

    /* Optional: the grid that each floor would be without its tunnels or stairs. */
    const struct grid *base;

    /* Optional: the only width that goes with a height. */
    uint32_t (*width_for)(uint32_t height);
    /* Optional: the middle cell, where that is not halfway across and down. */
    struct spot (*middle)(const struct board *board);
    /* Optional: the row behind a side, where that is not always y + dy. */
    int32_t (*row_behind)(const struct board *board, int32_t y, const struct side *side);
    /* Optional: fails if row `y` could not be built. `cells` holds all the rows. */
    bool (*check_row)(const struct board *board, const uint8_t *cells, int32_t y,
                      struct error *err);
    /* Describes row `y`. It also answers for rows -1 and `height`, which lie outside. */
    struct grid_row (*row)(const struct board *board, int32_t y);
};

/* A grid of some size. */
struct board {
    const struct grid *grid;
    uint32_t width, height; /* the height counts the rows of all floors together */
    uint32_t floors;        /* 0 on a grid without them */
};

static inline struct board board_of(const struct grid *grid, uint32_t width, uint32_t height)
{
    return (struct board){grid, width, height, 0};
}

/* Returns the number of rows on one floor, which is all of them on a grid without floors. */
static inline int32_t floor_height(const struct board *board)
{
    return (int32_t)(board->floors ? board->height / board->floors : board->height);
}

/* The word that names a board's grid in a header, such as hex or floors3. */
struct grid_word {
    char text[24];
};

struct grid_word board_word(const struct board *board);

/* Sets the grid and the floors from a header's word. Returns false if the word is unknown. */
bool board_set_word(struct board *board, const char *word);

/* Fails if the grid cannot have the board's width and height. */
bool board_check_shape(const struct board *board, struct error *err);

/* Fails if the board has more than MAX_CELLS, and so is too large to hold in memory. */
bool board_check_size(const struct board *board, struct error *err);

extern const struct grid grid_square, grid_hex, grid_triangle, grid_polar, grid_weave,
    grid_cylinder, grid_torus, grid_floors, grid_octagon;
name_table grid_table;

/* The sides of the square grid, for code that reads or writes pictures of squares. */
enum { NORTH, EAST, SOUTH, WEST, SQUARE_SIDES };

/* clang-format off */
#define SIDES_OF_A_SQUARE                                          \
    [NORTH] = {"N", 0, -1, SOUTH, .bit = WALL_DOWN},               \
    [EAST] = {"E", 1, 0, WEST, .bit = WALL_NEXT, .owned = true},   \
    [SOUTH] = {"S", 0, 1, NORTH, .bit = WALL_DOWN, .owned = true}, \
    [WEST] = {"W", -1, 0, EAST, .bit = WALL_NEXT}
/* clang-format on */

/* A weave adds four tunnel sides, such as TUNNEL + EAST. The floors grid adds two for stairs. */
enum { TUNNEL = SQUARE_SIDES, UPSTAIRS = SQUARE_SIDES, DOWNSTAIRS };
enum { WALL_EAST_TUNNEL = 4, WALL_SOUTH_TUNNEL = 8, WALL_UPSTAIRS = 4 };

/* The sides of a triangle, whichever way it points. */
enum { TRIANGLE_BASE, TRIANGLE_RIGHT, TRIANGLE_LEFT };

extern const struct side square_sides[SQUARE_SIDES];

static inline struct grid_row square_row(const struct board *board, int32_t y)
{
    (void)y;
    return (struct grid_row){.length = board->width, .sides = {square_sides, square_sides}};
}

/* Small mazes ask for rows very often, so the most common grid is spared a call by pointer. */
static inline struct grid_row board_row(const struct board *board, int32_t y)
{
    return board->grid->is_plain ? square_row(board, y) : board->grid->row(board, y);
}

static inline const struct side *row_side(const struct grid_row *row, int32_t x, int side)
{
    return &row->sides[(uint32_t)x % 2][side];
}

/* Returns the x of the cell behind a side. row_behind returns its y. */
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

/* Tells whether a spot is on the board. A mask may still have removed the cell there. */
static inline bool board_holds(const struct board *board, struct spot spot)
{
    return (uint32_t)spot.y < board->height && (uint32_t)spot.x < board_row(board, spot.y).length;
}

/* Describes a side of the cell at a spot. The result points into a constant table. */
static inline const struct side *board_side(const struct board *board, struct spot spot, int side)
{
    struct grid_row row = board_row(board, spot.y);
    return row_side(&row, spot.x, side);
}

/* Returns the spot behind a side, which may be outside the board. */
static inline struct spot board_across(const struct board *board, struct spot spot, int side)
{
    struct grid_row row = board_row(board, spot.y);
    const struct side *rule = row_side(&row, spot.x, side);
    return (struct spot){row_across(&row, spot.x, rule), row_behind(board, spot.y, rule)};
}

/* Returns the number of the side with this name, or NO_SIDE. */
int board_find_side(const struct board *board, struct spot spot, const char *name);

/* The walls that the cells of a row store. Start from {0}, and call owned_walls_update. */
struct owned_walls {
    const struct side *next;                      /* the side in WALL_NEXT, or null */
    const struct side *down[MAX_OWNED_WALLS - 1]; /* those in the higher bits, lowest first */
    int down_count;
    unsigned missing[2]; /* the grid's bits that have no side, in cells at even and at odd x */

    /* What the rest was worked out from. */
    const struct grid *grid;
    const struct side *sides[2];
};

/* Used only by owned_walls_update. */
struct owned_walls owned_walls_of(const struct grid *grid, struct grid_row row);

/* Makes `owned` describe a row. Most rows have the same sides as the last, and cost no work. */
static inline void owned_walls_update(struct owned_walls *owned, const struct grid *grid,
                                      const struct grid_row *row)
{
    if (owned->grid != grid || owned->sides[0] != row->sides[0] || owned->sides[1] != row->sides[1])
        *owned = owned_walls_of(grid, *row);
}

static inline bool same_spot(struct spot a, struct spot b)
{
    return a.x == b.x && a.y == b.y;
}

#endif
