/*
 * Checks promises of maze.h that no comparison with a program can show. It exits 1 at a broken one.
 *
 *   library_promises misuse       bad arguments give errors, and never a crash
 *   library_promises threads      two threads get the results that one does
 *   library_promises sides FILE   the sides of each cell are those that the tests' own reader finds
 */
#include "plain_maze.h"

#include "src/lib/maze.h"

#include <pthread.h>

static struct maze_error error;

#define MUST_FAIL(call)                                             \
    do {                                                            \
        error = (struct maze_error){0};                             \
        insist(!(call), #call " succeeded");                        \
        insist(error.failed &&*error.text, #call " gave no error"); \
    } while (0)

static void misuse_null_maze(void)
{
    struct maze *none = NULL;
    struct maze_side sides[MAZE_MOST_SIDES];
    size_t size = 0;
    int length = 0;
    int64_t value = 0;
    MUST_FAIL(maze_edit(none, &(struct maze_edits){0}, &error));
    MUST_FAIL(maze_write(none, stdout, &error));
    MUST_FAIL(maze_write_memory(none, &size, &error));
    MUST_FAIL(maze_tiles(none, NULL, 0, &length, &length, &error));
    MUST_FAIL(maze_solve(none, &size, &error));
    MUST_FAIL(maze_check(none, NULL, &error));
    MUST_FAIL(maze_route(none, (struct maze_cell){0, 0}, (struct maze_cell){0, 0}, &size, &error));
    MUST_FAIL(maze_distances(none, (struct maze_cell){0, 0}, &(int32_t){0}, 1, &error));
    MUST_FAIL(maze_set_side(none, 0, 0, 0, true, &error));
    MUST_FAIL(maze_center(none, 0, 0, &(struct maze_point){0}, &error));
    MUST_FAIL(maze_side_line(none, 0, 0, 0, &(struct maze_line){0}, &error));
    MUST_FAIL(maze_rooms(none, &size, &error));
    MUST_FAIL(maze_doorways(none, &size, &error));
    insist(maze_extent(none).x == 0, "a null maze has an extent");
    MUST_FAIL(maze_measure(none, "steps", &value, &error));
    MUST_FAIL(maze_draw(&none, 1, "svg", NULL, stdout, &error));
    MUST_FAIL(maze_export_memory(NULL, 1, "csv", NULL, &size, &error));
    MUST_FAIL(maze_reader_open(NULL, &error));
    MUST_FAIL(maze_reader_open_memory(NULL, 9, &error));
    MUST_FAIL(maze_reader_next(NULL, &error));
    insist(!maze_width(none) && !maze_height(none) && !maze_floors(none) && !maze_grid(none) &&
               !maze_key(none, "seed", 0) && !maze_has_cell(none, 0, 0) &&
               !maze_walls(none, 0, 0) && !maze_sides(none, 0, 0, sides) &&
               !maze_get_end(none, MAZE_START, 0, &(struct maze_end){0}),
           "a null maze has an answer");
    maze_free(NULL);
    maze_free_memory(NULL);
    maze_reader_close(NULL);
}

/* Each of these calls must fail, and leave both the maze and the caller's array as they were. */
static void misuse_game_calls(struct maze *good)
{
    enum { CELLS = 20 * 10, TILES = 41 * 21 };
    int32_t distances[CELLS] = {0};
    uint8_t tiles[TILES] = {0};
    struct maze_cell inside = {0, 0};
    struct maze_cell outside = {20, 0};
    size_t count = 1;
    int length = 0;
    char *before = maze_write_memory(good, NULL, NULL);
    MUST_FAIL(maze_tiles(good, tiles, TILES - 41, &length, &length, &error));
    MUST_FAIL(maze_tiles(good, tiles, TILES - 1, &length, &length, &error));
    MUST_FAIL(maze_route(good, inside, outside, &count, &error));
    MUST_FAIL(maze_route(good, (struct maze_cell){0, -1}, inside, &count, &error));
    MUST_FAIL(maze_route(good, inside, inside, NULL, &error));
    MUST_FAIL(maze_distances(good, outside, distances, CELLS, &error));
    MUST_FAIL(maze_distances(good, inside, distances, CELLS - 1, &error));
    MUST_FAIL(maze_distances(good, inside, NULL, CELLS, &error));
    MUST_FAIL(maze_set_side(good, 20, 0, 0, true, &error));
    MUST_FAIL(maze_set_side(good, 0, 0, 4, true, &error));
    MUST_FAIL(maze_set_side(good, 0, 0, -1, true, &error));
    MUST_FAIL(maze_center(good, 0, 10, &(struct maze_point){0}, &error));
    MUST_FAIL(maze_center(good, 0, 0, NULL, &error));
    MUST_FAIL(maze_side_line(good, 0, 0, 4, &(struct maze_line){0}, &error));
    MUST_FAIL(maze_side_line(good, 0, 0, 0, NULL, &error));
    MUST_FAIL(maze_rooms(good, NULL, &error));
    MUST_FAIL(maze_doorways(good, NULL, &error));
    char *after = maze_write_memory(good, NULL, NULL);
    insist(strcmp(before, after) == 0 && count == 0, "a failed call changed the maze");
    insist(memcmp(tiles, (uint8_t[TILES]){0}, TILES) == 0 &&
               memcmp(distances, (int32_t[CELLS]){0}, sizeof distances) == 0,
           "a failed call wrote to an array");
    insist(!maze_rooms(good, &count, &error) && !maze_doorways(good, &count, &error) &&
               !error.failed,
           "a maze without rooms is a failure");
    maze_free_memory(before);
    maze_free_memory(after);
}

static void misuse(void)
{
    struct maze *good = maze_generate(NULL, NULL);
    struct maze_side sides[MAZE_MOST_SIDES];
    uint8_t tile = 0;
    int length = 0;
    int64_t value = 0;
    insist(maze_width(good) == 20 && maze_height(good) == 10, "null options are not the defaults");
    misuse_null_maze();
    misuse_game_calls(good);
    MUST_FAIL(maze_generate(&(struct maze_options){.goal_count = 1}, &error));
    MUST_FAIL(maze_edit(good, NULL, &error));
    MUST_FAIL(maze_write(good, NULL, &error));
    MUST_FAIL(maze_write(good, stdin, &error));
    MUST_FAIL(maze_tiles(good, &tile, 1, &length, &length, &error));
    MUST_FAIL(maze_tiles(good, NULL, 0, NULL, NULL, &error));
    MUST_FAIL(maze_check(good, "pretty", &error));
    MUST_FAIL(maze_measure(good, NULL, &value, &error));
    MUST_FAIL(maze_measure(good, "algorithm", &value, &error));
    MUST_FAIL(maze_measure(good, "steps", NULL, &error));
    MUST_FAIL(maze_draw(&good, 1, "svg", NULL, NULL, &error));
    MUST_FAIL(maze_draw_memory(&good, 0, "pdf", NULL, NULL, &error));
    MUST_FAIL(maze_export_memory(&good, 1, NULL, NULL, NULL, &error));
    insist(!maze_generate(&(struct maze_options){.grid = "none"}, NULL), "a null error mattered");
    insist(!maze_has_cell(good, -1, INT32_MIN) && !maze_sides(good, INT32_MAX, 0, sides) &&
               maze_walls(good, 20, 0) == 15 && !maze_sides(good, 0, 0, NULL) &&
               !maze_key(good, NULL, 0) && !maze_get_end(good, MAZE_START, 0, NULL),
           "a place outside the maze has an answer");
    insist(maze_check(good, NULL, &error) && !error.failed && !*error.text,
           "an old failure was not cleared");
    maze_free(good);
}

/* Takes mazes through every kind of call, and leaves a checksum of the results in *result. */
static void *work(void *result)
{
    static const char *const formats[] = {"unicode", "svg", "png", "pdf"};
    static const char *const grids[] = {"square", "weave", "torus"};
    uint64_t sum = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct maze *made =
            maze_generate(&(struct maze_options){9, 7, seed, .grid = grids[seed % 3]}, NULL);
        struct maze *edited =
            maze_edit(made, &(struct maze_edits){.braid = 50, .seed = seed}, NULL);
        int64_t effort = 0;
        size_t size = 0;
        insist(maze_check(made, NULL, NULL) && maze_measure(edited, "effort", &effort, NULL),
               "a call failed in a thread");
        char *bytes = maze_draw_memory(&edited, 1, formats[seed % 4],
                                       (const char *[]){"solve", NULL}, &size, NULL);
        insist(bytes, "drawing failed in a thread");
        for (size_t i = 0; i < size; i++)
            sum = sum * 31 + (uint8_t)bytes[i] + (uint64_t)effort;
        maze_free_memory(bytes);
        maze_free(made);
        maze_free(edited);
    }
    *(uint64_t *)result = sum;
    return NULL;
}

static void use_threads(void)
{
    uint64_t sums[3] = {0};
    pthread_t thread;
    insist(pthread_create(&thread, NULL, work, &sums[0]) == 0, "no thread");
    work(&sums[1]);
    insist(pthread_join(thread, NULL) == 0, "the thread was lost");
    work(&sums[2]);
    insist(sums[0] == sums[2] && sums[1] == sums[2], "threads changed the results");
}

static void compare_cell(const struct maze *ours, const struct plain_cell *cell, int x, int y)
{
    struct maze_side sides[MAZE_MOST_SIDES];
    int count = maze_sides(ours, x, y, sides);
    int named = 0;
    for (int i = 0; i < count; i++) {
        insist((maze_walls(ours, x, y) >> i & 1) != sides[i].open, "walls and sides differ");
        if (!sides[i].name)
            continue;
        named++;
        const struct plain_side *side = cell->sides;
        while (side < cell->sides + cell->side_count && strcmp(side->name, sides[i].name) != 0)
            side++;
        insist(side < cell->sides + cell->side_count, "a side has a wrong name");
        insist(sides[i].has_cell == (cell_at(side->x, side->y) != NULL), "a neighbour is wrong");
        insist(!sides[i].has_cell || (sides[i].x == side->x && sides[i].y == side->y),
               "a neighbour is in the wrong place");
        insist(sides[i].open == (side->open || has_end(NULL, x, y, side->name)), "a wall is wrong");
    }
    insist(named == cell->side_count, "a side is missing");
}

/* The tests' reader takes the mazes from standard input, and the library from the file. */
static void compare_sides(const char *path)
{
    FILE *file = fopen(path, "r");
    insist(file && freopen(path, "r", stdin), "no file");
    struct maze_reader *reader = maze_reader_open(file, NULL);
    int count = 0;
    for (; read_maze(); count++) {
        struct maze *ours = maze_reader_next(reader, NULL);
        insist(ftell(file) == ftell(stdin), "the reader took more than its maze");
        for (int y = -1; y <= maze.height; y++)
            for (int x = -1; x <= maze.width; x++)
                insist(maze_has_cell(ours, x, y) == (cell_at(x, y) != NULL), "a cell is wrong");
        EACH_CELL ()
            compare_cell(ours, cell, x, y);
        maze_free(ours);
    }
    insist(count > 0 && !maze_reader_next(reader, &error) && !error.failed, "a wrong end");
    maze_reader_close(reader);
    fclose(file);
}

int main(int argc, char **argv)
{
    if (argc == 3)
        compare_sides(argv[2]);
    else if (argc == 2 && strcmp(argv[1], "threads") == 0)
        use_threads();
    else
        misuse();
    return 0;
}
