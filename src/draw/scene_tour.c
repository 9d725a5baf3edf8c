/*
 * Orders the walls so that a pen plotter wastes little travel. Walls in a line are merged into
 * "runs". The board is split into blocks, which are visited left to right and then right to left.
 * Within a block, the pen always moves to the nearest end of a run that is not yet drawn.
 */
#include "parts.h"

enum { BLOCK_SIDE = 10, MOST_RUNS = 256 };

struct tour {
    struct plotter *plotter;
    struct segment runs[MOST_RUNS + MAX_RUNS_OF_A_SIDE];
    size_t count;
};

static struct segment reversed(struct segment run)
{
    struct segment back = run;
    back.from = run.to;
    back.to = run.from;
    back.from_turns = run.to_turns;
    back.to_turns = run.from_turns;
    return back;
}

/* Draws the runs that have been gathered. */
static void visit_runs(struct tour *tour)
{
    while (tour->count > 0) {
        size_t nearest = 0;
        double least = INFINITY;
        for (size_t end = 0; end < 2 * tour->count && least > 0; end++) {
            const struct segment *run = &tour->runs[end / 2];
            struct point move = point_from(tour->plotter->last, end % 2 ? run->to : run->from);
            nearest = dot(move, move) < least ? end : nearest;
            least = MIN(least, dot(move, move));
        }
        struct segment *run = &tour->runs[nearest / 2];
        plot(tour->plotter, nearest % 2 ? reversed(*run) : *run);
        *run = tour->runs[--tour->count];
    }
}

/*
 * Collects a block's runs in row `y`. Rows may differ in length, so a block is a fraction of each.
 */
static void gather_runs(struct tour *tour, int32_t y, int64_t block, int64_t blocks)
{
    const struct scene *scene = tour->plotter->scene;
    int64_t length = board_row(&scene->maze->header.board, y).length;
    for (int64_t x = length * block / blocks; x < length * (block + 1) / blocks; x++) {
        struct spot spot = {(int32_t)x, y};
        for (int side = 0; side < scene->geometry->grid->wall_sides; side++) {
            tour->count += find_runs(scene, spot, side, &tour->runs[tour->count]);
            if (tour->count >= MOST_RUNS)
                visit_runs(tour);
        }
    }
}

void plot_all_walls(struct plotter *plotter)
{
    const struct board *board = &plotter->scene->maze->header.board;
    int32_t height = (int32_t)board->height;
    struct tour tour;
    tour.plotter = plotter;
    tour.count = 0;
    plot_with(plotter, wall_pen(plotter->scene));
    bool backward = false;
    for (int32_t top = 0; top < height; top += BLOCK_SIDE, backward = !backward) {
        int32_t blocks = (int32_t)board_row(board, top).length / BLOCK_SIDE + 1;
        for (int32_t block = 0; block < blocks; block++) {
            for (int32_t y = top; y < MIN(top + BLOCK_SIDE, height); y++)
                gather_runs(&tour, y, backward ? blocks - 1 - block : block, blocks);
            visit_runs(&tour);
        }
    }
}
