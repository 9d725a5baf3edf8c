/*
 * Judges the mazes on standard input by flood fill, and prints a line for each.
 *
 *   oracle               cells passages regions loops doors dead_ends junctions steps
 *   oracle route FILE    checks each line of cells in FILE; prints steps turns decisions, and moves
 *   oracle trees         how many perfect mazes these cells allow, by Kirchhoff's theorem
 *   oracle farthest      the most steps between any two joined cells, by a flood from every cell
 *   oracle facing        a line for each side's name: how many dead ends open that way
 */
#include "plain_maze.h"

#include <math.h>

enum { UNREACHED = -1 };

static int distance[MOST_CELLS];

static int index_of(const struct plain_cell *cell)
{
    return (int)(cell - maze.cells);
}

static int count_open(const struct plain_cell *cell)
{
    int count = 0;
    for (int i = 0; i < cell->side_count; i++)
        count += cell->sides[i].open;
    return count;
}

static void forget_distances(void)
{
    EACH_CELL ()
        distance[index_of(cell)] = UNREACHED;
}

static void flood(const struct plain_cell *from)
{
    static const struct plain_cell *queue[MOST_CELLS];
    int tail = 0;
    queue[tail++] = from;
    distance[index_of(from)] = 0;
    for (int head = 0; head < tail; head++) {
        for (int i = 0; i < queue[head]->side_count; i++) {
            const struct plain_side *side = &queue[head]->sides[i];
            const struct plain_cell *next = cell_at(side->x, side->y);
            if (side->open && distance[index_of(next)] == UNREACHED) {
                distance[index_of(next)] = distance[index_of(queue[head])] + 1;
                queue[tail++] = next;
            }
        }
    }
}

static int fewest_steps(void)
{
    int fewest = UNREACHED;
    forget_distances();
    EACH_CELL ()
        if (has_end("start", x, y, NULL))
            flood(cell);
    EACH_CELL () {
        int steps = distance[index_of(cell)];
        if (steps != UNREACHED && (fewest == UNREACHED || steps < fewest) &&
            has_end("goal", x, y, NULL))
            fewest = steps;
    }
    return fewest;
}

static void print_figures(void)
{
    int cells = 0;
    int open = 0;
    int regions = 0;
    int doors = 0;
    int dead_ends = 0;
    int junctions = 0;
    forget_distances();
    EACH_CELL () {
        cells++;
        open += count_open(cell);
        dead_ends += count_open(cell) == 1;
        junctions += count_open(cell) >= 3;
        for (int i = 0; i < cell->side_count; i++)
            doors += !cell_at(cell->sides[i].x, cell->sides[i].y) &&
                     has_end(NULL, x, y, cell->sides[i].name);
        if (distance[index_of(cell)] == UNREACHED) {
            regions++;
            flood(cell);
        }
    }
    printf("%d\t%d\t%d\t%d\t%d\t%d\t%d\t", cells, open / 2, regions, open / 2 - cells + regions,
           doors, dead_ends, junctions);
    int steps = fewest_steps();
    if (steps == UNREACHED)
        puts("-");
    else
        printf("%d\n", steps);
}

static void judge_route(FILE *routes)
{
    static char line[LONGEST_LINE];
    static char moves[LONGEST_LINE];
    insist(fgets(line, sizeof line, routes), "a route is missing");
    if (strcmp(line, "-\n") == 0) {
        insist(fewest_steps() == UNREACHED, "a route was overlooked");
        puts("-\t-\t-\t-");
        return;
    }
    int x = number_at(strtok(line, ","));
    int y = number_at(strtok(NULL, " \n"));
    insist(has_end("start", x, y, NULL), "the route does not begin at the start");
    int steps = 0;
    int turns = 0;
    int decisions = 0;
    int length = 0;
    moves[0] = '\0';
    for (const char *word, *last = NULL; (word = strtok(NULL, ",")); steps++) {
        struct plain_cell *cell = cell_at(x, y);
        x = number_at(word);
        y = number_at(strtok(NULL, " \n"));
        const struct plain_side *side = side_toward(cell, x, y);
        insist(side && side->open, "the route crosses a wall");
        decisions += count_open(cell) - (steps > 0) > 1;
        size_t letters = strcspn(side->name, "123456");
        turns +=
            last && (strcspn(last, "123456") != letters || strncmp(last, side->name, letters) != 0);
        last = side->name;
        length += sprintf(moves + length, steps ? " %s" : "%s", last);
    }
    insist(has_end("goal", x, y, NULL), "the route does not end at a goal");
    insist(steps == fewest_steps(), "the route is not a shortest one");
    printf("%d\t%d\t%d\t%s\n", steps, turns, decisions, moves);
}

/* The determinant of the Laplacian matrix without its first row and column. */
static void count_trees(void)
{
    enum { MOST = 40 };
    double matrix[MOST][MOST] = {0};
    int count = 0;
    EACH_CELL ()
        distance[index_of(cell)] = count++;
    insist(count <= MOST, "too many cells to count trees");
    EACH_CELL () {
        for (int i = 0; i < cell->side_count; i++) {
            const struct plain_cell *next = cell_at(cell->sides[i].x, cell->sides[i].y);
            int row = distance[index_of(cell)];
            matrix[row][row] += next != NULL;
            if (next)
                matrix[row][distance[index_of(next)]]--;
        }
    }
    double trees = 1;
    for (int pivot = 1; pivot < count; pivot++) {
        trees *= matrix[pivot][pivot];
        for (int row = pivot + 1; row < count; row++)
            for (int column = count - 1; column >= pivot; column--)
                matrix[row][column] -=
                    matrix[row][pivot] / matrix[pivot][pivot] * matrix[pivot][column];
    }
    printf("%ld\n", lround(trees));
}

static void print_farthest(void)
{
    int most = 0;
    for (int from = 0; from < maze.width * maze.height; from++) {
        if (!cell_at(from % maze.width, from / maze.width))
            continue;
        forget_distances();
        flood(&maze.cells[from]);
        EACH_CELL ()
            most = distance[index_of(cell)] > most ? distance[index_of(cell)] : most;
    }
    if (most == 0)
        puts("-");
    else
        printf("%d\n", most);
}

static void print_facing(void)
{
    for (const char *name = "NESW"; *name; name++) {
        int count = 0;
        EACH_CELL ()
            for (int i = 0; i < cell->side_count; i++)
                count +=
                    count_open(cell) == 1 && cell->sides[i].open && cell->sides[i].name[0] == *name;
        printf("%c %d\n", *name, count);
    }
}

int main(int argc, char **argv)
{
    const char *job = argc > 1 ? argv[1] : "";
    FILE *routes = argc > 2 ? fopen(argv[2], "r") : NULL;
    while (read_maze()) {
        if (routes)
            judge_route(routes);
        else if (strcmp(job, "trees") == 0)
            count_trees();
        else if (strcmp(job, "farthest") == 0)
            print_farthest();
        else if (strcmp(job, "facing") == 0)
            print_facing();
        else
            print_figures();
    }
    return routes ? fclose(routes) : 0;
}
