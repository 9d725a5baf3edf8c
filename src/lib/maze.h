/*
 * libmaze: make, read, edit, solve, check, measure and draw mazes. See maze(3) for examples.
 *
 * The library never prints, exits or keeps global state. Two threads may use two mazes at once, but
 * not the same one. It keeps no pointer that it is given, except as a reader's comment says.
 *
 * A call that can fail takes a struct maze_error, which it always fills in, and which may be null.
 * After a failure there is nothing to free. A null maze is a failure like any other, and a call
 * that cannot fail gives 0, false or null for one.
 */
#ifndef LIBMAZE_MAZE_H
#define LIBMAZE_MAZE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A project that hides its own names by default must still export these. */
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define MAZE_VERSION "1.3.0"

/* The version of the library that is running, which may be later than MAZE_VERSION. */
const char *maze_version(void);

struct maze_error {
    bool failed;
    /* One line of UTF-8 with no newline, safe to print. It is empty if there is nothing to say. */
    char text[1023];
};

/* A maze in memory. Every call that returns one gives it to the caller, to free with maze_free. */
struct maze;

/* Both accept null. The second frees the arrays and the bytes that calls return. */
void maze_free(struct maze *maze);
void maze_free_memory(void *memory);

/* A cell is x, its place in its row, and y, the number of that row. Both count from 0. */
struct maze_cell {
    int x, y;
};

/* A start, a goal or a door. */
struct maze_end {
    int x, y;
    const char *side; /* that has an opening, such as "N", or null for none */
};

/* Making mazes */

/* A field that is 0 takes its default. To ask for 0 itself, as for no crossings, give this. */
#define MAZE_ZERO (-1)

/*
 * Each field is the option of maze-gen(1) with that name. Start from a zeroed struct, which means
 * the defaults, and set the fields that you want.
 *
 * A later release adds a field by taking room from `reserved`, with 0 meaning what it did before.
 * So the struct keeps its size, of at most 512 bytes, and programs need not be built again.
 */
struct maze_options {
    int width, height; /* default 20 by 10; a polar maze takes only a height, its rings */
    uint64_t seed;     /* 0 is a seed like any other: the library never picks one at random */
    const char *algorithm, *grid, *shape, *ends, *name;
    uint64_t first; /* which maze of the seed's batch to make, from 0 */
    int braid, density, crossings, floors, stairs;
    int rooms, room_size_min, room_size_max;
    int level;
    const struct maze_end *start; /* this or the goals may stand in place of `ends` */
    const struct maze_end *goals;
    size_t goal_count;
    const char *mask;       /* the name of a file */
    const void *mask_bytes; /* or what such a file would hold */
    size_t mask_size;
    const char *reveal; /* a hidden picture, given in the same two ways */
    const void *reveal_bytes;
    size_t reveal_size;
    bool invert, bridge, keep_largest;
    uint64_t reserved[15]; /* must be zero */
    bool silhouette;
    bool reserved_flags[7]; /* must be zero */
};

/* Returns null on failure. Null options mean the defaults. */
struct maze *maze_generate(const struct maze_options *options, struct maze_error *error);

/* Each field is the option of maze-edit(1) with that name. It grows as struct maze_options does. */
struct maze_edits {
    int rotate; /* 90, 180 or 270 */
    const char *flip;
    int braid, sparse;
    const char *ends;
    const struct maze_end *start;
    const struct maze_end *goals;
    size_t goal_count;
    bool mirror, to_tiles;
    int corridor, wall;
    uint64_t seed, first;
    uint64_t reserved[16]; /* must be zero */
};

/* Returns a new maze, or null on failure. The old one stays as it is. */
struct maze *maze_edit(const struct maze *maze, const struct maze_edits *edits,
                       struct maze_error *error);

/* Reading and writing the text of maze(5) */

struct maze_reader;

/*
 * Both return null on failure. The file or the bytes must last until the reader is closed, and stay
 * the caller's. A reader takes no more from a file than the mazes that it returns.
 */
