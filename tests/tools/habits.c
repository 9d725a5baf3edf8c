/*
 * Solves the perfect square mazes on standard input by six habits, and prints the mean number of
 * cells that each enters. The first line is from the start, and the second from the goal:
 *
 *   toward away straight turning left_hand random
 *
 * A solver tries the ways on from a cell in the order of its habit, and backs out of dead ends.
 * Like the solver of maze-stat(1), it does not enter a passage that plainly ends.
 */
#include "plain_maze.h"

#include <math.h>
#include <stdint.h>

enum habit { TOWARD, AWAY, STRAIGHT, TURNING, LEFT_HAND, AT_RANDOM, HABITS };
enum { SIDES = 4, SOUTHWARD = 2, PLAIN_DEPTH = 3, MOST_IN_SIGHT = 128 };

struct visit {
    int x, y, heading;
};

static double noise(void)
{
    static uint64_t state = 1;
    state = state * 48271 % 2147483647;
    return (double)state / 2147483647 / 1000;
}

/* A solver takes the side with the highest liking first. Noise settles a tie. */
static double liking(enum habit habit, int turn, double distance)
{
    const double likings[HABITS] = {
        -distance, distance, turn == 0, turn != 0, -((turn + 1) % SIDES), 0};
    return likings[habit] + noise();
}

/* Whether a passage leads to the far end, or goes on too far to see its end. */
static bool leads_on(struct visit first, struct visit to)
{
    struct visit layer[MOST_IN_SIGHT] = {first};
    int count = 1;
    int done = 0;
    for (int depth = 0; depth <= PLAIN_DEPTH; depth++) {
        for (int end = count; done < end; done++) {
            struct visit here = layer[done];
            if (here.x == to.x && here.y == to.y)
                return true;
            for (int side = 0; side < SIDES; side++) {
                const struct plain_side *way = &cell_at(here.x, here.y)->sides[side];
                if (way->open && cell_at(way->x, way->y) && side != (here.heading + 2) % SIDES)
                    layer[count++] = (struct visit){way->x, way->y, side};
            }
        }
    }
    return count > done;
}

static int cells_entered(enum habit habit, struct visit from, struct visit to)
{
    static struct visit stack[MOST_CELLS];
    static double likings[MOST_CELLS];
    int count = 1;
    stack[0] = from;
    for (int entered = 1;; entered++) {
        insist(count > 0 && entered < MOST_CELLS, "the maze is not perfect");
        struct visit here = stack[--count];
        if (here.x == to.x && here.y == to.y)
            return entered;
        int first = count;
        for (int side = 0; side < SIDES; side++) {
            const struct plain_side *way = &cell_at(here.x, here.y)->sides[side];
            int turn = (side - here.heading + SIDES) % SIDES;
            if (!way->open || !cell_at(way->x, way->y) || (turn == 2 && entered > 1) ||
                !leads_on((struct visit){way->x, way->y, side}, to))
                continue;
            double liked = liking(habit, turn, hypot(way->x - to.x, way->y - to.y));
            int place = count++;
            for (; place > first && likings[place - 1] > liked; place--) {
                stack[place] = stack[place - 1];
                likings[place] = likings[place - 1];
            }
            stack[place] = (struct visit){way->x, way->y, side};
            likings[place] = liked;
        }
    }
}

int main(void)
{
    int sums[2][HABITS] = {{0}};
    int mazes = 0;
    for (; read_maze(); mazes++) {
        struct visit ends[2] = {{0}};
        EACH_CELL () {
            if (has_end("start", x, y, NULL))
                ends[0] = (struct visit){x, y, SOUTHWARD};
            if (has_end("goal", x, y, NULL))
                ends[1] = (struct visit){x, y, 0};
        }
        for (int end = 0; end < 2; end++)
            for (enum habit habit = TOWARD; habit < HABITS; habit++)
                sums[end][habit] += cells_entered(habit, ends[end], ends[!end]);
    }
    for (int i = 0; i < 2 * HABITS && mazes > 0; i++)
        printf("%d%c", sums[i / HABITS][i % HABITS] / mazes, (i + 1) % HABITS ? ' ' : '\n');
    return 0;
}
