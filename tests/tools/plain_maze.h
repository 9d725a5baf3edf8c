/*
 * A second reader of maze1, written from maze(5) for the tests to judge by. It shares no code with
 * the toolkit, takes only what writers emit, and prefers the obvious way to the quick one.
 */
#ifndef TOOLS_PLAIN_MAZE_H
#define TOOLS_PLAIN_MAZE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 1 << 18, MOST_ENDS = 64, MOST_SIDES = 8, LONGEST_LINE = 1 << 16 };

struct plain_side {
    char name[8];
    int x, y; /* of the place behind it */
    bool open;
    bool hidden; /* a tunnel or stairs */
};

struct plain_cell {
    bool present;
    int digit, side_count;
    struct plain_side sides[MOST_SIDES];
};

struct plain_end {
    char role[8], side[8];
    int x, y;
};

static struct {
    char grid[16];
    int width, height, floors, end_count;
    bool claims_tiles; /* the header says tiles=1 */
    struct plain_end ends[MOST_ENDS];
    struct plain_cell cells[MOST_CELLS];
} maze;

static inline void insist(bool condition, const char *otherwise)
{
    if (!condition) {
        fprintf(stderr, "judge: %s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

static inline int number_at(const char *text)
{
    insist(text, "a number is missing");
    return (int)strtol(text, NULL, 10);
}

static inline bool grid_is(const char *name)
{
    return strcmp(maze.grid, name) == 0;
}

static inline int row_length(int y)
{
    int radius = maze.height - 1 - y;
    int length = 6;
    while (length <= 4 * radius)
        length *= 2;
    if (!grid_is("polar"))
        return maze.width;
    return radius == 0 ? 1 : length;
}

static inline struct plain_cell *cell_at(int x, int y)
{
    bool inside = y >= 0 && y < maze.height && x >= 0 && x < row_length(y);
    return inside && maze.cells[y * maze.width + x].present ? &maze.cells[y * maze.width + x]
                                                            : NULL;
}

/* `bit` is 0 for a wall that the other cell owns. */
static inline void add_side(struct plain_cell *cell, const char *name, int x, int y, int bit)
{
    struct plain_side *side = &cell->sides[cell->side_count++];
    *side = (struct plain_side){.x = x, .y = y, .open = bit && !(cell->digit & bit)};
    snprintf(side->name, sizeof side->name, "%s", name);
    cell->digit |= bit;
    insist(!side->open || cell_at(x, y), "a clear bit leads to no cell");
}

static inline void add_polar_sides(struct plain_cell *cell, int x, int y)
{
    int length = row_length(y);
    int outward = y == 0 ? 1 : row_length(y - 1) / length;
    for (int i = 0; i < outward; i++)
        add_side(cell, outward == 1 ? "OUT" : (char[]){'O', 'U', 'T', (char)('1' + i), 0},
                 x * outward + i, y - 1, 0);
    if (length == 1)
        return;
    add_side(cell, "CW", (x + 1) % length, y, 1);
    add_side(cell, "IN", x * row_length(y + 1) / length, y + 1, 2);
    add_side(cell, "CCW", (x + length - 1) % length, y, 0);
}

static inline void add_hidden_side(struct plain_cell *cell, const char *name, int x, int y, int bit)
{
    add_side(cell, name, x, y, bit);
    cell->sides[cell->side_count - 1].hidden = true;
}

static inline bool has_squares(void)
{
    return grid_is("square") || grid_is("weave") || grid_is("cylinder") || grid_is("torus") ||
           maze.floors > 1;
}

static inline void add_square_sides(struct plain_cell *cell, int x, int y)
{
    int rows = maze.height / maze.floors;
    bool wraps = grid_is("cylinder") || grid_is("torus");
    add_side(cell, "N", x, y % rows > 0 ? y - 1 : grid_is("torus") ? rows - 1 : -1, 0);
    add_side(cell, "E", wraps ? (x + 1) % maze.width : x + 1, y, 1);
    add_side(cell, "S", x, y % rows < rows - 1 ? y + 1 : grid_is("torus") ? 0 : maze.height, 2);
    add_side(cell, "W", wraps && x == 0 ? maze.width - 1 : x - 1, y, 0);
    if (y + rows < maze.height)
        add_hidden_side(cell, "UP", x, y + rows, 4);
    if (y >= rows)
        add_hidden_side(cell, "DOWN", x, y - rows, 0);
    if (grid_is("weave")) {
        add_hidden_side(cell, "N2", x, y - 2, 0);
        add_hidden_side(cell, "E2", x + 2, y, 4);
        add_hidden_side(cell, "S2", x, y + 2, 8);
        add_hidden_side(cell, "W2", x - 2, y, 0);
    }
}

static inline void add_octagon_sides(struct plain_cell *cell, int x, int y)
{
    static const char *const names[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    static const int steps[][3] = {{0, -1, 0}, {1, -1, 0}, {1, 0, 1},  {1, 1, 8},
                                   {0, 1, 2},  {-1, 1, 4}, {-1, 0, 0}, {-1, -1, 0}};
    for (int i = 0; i < 8; i += 1 + (x + y) % 2)
        add_side(cell, names[i], x + steps[i][0], y + steps[i][1], steps[i][2]);
}

static inline void add_sides(struct plain_cell *cell, int x, int y)
{
    int odd = x % 2;
    bool points_up = (x + y) % 2 == 0;
    if (grid_is("polar")) {
        add_polar_sides(cell, x, y);
    } else if (has_squares()) {
        add_square_sides(cell, x, y);
    } else if (grid_is("octagon")) {
        add_octagon_sides(cell, x, y);
    } else if (grid_is("hex")) {
        add_side(cell, "N", x, y - 1, 0);
        add_side(cell, "NE", x + 1, y - 1 + odd, odd ? 1 : 0);
        add_side(cell, "SE", x + 1, y + odd, odd ? 8 : 1);
        add_side(cell, "S", x, y + 1, 2);
        add_side(cell, "SW", x - 1, y + odd, odd ? 4 : 0);
        add_side(cell, "NW", x - 1, y - 1 + odd, 0);
    } else {
        if (!points_up)
            add_side(cell, "N", x, y - 1, 0);
        add_side(cell, "E", x + 1, y, 1);
        if (points_up)
            add_side(cell, "S", x, y + 1, 2);
        add_side(cell, "W", x - 1, y, 0);
    }
    bool has_letters = grid_is("hex") || grid_is("octagon") || grid_is("weave");
    insist(cell->digit == (has_letters       ? 15
                           : maze.floors > 1 ? 7
                                             : 3),
           "a bit without a side is clear");
}

static inline struct plain_side *side_toward(struct plain_cell *cell, int x, int y)
{
    for (int i = 0; cell && i < cell->side_count; i++)
        if (cell->sides[i].x == x && cell->sides[i].y == y)
            return &cell->sides[i];
    return NULL;
}

/* Runs a statement with x, y and `cell` set to each cell in reading order. */
#define EACH_CELL()                          \
    for (int y = 0; y < maze.height; y++)    \
        for (int x = 0; x < maze.width; x++) \
            for (struct plain_cell *cell = cell_at(x, y); cell; cell = NULL)

/* The cell that a tunnel passes under must have two passages, both across it. */
static inline void check_tunnel(int x, int y, int way)
{
    const struct plain_cell *over = cell_at(x + (way == 1), y + (way == 2));
    insist(over, "a tunnel passes under no cell");
    for (int i = 0; i < over->side_count; i++)
        insist(over->sides[i].open == (i < 4 && i % 2 != way % 2),
               "a tunnel is not under a straight corridor");
}

static inline void join_cells(void)
{
    EACH_CELL ()
        add_sides(cell, x, y);
    EACH_CELL () {
        for (struct plain_side *side = cell->sides; side < cell->sides + cell->side_count; side++) {
            struct plain_side *back = side_toward(cell_at(side->x, side->y), x, y);
            insist(back || !cell_at(side->x, side->y), "neighbours are not mutual");
            side->open |= back && back->open;
        }
    }
    EACH_CELL ()
        for (int way = 1; way <= 2 && grid_is("weave"); way++)
            if (cell->sides[4 + way].open)
                check_tunnel(x, y, way);
}

static inline void read_header(char *line)
{
    insist(strcmp(strtok(line, " \n"), "maze1") == 0, "no header");
    snprintf(maze.grid, sizeof maze.grid, "%s", strtok(NULL, " \n"));
    maze.floors = strncmp(maze.grid, "floors", 6) == 0 ? number_at(maze.grid + 6) : 1;
    insist(maze.floors > 0, "no floors");
    maze.width = number_at(strtok(NULL, " \n"));
    maze.height = number_at(strtok(NULL, " \n"));
    insist(maze.width * maze.height <= MOST_CELLS && row_length(0) == maze.width, "a bad size");
    maze.end_count = 0;
    maze.claims_tiles = false;
    for (const char *word; (word = strtok(NULL, " \n"));) {
        struct plain_end end = {0};
        char x[8];
        char y[8];
        maze.claims_tiles |= strcmp(word, "tiles=1") == 0;
        if (sscanf(word, "%7[a-z]=%7[0-9],%7[0-9],%7s", end.role, x, y, end.side) < 3)
            continue;
        end.x = number_at(x);
        end.y = number_at(y);
        insist(maze.end_count < MOST_ENDS, "too many ends");
        maze.ends[maze.end_count++] = end;
    }
}

/* False at the end of standard input. */
static inline bool read_maze(void)
{
    static const char digits[] = "0123456789abcdef";
    static char line[LONGEST_LINE];
    if (!fgets(line, sizeof line, stdin))
        return false;
    read_header(line);
    for (int y = 0; y < maze.height; y++) {
        insist(fgets(line, sizeof line, stdin) && (int)strlen(line) == row_length(y) + 1,
               "a bad row");
        for (int x = 0; x < row_length(y); x++) {
            const char *digit = strchr(digits, line[x]);
            insist(digit || line[x] == '.', "a bad character");
            maze.cells[y * maze.width + x] =
                (struct plain_cell){.present = digit, .digit = digit ? (int)(digit - digits) : 0};
        }
    }
    join_cells();
    return true;
}

static inline bool has_end(const char *role, int x, int y, const char *side)
{
    for (const struct plain_end *end = maze.ends; end < maze.ends + maze.end_count; end++)
        if (end->x == x && end->y == y && (!role || strcmp(end->role, role) == 0) &&
            (!side || strcmp(end->side, side) == 0))
            return true;
    return false;
}

#endif
