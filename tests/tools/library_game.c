/*
 * Plays with each maze on standard input through maze.h, in ISO C alone, and exits 1 at a broken
 * promise. It opens and closes random sides, and checks routes and distances against a search of
 * its own. It prints the last state of each maze, which must be the same on every platform.
 */
#include "src/lib/maze.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PLACES = 1 << 14, TURNS = 60 };

static struct maze_error error;

static void insist(bool holds, const char *fault)
{
    if (!holds) {
        fprintf(stderr, "library_game: %s. %s\n", fault, error.text);
        exit(EXIT_FAILURE);
    }
}

static int random_below(int limit)
{
    static uint32_t state;
    state = state * 1103515245 + 12345;
    return (int)(state >> 16) % limit;
}

static struct maze_cell random_cell(const struct maze *maze)
{
    struct maze_cell cell = {-1, -1};
    while (!maze_has_cell(maze, cell.x, cell.y)) {
        cell.x = random_below(maze_width(maze));
        cell.y = random_below(maze_height(maze));
    }
    return cell;
}

static int place_of(const struct maze *maze, struct maze_cell cell)
{
    return cell.y * maze_width(maze) + cell.x;
}

static void search(const struct maze *maze, struct maze_cell from, int32_t *distances)
{
    static struct maze_cell queue[MOST_PLACES];
    memset(distances, -1, MOST_PLACES * sizeof *distances);
    distances[place_of(maze, from)] = 0;
    queue[0] = from;
    for (int head = 0, tail = 1; head < tail; head++) {
        struct maze_side sides[MAZE_MOST_SIDES];
        for (int i = maze_sides(maze, queue[head].x, queue[head].y, sides); i-- > 0;) {
            struct maze_cell next = {sides[i].x, sides[i].y};
            if (sides[i].open && sides[i].has_cell && distances[place_of(maze, next)] < 0) {
                distances[place_of(maze, next)] = distances[place_of(maze, queue[head])] + 1;
                queue[tail++] = next;
            }
        }
    }
}

static bool is_one_move(const struct maze *maze, struct maze_cell from, struct maze_cell to)
{
    struct maze_side sides[MAZE_MOST_SIDES];
    for (int i = maze_sides(maze, from.x, from.y, sides); i-- > 0;)
        if (sides[i].open && sides[i].x == to.x && sides[i].y == to.y)
            return true;
    return false;
}

static void check_routes(struct maze *maze)
{
    static int32_t expected[MOST_PLACES];
    static int32_t distances[MOST_PLACES];
    size_t places = (size_t)maze_width(maze) * (size_t)maze_height(maze);
    struct maze_cell from = random_cell(maze);
    struct maze_cell to = random_below(10) ? random_cell(maze) : from;
    insist(places <= MOST_PLACES, "the maze is too large");
    search(maze, from, expected);
    insist(maze_distances(maze, from, distances, places, &error), "no distances");
    insist(memcmp(distances, expected, places * sizeof *distances) == 0, "a distance is wrong");
    size_t count = 0;
    struct maze_cell *route = maze_route(maze, from, to, &count, &error);
    insist(!error.failed && (int32_t)count == expected[place_of(maze, to)] + 1 && !route == !count,
           "a route has the wrong length");
    insist(!route || (place_of(maze, route[0]) == place_of(maze, from) &&
                      place_of(maze, route[count - 1]) == place_of(maze, to)),
           "a route has the wrong ends");
    for (size_t i = 1; route && i < count; i++)
        insist(is_one_move(maze, route[i - 1], route[i]), "a route goes through a wall");
    maze_free_memory(route);
}

/* The reader accepts only a valid maze. */
static void check_text(const char *text)
{
    struct maze_reader *reader = maze_reader_open_memory(text, strlen(text), &error);
    struct maze *copy = maze_reader_next(reader, &error);
    insist(copy, "a changed maze cannot be read back");
    maze_free(copy);
    maze_reader_close(reader);
}

static void change_side(struct maze *maze)
{
    struct maze_cell cell = random_cell(maze);
    struct maze_side sides[MAZE_MOST_SIDES];
    int side = random_below(maze_sides(maze, cell.x, cell.y, sides));
    bool open = random_below(2);
    unsigned walls = maze_walls(maze, cell.x, cell.y);
    char *before = maze_write_memory(maze, NULL, &error);
    bool is_done = maze_set_side(maze, cell.x, cell.y, side, open, &error);
    char *after = maze_write_memory(maze, NULL, NULL);
    bool may_refuse = !sides[side].name || strcmp(maze_grid(maze), "weave") == 0 ||
                      (side >= 4 && maze_floors(maze) > 1 && !sides[side].has_cell);
    insist(is_done || may_refuse, "a side was refused");
    if (is_done && open != sides[side].open) {
        insist(maze_walls(maze, cell.x, cell.y) == (walls ^ 1U << side), "the wrong side changed");
        insist(maze_key(maze, "edited", 0) && !maze_key(maze, "edited", 1),
               "it is not marked as edited");
        check_text(after);
    } else {
        insist(strcmp(before, after) == 0, "the maze changed, though no side did");
    }
    maze_free_memory(before);
    maze_free_memory(after);
}

static bool meet(struct maze_point a, struct maze_point b)
{
    return hypot(a.x - b.x, a.y - b.y) < 1e-6;
}

static struct maze_point on_arc(struct maze_line arc, double angle)
{
    return (struct maze_point){arc.center.x + arc.radius * cos(angle),
                               arc.center.y + arc.radius * sin(angle)};
}

/* The sides of a cell make a closed outline, which goes clockwise round its center. */
static void check_outline(const struct maze *maze, struct maze_cell cell)
{
    struct maze_line lines[MAZE_MOST_SIDES];
    struct maze_point center;
    struct maze_point extent = maze_extent(maze);
    int count = 0;
    for (int side = 0; side < MAZE_MOST_SIDES; side++)
        count += maze_side_line(maze, cell.x, cell.y, side, &lines[count], NULL);
    insist(maze_center(maze, cell.x, cell.y, &center, &error) && count >= 3,
           "a cell has no outline");
    insist(center.x > 0 && center.y > 0 && center.x < extent.x && center.y < extent.y,
           "a cell lies outside");
    for (const struct maze_line *line = lines; line < lines + count; line++) {
        int followers = 0;
        for (int i = 0; i < count; i++)
            followers += meet(line->to, lines[i].from);
        insist(followers == 1, "an outline is not closed");
        insist((line->from.x - center.x) * (line->to.y - center.y) >
                   (line->from.y - center.y) * (line->to.x - center.x),
               "a side runs the wrong way");
        insist(line->radius == 0 || (meet(on_arc(*line, line->from_angle), line->from) &&
                                     meet(on_arc(*line, line->to_angle), line->to)),
               "an arc misses its ends");
    }
}

int main(void)
{
    struct maze_reader *reader = maze_reader_open(stdin, &error);
    for (struct maze *maze; (maze = maze_reader_next(reader, &error)); maze_free(maze)) {
        for (int turn = 0; turn < TURNS; turn++) {
            change_side(maze);
            check_routes(maze);
            check_outline(maze, random_cell(maze));
        }
        insist(maze_write(maze, stdout, &error), "the maze cannot be written");
    }
    insist(!error.failed, "the input cannot be read");
    maze_reader_close(reader);
    return EXIT_SUCCESS;
}