struct maze_reader *maze_reader_open(FILE *file, struct maze_error *error);
struct maze_reader *maze_reader_open_memory(const void *bytes, size_t size,
                                            struct maze_error *error);

/* Returns null after the last maze, and on failure, which error->failed tells apart. */
struct maze *maze_reader_next(struct maze_reader *reader, struct maze_error *error);

/* Accepts null. */
void maze_reader_close(struct maze_reader *reader);

/* Every call that writes to a file also flushes it, so that a full disk shows as a failure. */
bool maze_write(const struct maze *maze, FILE *file, struct maze_error *error);

/*
 * Every call that writes to memory returns the bytes, or null on failure. They are followed by a
 * NUL, which *size does not count. `size` may be null.
 */
char *maze_write_memory(const struct maze *maze, size_t *size, struct maze_error *error);

/* Looking at a maze. A text that these return lasts until the maze is changed or freed. */

/* In cells. The height counts the rows of all floors, which lie one after another. */
int maze_width(const struct maze *maze);
int maze_height(const struct maze *maze);

/* 1, unless the grid is "floors". */
int maze_floors(const struct maze *maze);

/* The name of its grid, such as "square". */
const char *maze_grid(const struct maze *maze);

/* The value of a key of its header, such as "seed" or "room", or null. `number` counts from 0. */
const char *maze_key(const struct maze *maze, const char *name, size_t number);

/* MAZE_DOOR is an opening in the outer wall. It is not the doorway of a room: see maze_doorways. */
enum maze_role { MAZE_START, MAZE_GOAL, MAZE_DOOR };

/* Fills in the end that has this role and number, counted from 0. False if there is none. */
bool maze_get_end(const struct maze *maze, enum maze_role role, size_t number,
                  struct maze_end *end);

/* False outside the maze, and where a shape has no cell. */
bool maze_has_cell(const struct maze *maze, int x, int y);

#define MAZE_MOST_SIDES 8

/* One side of a cell. Tunnels and stairs count as sides. */
struct maze_side {
    const char *name; /* as in maze(5), such as "N"; null if this cell lacks the side */
    int x, y;         /* of the place behind it */
    bool has_cell;    /* in that place, which is then a neighbour */
    bool open;        /* a passage if there is a cell behind it, and otherwise an opening */
};

/*
 * Fills in a cell's sides, and returns how many the cells of its grid can have, or 0 if it is no
 * cell. On every grid of squares, the first four are north, east, south and west.
 */
int maze_sides(const struct maze *maze, int x, int y, struct maze_side sides[MAZE_MOST_SIDES]);

/* The first four bits of maze_walls, on every grid of squares. */
enum { MAZE_NORTH = 1, MAZE_EAST = 2, MAZE_SOUTH = 4, MAZE_WEST = 8 };

/* Bit i is set unless side i of maze_sides is open. Where there is no cell, all are set. */
unsigned maze_walls(const struct maze *maze, int x, int y);

enum maze_tile { MAZE_TILE_FLOOR, MAZE_TILE_WALL, MAZE_TILE_START, MAZE_TILE_GOAL };

/*
 * Fills an array with the tiles of a maze on the square grid, row by row, a byte each, as
 * maze-export(1) lays them out. It sets the width and the height in tiles. Call it with null
 * `tiles` to learn only those. It fails if `capacity` is less than their product.
 */
bool maze_tiles(const struct maze *maze, uint8_t *tiles, size_t capacity, int *width, int *height,
                struct maze_error *error);

/*
 * Opens or closes the side of a cell that has this number in maze_sides, and marks the maze as
 * edited. Where no cell lies behind the side, this adds or removes an opening in the outer wall; a
 * start or a goal stays in its cell. It fails, and changes nothing, for a side that cannot be so,
 * such as one of a weave's crossing, which must stay a straight corridor.
 */
bool maze_set_side(struct maze *maze, int x, int y, int side, bool open, struct maze_error *error);

/*
 * Where things lie, for a game that draws the maze itself. The unit is the height of a cell, y runs
 * down from the top left corner, and floors lie side by side.
 */
