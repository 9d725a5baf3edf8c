/*
 * Measures the perfect mazes on standard input as puzzles, and prints a line for each:
 *
 *   steps traps gap beyond rough blind farthest route_turns decoy_turns
 *
 * `gap` is the longest run of steps with no trap, and `beyond` counts the cells behind the goal.
 * `rough` and `blind` are the cells entered by a solver who misjudges distances by a cell or two,
 * and by one who chooses at random; each is the mean of several attempts. `farthest` is how far any
 * cell is from the route, through walls. The last two are the percentage of corridor cells that are
 * bends. `rough` and the bends mean something only on the square grid.
 */
#include "plain_maze.h"

#include <math.h>
#include <stdint.h>

enum { PLAIN_DEPTH = 3, ATTEMPTS = 8 };

static int parent[MOST_CELLS], height[MOST_CELLS], size[MOST_CELLS], order[MOST_CELLS];
static bool on_route[MOST_CELLS];
static int start, goal, count;

/* The cell behind a side, or -1. */
static int behind(int cell, int side)
{
    const struct plain_side *way = &maze.cells[cell].sides[side];
    return cell_at(way->x, way->y) ? way->y * maze.width + way->x : -1;
}

static void hang_from_start(void)
{
    EACH_CELL () {
        int index = y * maze.width + x;
        start = has_end("start", x, y, NULL) ? index : start;
        goal = has_end("goal", x, y, NULL) ? index : goal;
        height[index] = on_route[index] = 0;
        size[index] = 1;
    }
    order[0] = start;
    parent[start] = -1;
    count = 1;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < maze.cells[order[i]].side_count; side++) {
            int next = behind(order[i], side);
            if (maze.cells[order[i]].sides[side].open && next != parent[order[i]]) {
                insist(count < MOST_CELLS, "the maze has a loop");
                parent[next] = order[i];
                order[count++] = next;
            }
        }
    }
    for (int i = count - 1; i > 0; i--) {
        size[parent[order[i]]] += size[order[i]];
        if (height[parent[order[i]]] <= height[order[i]])
            height[parent[order[i]]] = height[order[i]] + 1;
    }
    for (int cell = goal; cell >= 0; cell = parent[cell])
        on_route[cell] = true;
}

static bool is_child(int cell, int side)
{
    return maze.cells[cell].sides[side].open && parent[behind(cell, side)] == cell;
}

static void print_traps(void)
{
    int steps = 0;
    int traps = 0;
    int gap = 0;
    int run = 0;
    for (int cell = parent[goal]; cell >= 0; cell = parent[cell], steps++) {
        gap = ++run > gap ? run : gap;
        for (int side = 0; side < maze.cells[cell].side_count; side++) {
            int next = behind(cell, side);
            if (is_child(cell, side) && !on_route[next] && height[next] > PLAIN_DEPTH) {
                traps++;
                run = 0;
            }
        }
    }
    printf("%d %d %d %d ", steps, traps, gap, size[goal] - 1);
}

/* In a tree, a solver sees all of each wrong branch that it prefers to the route. */
static int solver_effort(double misjudgement)
{
    static uint64_t state = 1;
    int entered = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        for (int onward = goal, cell = parent[goal]; cell >= 0;
             onward = cell, cell = parent[cell]) {
            double guesses[MOST_SIDES] = {0};
            double route_guess = 0;
            for (int side = 0; side < maze.cells[cell].side_count; side++) {
                const struct plain_side *way = &maze.cells[cell].sides[side];
                int goal_row = goal / maze.width;
                state = state * 48271 % 2147483647;
                guesses[side] = hypot(way->x - goal % maze.width, way->y - goal_row) +
                                misjudgement * (double)state / 2147483647;
                route_guess = behind(cell, side) == onward ? guesses[side] : route_guess;
            }
            for (int side = 0; side < maze.cells[cell].side_count; side++)
                if (is_child(cell, side) && guesses[side] < route_guess)
                    entered += size[behind(cell, side)];
            entered++;
        }
    }
    return entered / ATTEMPTS;
}

static int farthest_from_route(void)
{
    static int distance[MOST_CELLS];
    static int queue[MOST_CELLS];
    int tail = 0;
    for (int i = 0; i < count; i++) {
        distance[order[i]] = on_route[order[i]] ? 0 : -1;
        if (on_route[order[i]])
            queue[tail++] = order[i];
    }
    for (int head = 0; head < tail; head++) {
        for (int side = 0; side < maze.cells[queue[head]].side_count; side++) {
            int next = behind(queue[head], side);
            if (next >= 0 && distance[next] < 0) {
                distance[next] = distance[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    return distance[queue[tail - 1]];
}

static int percent_of_bends(bool route)
{
    int corridors = 0;
    int bends = 0;
    for (int i = 0; i < count; i++) {
        const struct plain_side *sides = maze.cells[order[i]].sides;
        if (on_route[order[i]] == route &&
            sides[0].open + sides[1].open + sides[2].open + sides[3].open == 2) {
            corridors++;
            bends += sides[0].open != sides[2].open;
        }
    }
    return corridors ? 100 * bends / corridors : 0;
}

int main(void)
{
    while (read_maze()) {
        hang_from_start();
        print_traps();
        int rough = solver_effort(4);
        printf("%d %d %d %d %d\n", rough, solver_effort(1e9), farthest_from_route(),
               percent_of_bends(true), percent_of_bends(false));
    }
    return 0;
}
