/*
 * Orders the walls so that a pen plotter wastes little travel. Walls in a line are merged into
 * "runs". The board is split into blocks, which are visited left to right and then right to left.
 * Within a block, the pen always moves to the nearest end of a run that is not yet drawn.
 */
#include "parts.h"

/* The search takes longer with each run in a block, and inset walls have four times as many. */
enum { TOUR_BLOCK_SIDE = 10, INSET_BLOCK_SIDE = 5, MOST_RUNS = 256 };

/* This is too large for the stack, which is small on the web. */
struct tour {
    struct plotter *plotter;
    struct segment runs[MOST_RUNS + MAX_RUNS_OF_A_CELL];
    struct point ends[2 * (MOST_RUNS + MAX_RUNS_OF_A_CELL)];
    size_t count;
};

static struct segment reversed(struct segment run)
{
    struct segment back = run;
    back.from = run.to;
    back.to = run.from;
    back.controls[0] = run.controls[1];
    back.controls[1] = run.controls[0];
    back.from_turns = run.to_turns;
    back.to_turns = run.from_turns;
    return back;
}

/* Returns the index of the first of the points that are nearest to the pen. */
static size_t nearest_to(struct point pen, const struct point *points, size_t count)
{
    size_t nearest = 0;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        struct point move = point_from(pen, points[i]);
        if (dot(move, move) >= least)
            continue;
        nearest = i;
        least = dot(move, move);
        if (least == 0)
            break;
    }
    return nearest;
}

/* Draws the runs that have been gathered. The search is faster with their ends side by side. */
static void visit_runs(struct tour *tour)
{
    struct point *ends = tour->ends;
    for (size_t i = 0; i < tour->count; i++) {
        ends[2 * i] = tour->runs[i].from;
        ends[2 * i + 1] = tour->runs[i].to;
    }
    while (tour->count > 0) {
        size_t end = nearest_to(tour->plotter->last, ends, 2 * tour->count);
        size_t i = end / 2;
        plot(tour->plotter, end % 2 ? reversed(tour->runs[i]) : tour->runs[i]);
        tour->runs[i] = tour->runs[--tour->count];
        ends[2 * i] = ends[2 * tour->count];
        ends[2 * i + 1] = ends[2 * tour->count + 1];
    }
}

/*
 * Collects a block's runs in row `y`. Rows may differ in length, so a block is a fraction of each.
 */
static void gather_runs(struct tour *tour, int32_t y, int64_t block, int64_t blocks)
{
    const struct scene *scene = tour->plotter->scene;
    int64_t length = board_row(&scene->maze->header.board, y).length;
    int64_t end = length * (block + 1) / blocks;
    for (int64_t x = length * block / blocks; x < end; x++) {
        tour->count += find_runs(scene, (struct spot){(int32_t)x, y}, &tour->runs[tour->count]);
        if (tour->count >= MOST_RUNS)
            visit_runs(tour);
    }
}

void plot_all_walls(struct plotter *plotter)
{
    const struct board *board = &plotter->scene->maze->header.board;
    int32_t height = (int32_t)board->height;
    int32_t side = has_inset_walls(plotter->scene) ? INSET_BLOCK_SIDE : TOUR_BLOCK_SIDE;
    struct tour *tour = allocate(1, sizeof *tour, plotter->canvas->err);
    if (!tour)
        return;
    tour->plotter = plotter;
    plot_with(plotter, wall_pen(plotter->scene));
    bool backward = false;
    for (int32_t top = 0; top < height; top += side, backward = !backward) {
        int32_t blocks = (int32_t)board_row(board, top).length / side + 1;
        for (int32_t block = 0; block < blocks; block++) {
            for (int32_t y = top; y < MIN(top + side, height); y++)
                gather_runs(tour, y, backward ? blocks - 1 - block : block, blocks);
            visit_runs(tour);
        }
    }
    free(tour);
}
