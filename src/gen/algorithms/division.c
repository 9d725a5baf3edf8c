/*
 * Recursive division splits a rectangle, called a chamber, with a wall that has one gap. It then
 * does the same to both parts. Here the maze begins with every wall standing, so a division only
 * opens its gap, and a chamber that is one cell thick is opened into a corridor.
 *
 * Random draws: a chamber is cut across its longer side. One draw places the cut, after 1 +
 * below(length - 1) cells. A square chamber is cut into left and right if that draw is odd. A
 * second draw places the gap, at below(breadth). The smaller part is divided first, or the left or
 * upper one if they are equal.
 */
#include "src/gen/algorithm.h"

struct chamber {
    uint8_t *corner;
    uint32_t width, height;
};

/* Returns first ? a : b. A branch on a random cut would make the whole algorithm a sixth slower. */
static inline uint32_t either(bool first, uint32_t a, uint32_t b)
{
    return b ^ ((a ^ b) & (0 - (uint32_t)first));
}

static ALWAYS_INLINE void open_at(struct walk walk, uint8_t *cell, uint8_t wall, uint32_t step)
{
    *cell ^= wall;
    tell_watcher(walk, (cell_id)(cell - walk.cells), (cell_id)(cell - walk.cells) + step);
}

static ALWAYS_INLINE void open_corridor(struct walk walk, struct chamber chamber, uint32_t stride)
{
    bool runs_down = chamber.width == 1;
    uint32_t step = either(runs_down, stride, 1);
    uint8_t wall = (uint8_t)either(runs_down, WALL_DOWN, WALL_NEXT);
    for (uint32_t left = chamber.width * chamber.height - 1; left > 0;
         left--, chamber.corner += step)
        open_at(walk, chamber.corner, wall, step);
}

/* Divides a chamber once. Returns the smaller part, and stores the other in *larger. */
static ALWAYS_INLINE struct chamber divide(struct walk walk, struct chamber whole, uint32_t stride,
                                           struct rng *rng, struct chamber *larger)
{
    uint64_t draw = rng_draw(rng);
    bool upright = whole.width + (draw & 1) > whole.height;
    uint32_t length = MAX(whole.width, whole.height);
    uint32_t breadth = MIN(whole.width, whole.height);
    uint32_t along = either(upright, 1, stride);
    uint32_t cut = 1 + scale_draw(draw, length - 1);
    uint32_t gap = (cut - 1) * along + rng_below(rng, breadth) * either(upright, stride, 1);
    open_at(walk, whole.corner + gap, (uint8_t)either(upright, WALL_NEXT, WALL_DOWN), along);

    uint32_t shorter = MIN(cut, length - cut);
    uint32_t shift = either(shorter == cut, 0, cut * along);
    *larger = (struct chamber){whole.corner + (cut * along - shift),
                               either(upright, length - shorter, breadth),
                               either(upright, breadth, length - shorter)};
    return (struct chamber){whole.corner + shift, either(upright, shorter, breadth),
                            either(upright, breadth, shorter)};
}

static ALWAYS_INLINE bool divide_all(struct walk walk, const struct carving *carving)
{
    const struct board *board = &carving->maze->header.board;
    uint32_t stride = carving->maze->stride;
    struct rng rng = carving->rng;
    /*
     * Going on with the smaller part at least halves the chamber each time that this stack grows. A
     * maze has fewer than 2^30 cells, so 32 entries are enough.
     */
    struct chamber waiting[32] = {{maze_row(carving->maze, 0), board->width, board->height}};
    for (int count = 1; count > 0;) {
        struct chamber chamber = waiting[--count];
        while (MIN(chamber.width, chamber.height) > 1)
            chamber = divide(walk, chamber, stride, &rng, &waiting[count++]);
        open_corridor(walk, chamber, stride);
    }
    return true;
}

bool carve_division(struct carving *carving)
{
    return WALK(carving->maze, divide_all, carving);
}