struct maze_point {
    double x, y;
};

/*
 * A straight line if `radius` is 0. Otherwise it is an arc, whose angles are in radians from the x
 * axis toward the y axis, as cos, sin and the arcs of most graphics libraries take them.
 */
struct maze_line {
    struct maze_point from, to;
    struct maze_point center;
    double radius, from_angle, to_angle;
};

/* The width and the height of the whole drawing. */
struct maze_point maze_extent(const struct maze *maze);

bool maze_center(const struct maze *maze, int x, int y, struct maze_point *center,
                 struct maze_error *error);

/* Sides run clockwise round their cell. This fails for a tunnel or stairs, which have no line. */
bool maze_side_line(const struct maze *maze, int x, int y, int side, struct maze_line *line,
                    struct maze_error *error);

struct maze_rect {
    int x, y, width, height;
};

/* A room of a dungeon, in cells and in the tiles of maze_tiles. */
struct maze_room {
    struct maze_rect cells, tiles;
};

/* An unbroken opening in one side of a room. One that two rooms share is listed for each. */
struct maze_doorway {
    size_t room;            /* its number in maze_rooms */
    int side;               /* of that room: 0 to 3 for north, east, south and west */
    struct maze_rect cells; /* the cells of the room that it opens */
    struct maze_rect tiles; /* the floor tiles just outside them */
};

/* Both set *count. They return null if there are none, and on failure, which error->failed tells.
 */
struct maze_room *maze_rooms(const struct maze *maze, size_t *count, struct maze_error *error);
struct maze_doorway *maze_doorways(const struct maze *maze, size_t *count,
                                   struct maze_error *error);

/* Judging a maze. These use the maze's memory for their work, and leave the maze as it was. */

/*
 * Returns the cells of a shortest route, the start and the goal included, and sets *count.
 * Returns null if there is no route, and on failure, which error->failed tells apart.
 */
struct maze_cell *maze_solve(struct maze *maze, size_t *count, struct maze_error *error);

/*
 * Does the same between any two cells, in time that follows the cells searched. A route from a cell
 * to itself has one cell.
 */
struct maze_cell *maze_route(struct maze *maze, struct maze_cell from, struct maze_cell to,
                             size_t *count, struct maze_error *error);

/*
 * Stores the moves from a cell to each place at y * maze_width(maze) + x, with -1 where there is no
 * way. It fails, and stores nothing, if `capacity` is less than the width times the height.
 */
bool maze_distances(struct maze *maze, struct maze_cell from, int32_t *distances, size_t capacity,
                    struct maze_error *error);

/*
 * Whether the maze has a property of maze-check(1), or with null whether it is "perfect". If not,
 * error->text says where the fault is, and error->failed is false.
 */
bool maze_check(struct maze *maze, const char *property, struct maze_error *error);

/* Measures a figure of maze-stat(1), such as "steps". The value is -1 where that prints a dash. */
bool maze_measure(struct maze *maze, const char *figure, int64_t *value, struct maze_error *error);

/*
 * Drawing and exporting
 *
 * `format` is a name from maze-render(1) to draw, or from maze-export(1) to export. `settings` is
 * null, or a list that ends with null. Each is a long option of that program without its hyphens,
 * such as "solve" or "cell=8mm". Formats such as pdf and npy take more than one maze. On Windows, a
 * file for png, pdf, npy or pbm must be in binary mode. After a success, error->text may hold a
 * warning.
 */
bool maze_draw(struct maze *const *mazes, size_t count, const char *format,
               const char *const *settings, FILE *file, struct maze_error *error);
char *maze_draw_memory(struct maze *const *mazes, size_t count, const char *format,
                       const char *const *settings, size_t *size, struct maze_error *error);
bool maze_export(struct maze *const *mazes, size_t count, const char *format,
                 const char *const *settings, FILE *file, struct maze_error *error);
char *maze_export_memory(struct maze *const *mazes, size_t count, const char *format,
                         const char *const *settings, size_t *size, struct maze_error *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
