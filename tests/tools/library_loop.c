/*
 * library_loop CALL SIDE COUNT: makes one of the library's calls many times, as a game or a
 * training loop would, for the benchmark to time. The mazes are SIDE by SIDE. Exits 1 if a call
 * fails.
 */
#include "src/lib/maze.h"

#include <stdlib.h>
#include <string.h>

/* The calls take turns among several mazes, so that the processor cannot learn one by heart. */
enum { MOST_MAZES = 1024, MOST_CELLS = 1 << 18 };

struct loop {
    int side;
    uint64_t number; /* of the call, from 0 */
    struct maze *maze;
    struct maze_error error;
};

static struct maze *make(struct loop *loop)
{
    struct maze_options options = {.width = loop->side, .height = loop->side, .seed = loop->number};
    return maze_generate(&options, &loop->error);
}

static void call_generate(struct loop *loop)
{
    maze_free(make(loop));
}

static void call_solve(struct loop *loop)
{
    size_t count = 0;
    maze_free_memory(maze_solve(loop->maze, &count, &loop->error));
}

static void call_route(struct loop *loop)
{
    size_t count = 0;
    struct maze_cell middle = {loop->side / 2, loop->side / 2};
    maze_free_memory(
        maze_route(loop->maze, (struct maze_cell){0, 0}, middle, &count, &loop->error));
}

/* Finds a route of one move, from the first cell to a neighbour. */
static void call_step(struct loop *loop)
{
    size_t count = 0;
    int east = !(maze_walls(loop->maze, 0, 0) & MAZE_EAST);
    struct maze_cell next = {east, !east};
    maze_free_memory(maze_route(loop->maze, (struct maze_cell){0, 0}, next, &count, &loop->error));
}

static void call_distances(struct loop *loop)
{
    size_t count = (size_t)loop->side * (size_t)loop->side;
    int32_t *distances = malloc(count * sizeof *distances);
    maze_distances(loop->maze, (struct maze_cell){0, 0}, distances, count, &loop->error);
    free(distances);
}

static void call_check(struct loop *loop)
{
    if (!maze_check(loop->maze, NULL, &loop->error))
        loop->error.failed = true;
}

static void call_measure(struct loop *loop)
{
    int64_t effort = 0;
    maze_measure(loop->maze, "effort", &effort, &loop->error);
}

static void call_edit(struct loop *loop)
{
    maze_free(maze_edit(loop->maze, &(struct maze_edits){.ends = "longest"}, &loop->error));
}

static void call_walls(struct loop *loop)
{
    for (int y = 0; y < loop->side; y++)
        for (int x = 0; x < loop->side; x++)
            maze_walls(loop->maze, x, y);
}

static void call_tiles(struct loop *loop)
{
    int width = 2 * loop->side + 1;
    int height = width;
    size_t size = (size_t)width * (size_t)height;
    uint8_t *tiles = malloc(size);
    if (!tiles || !maze_tiles(loop->maze, tiles, size, &width, &height, &loop->error))
        loop->error.failed = true;
    free(tiles);
}

static void call_write(struct loop *loop)
{
    maze_free_memory(maze_write_memory(loop->maze, NULL, &loop->error));
}

static void call_write_and_read(struct loop *loop)
{
    size_t size = 0;
    char *text = maze_write_memory(loop->maze, &size, &loop->error);
    struct maze_reader *reader = maze_reader_open_memory(text, size, &loop->error);
    maze_free(maze_reader_next(reader, &loop->error));
    maze_reader_close(reader);
    maze_free_memory(text);
}

static const struct call {
    const char *name;
    void (*run)(struct loop *loop);
} calls[] = {
    {"generate", call_generate}, {"solve", call_solve}, {"check", call_check},
    {"route", call_route},       {"step", call_step},   {"distances", call_distances},
    {"measure", call_measure},   {"edit", call_edit},   {"walls", call_walls},
    {"tiles", call_tiles},       {"write", call_write}, {"write-and-read", call_write_and_read},
};

static bool repeat(const struct call *call, int side, uint64_t count)
{
    struct loop loop = {.side = side};
    struct maze *mazes[MOST_MAZES] = {0};
    uint64_t kept = 0;
    for (uint64_t cells = 0; kept < MOST_MAZES && cells < MOST_CELLS; loop.number++) {
        mazes[kept++] = make(&loop);
        cells += (uint64_t)side * (uint64_t)side;
    }
    for (loop.number = 0; loop.number < count && !loop.error.failed; loop.number++) {
        loop.maze = mazes[loop.number % kept];
        call->run(&loop);
    }
    while (kept > 0)
        maze_free(mazes[--kept]);
    if (loop.error.failed)
        fprintf(stderr, "library_loop: %s failed: %s\n", call->name, loop.error.text);
    return !loop.error.failed;
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 4 && i < sizeof calls / sizeof *calls; i++)
        if (strcmp(argv[1], calls[i].name) == 0)
            return !repeat(&calls[i], (int)strtol(argv[2], NULL, 10), strtoull(argv[3], NULL, 10));
    fputs("usage: library_loop CALL SIDE COUNT\n", stderr);
    return 2;
}
