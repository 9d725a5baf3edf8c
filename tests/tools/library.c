/*
 * Uses libmaze as a program of someone else's would, through maze.h alone, so that tests can
 * compare it with the programs. Mazes come from standard input.
 *
 *   library gen FIELD=VALUE...                like maze-gen
 *   library edit FIELD=VALUE...               like maze-edit
 *   library draw|export FORMAT SETTING...     like maze-render and maze-export, to a file
 *   library draw-memory|export-memory ...     the same, to memory
 *   library copy                              reads from memory, and writes to memory
 *   library solve | check PROPERTY | measure FIGURE | tiles | describe
 *   library route | distances | dig | rooms   a game's calls, from the first cell of a square maze
 */
#include "src/lib/maze.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum { MOST_MAZES = 1000, MOST_GOALS = 8, MOST_BYTES = 1 << 20 };

static struct maze_error error;
static struct maze *mazes[MOST_MAZES];
static size_t maze_count;
static char **words;

/* The value of the word FIELD=VALUE with this number, counted from 0, or null. */
static const char *nth_text(const char *field, size_t number)
{
    size_t length = strlen(field);
    for (char **word = words; *word; word++)
        if (strncmp(*word, field, length) == 0 && (*word)[length] == '=' && number-- == 0)
            return *word + length + 1;
    return NULL;
}

static const char *text(const char *field)
{
    return nth_text(field, 0);
}

static int number(const char *field)
{
    return text(field) ? (int)strtol(text(field), NULL, 10) : 0;
}

static uint64_t wide_number(const char *field)
{
    return text(field) ? strtoull(text(field), NULL, 10) : 0;
}

/* Reads each FIELD=X,Y[,SIDE], and returns how many there are. */
static size_t read_ends(const char *field, struct maze_end ends[MOST_GOALS])
{
    size_t count = 0;
    for (const char *value; count < MOST_GOALS && (value = nth_text(field, count)); count++) {
        char *rest = NULL;
        ends[count].x = (int)strtol(value, &rest, 10);
        ends[count].y = (int)strtol(rest + 1, &rest, 10);
        ends[count].side = *rest ? rest + 1 : NULL;
    }
    return count;
}

static void write_and_free(struct maze *maze)
{
    if (maze)
        maze_write(maze, stdout, &error);
    maze_free(maze);
}

#define TEXT(field) .field = text(#field)
#define NUMBER(field) .field = number(#field)
#define WIDE_NUMBER(field) .field = wide_number(#field)

static void generate(void)
{
    struct maze_end starts[MOST_GOALS];
    struct maze_end goals[MOST_GOALS];
    size_t goal_count = read_ends("goal", goals);
    struct maze_options options = {NUMBER(width),
                                   NUMBER(height),
                                   WIDE_NUMBER(seed),
                                   WIDE_NUMBER(first),
                                   TEXT(algorithm),
                                   TEXT(grid),
                                   TEXT(shape),
                                   TEXT(ends),
                                   TEXT(name),
                                   NUMBER(braid),
                                   NUMBER(density),
                                   NUMBER(crossings),
                                   NUMBER(floors),
                                   NUMBER(stairs),
                                   NUMBER(rooms),
                                   NUMBER(level),
                                   NUMBER(room_size_min),
                                   NUMBER(room_size_max),
                                   TEXT(mask),
                                   TEXT(mask_bytes),
                                   TEXT(reveal),
                                   TEXT(reveal_bytes),
                                   .reveal_size =
                                       text("reveal_bytes") ? strlen(text("reveal_bytes")) : 0,
                                   NUMBER(invert),
                                   NUMBER(silhouette),
                                   NUMBER(bridge),
                                   NUMBER(keep_largest),
                                   .mask_size = text("mask_bytes") ? strlen(text("mask_bytes")) : 0,
                                   .start = read_ends("start", starts) ? starts : NULL,
                                   .goals = goal_count ? goals : NULL,
                                   .goal_count = goal_count,
                                   .reserved[14] = wide_number("reserved")};
    write_and_free(maze_generate(&options, &error));
}

static void edit(struct maze *maze, size_t index)
{
    struct maze_end starts[MOST_GOALS];
    struct maze_end goals[MOST_GOALS];
    size_t goal_count = read_ends("goal", goals);
    struct maze_edits edits = {NUMBER(rotate),
                               TEXT(flip),
                               NUMBER(braid),
                               NUMBER(sparse),
                               TEXT(ends),
                               NUMBER(mirror),
                               NUMBER(to_tiles),
                               NUMBER(corridor),
                               NUMBER(wall),
                               WIDE_NUMBER(seed),
                               .first = index,
                               .start = read_ends("start", starts) ? starts : NULL,
                               .goals = goal_count ? goals : NULL,
                               .goal_count = goal_count};
    write_and_free(maze_edit(maze, &edits, &error));
}

static void put_and_free(char *bytes, size_t size)
{
    if (bytes && bytes[size] == '\0')
        fwrite(bytes, 1, size, stdout);
    maze_free_memory(bytes);
}

static void solve(struct maze *maze)
{
    size_t count = 0;
    struct maze_cell *route = maze_solve(maze, &count, &error);
    for (size_t i = 0; route && i < count; i++)
        printf("%d,%d%s", route[i].x, route[i].y, i + 1 < count ? " " : "\n");
    if (!route && !error.failed)
        puts("-");
    maze_free_memory(route);
}

static void print_tiles(const struct maze *maze)
{
    static uint8_t tiles[MOST_BYTES];
    static const char symbols[] = {[MAZE_TILE_FLOOR] = ' ',
                                   [MAZE_TILE_WALL] = '#',
                                   [MAZE_TILE_START] = 'S',
                                   [MAZE_TILE_GOAL] = 'G'};
    int width = 0;
    int height = 0;
    if (!maze_tiles(maze, NULL, 0, &width, &height, &error) ||
        !maze_tiles(maze, tiles, (size_t)width * (size_t)height, &width, &height, &error))
        return;
    for (int i = 0; i < width * height; i++)
        printf(i % width == width - 1 ? "%c\n" : "%c", symbols[tiles[i]]);
}

static void describe(const struct maze *maze)
{
    static const char *const roles[] = {"start", "goal", "door"};
    printf("%s %d %d %d", maze_grid(maze), maze_width(maze), maze_height(maze), maze_floors(maze));
    struct maze_end end;
    for (enum maze_role role = MAZE_START; role <= MAZE_DOOR; role++)
        for (size_t i = 0; maze_get_end(maze, role, i, &end); i++)
            printf(" %s=%d,%d,%s", roles[role], end.x, end.y, end.side ? end.side : "-");
    for (size_t i = 0; maze_key(maze, "room", i); i++)
        printf(" room=%s", maze_key(maze, "room", i));
    putchar('\n');
}

static void print_rect(struct maze_rect rect)
{
    printf(" %d,%d,%d,%d", rect.x, rect.y, rect.width, rect.height);
}

static void print_rooms(const struct maze *maze)
{
    size_t count = 0;
    struct maze_room *rooms = maze_rooms(maze, &count, &error);
    for (size_t i = 0; i < count; i++) {
        printf("room");
        print_rect(rooms[i].cells);
        print_rect(rooms[i].tiles);
        putchar('\n');
    }
    maze_free_memory(rooms);
    struct maze_doorway *doorways = error.failed ? NULL : maze_doorways(maze, &count, &error);
    for (size_t i = 0; doorways && i < count; i++) {
        printf("doorway %d %c", (int)doorways[i].room, "NESW"[doorways[i].side]);
        print_rect(doorways[i].cells);
        print_rect(doorways[i].tiles);
        putchar('\n');
    }
    maze_free_memory(doorways);
}

static void play(const char *job, struct maze *maze)
{
    static int32_t distances[MOST_BYTES];
    struct maze_cell first = {0, 0};
    struct maze_cell last = {maze_width(maze) - 1, maze_height(maze) - 1};
    size_t count = 0;
    if (strcmp(job, "route") == 0) {
        maze_free_memory(maze_route(maze, first, last, &count, &error));
        printf("%d cells\n", (int)count);
    } else if (strcmp(job, "distances") == 0) {
        if (maze_distances(maze, first, distances, MOST_BYTES, &error))
            printf("%d moves\n", (int)distances[maze_width(maze) * maze_height(maze) - 1]);
    } else if (maze_set_side(maze, 0, 0, 3, true, &error)) {
        maze_write(maze, stdout, &error);
    }
}

static void do_one(const char *job, struct maze *maze, size_t index)
{
    size_t size = 0;
    int64_t value = 0;
    if (strcmp(job, "edit") == 0) {
        edit(maze, index);
    } else if (strcmp(job, "copy") == 0) {
        char *bytes = maze_write_memory(maze, &size, &error);
        put_and_free(bytes, size);
    } else if (strcmp(job, "solve") == 0) {
        solve(maze);
    } else if (strcmp(job, "check") == 0) {
        if (maze_check(maze, *words, &error) || !error.failed)
            puts(*error.text ? error.text : "yes");
    } else if (strcmp(job, "measure") == 0) {
        if (maze_measure(maze, *words, &value, &error))
            printf("%" PRId64 "\n", value);
    } else if (strcmp(job, "tiles") == 0) {
        print_tiles(maze);
    } else if (strcmp(job, "rooms") == 0) {
        print_rooms(maze);
    } else if (strcmp(job, "describe") != 0) {
        play(job, maze);
    } else {
        describe(maze);
    }
}

static void do_all(const char *job)
{
    const char *const *settings = *words ? (const char *const *)words + 1 : NULL;
    size_t size = 0;
    if (strcmp(job, "draw") == 0 || strcmp(job, "export") == 0) {
        (*job == 'd' ? maze_draw : maze_export)(mazes, maze_count, *words, settings, stdout,
                                                &error);
    } else if (strstr(job, "-memory")) {
        char *bytes = (*job == 'd' ? maze_draw_memory : maze_export_memory)(
            mazes, maze_count, *words, settings, &size, &error);
        put_and_free(bytes, size);
    } else {
        for (size_t i = 0; i < maze_count && !error.failed; i++)
            do_one(job, mazes[i], i);
    }
}

static void read_mazes(bool from_memory)
{
    static char bytes[MOST_BYTES];
    struct maze_reader *reader =
        from_memory ? maze_reader_open_memory(bytes, fread(bytes, 1, sizeof bytes, stdin), &error)
                    : maze_reader_open(stdin, &error);
    while (reader && maze_count < MOST_MAZES &&
           (mazes[maze_count] = maze_reader_next(reader, &error)))
        maze_count++;
    maze_reader_close(reader);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return EXIT_FAILURE;
    words = argv + 2;
    setlocale(LC_ALL, "");
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (strcmp(argv[1], "gen") == 0) {
        generate();
    } else {
        read_mazes(strcmp(argv[1], "copy") == 0);
        if (!error.failed)
            do_all(argv[1]);
    }
    /* Null pointers, so that a leak checker does not take what is still here for reachable. */
    for (size_t i = 0; i < maze_count; i++) {
        maze_free(mazes[i]);
        mazes[i] = NULL;
    }
    if (error.failed || (*error.text && strcmp(argv[1], "check") != 0))
        fprintf(stderr, "library: %s\n", error.text);
    return error.failed;
}
