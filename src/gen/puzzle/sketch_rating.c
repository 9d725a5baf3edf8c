/*
 * Judges a sketch by a solver who aims at the far end only roughly. At a fork, that solver is the
 * likelier to take a turning the nearer it leads to the far end, compared with the route's own next
 * cell. Each way is equally likely where they are equally near. Nobody enters a decoy that is
 * plainly dead, which is one that ends within PLAIN_DEPTH cells beyond its first, as in
 * maze-stat(1).
 */
#include "sketch.h"

#include "src/maze/geometry.h"

enum { PLAIN_DEPTH = 3 };

static struct spot spot_of(const struct sketch *sketch, uint32_t cell)
{
    return maze_spot(sketch->walk.maze, cell);
}

/* In percent. A turning that is nearer by half a cell or more is always taken. */
static uint8_t chance_of(const struct sketch *sketch, uint32_t turning, uint32_t onward,
                         uint32_t aim)
{
    const struct board *board = &sketch->walk.maze->header.board;
    double lead = straight_distance(board, spot_of(sketch, onward), spot_of(sketch, aim)) -
                  straight_distance(board, spot_of(sketch, turning), spot_of(sketch, aim));
    return (uint8_t)fmin(fmax(floor(50.5 + 100 * lead), 0), 100);
}

void rate_turnings(struct sketch *sketch)
{
    const uint32_t *route = sketch->route.items;
    uint32_t last = route_steps(sketch);
    for (size_t i = 0; i < sketch->turnings.count; i++) {
        struct turning *turning = &sketch->turnings.items[i];
        uint32_t step = turning->junction;
        if (step < last)
            turning->forward = chance_of(sketch, turning->cell, route[step + 1], route[last]);
        if (step > 0)
            turning->backward = chance_of(sketch, turning->cell, route[step - 1], route[0]);
    }
}

/* Works out live_cells and height from the leaves inward, and counts the cells that break rules. */
static void measure_trees(struct sketch *sketch, struct rating *rating)
{
    const uint32_t *grown = sketch->grown.items;
    bool any_cell_can_be_an_end =
        sketch->puzzle->ends_may_be_inside || sketch->walk.maze->header.board.grid->lacks_edge;
    for (size_t i = 0; i < sketch->grown.count; i++)
        sketch->cells[grown[i]].live_cells = sketch->cells[grown[i]].height = 0;
    for (size_t i = sketch->grown.count; i-- > 0;) {
        struct sketch_cell *cell = &sketch->cells[grown[i]];
        struct sketch_cell *parent = &sketch->cells[cell->parent];
        cell->live_cells += cell->height > PLAIN_DEPTH;
        parent->live_cells += cell->live_cells;
        parent->height = (uint8_t)MAX(parent->height, MIN(cell->height, PLAIN_DEPTH) + 1);
        rating->beyond_goal += cell->junction == route_steps(sketch);
        rating->rival_ends += sketch->puzzle->route_is_longest &&
                              (cell->is_at_edge || any_cell_can_be_an_end) &&
                              rivals_an_end(sketch, cell->junction, cell->depth);
    }
}

static bool goes_down(const struct sketch *sketch)
{
    const struct board *board = &sketch->walk.maze->header.board;
    int32_t before = 0;
    for (size_t i = 0; board->grid->has_floors && i < sketch->route.count; i++) {
        int32_t floor = spot_of(sketch, sketch->route.items[i]).y / floor_height(board);
        if (floor < before)
            return true;
        before = floor;
    }
    return false;
}

struct rating rate_sketch(struct sketch *sketch)
{
    struct rating rating = {.goes_down = goes_down(sketch)};
    measure_trees(sketch, &rating);
    uint64_t forward = 0;
    uint64_t backward = 0;
    uint32_t last_trap = 0;
    for (size_t i = 0; i < sketch->turnings.count; i++) {
        const struct turning *turning = &sketch->turnings.items[i];
        const struct sketch_cell *first = &sketch->cells[turning->cell];
        if (first->parent != sketch->route.items[turning->junction] || first->live_cells == 0)
            continue;
        forward += (uint64_t)first->live_cells * turning->forward;
        backward += (uint64_t)first->live_cells * turning->backward;
        rating.traps++;
        rating.longest_gap = MAX(rating.longest_gap, turning->junction - last_trap);
        last_trap = turning->junction;
    }
    rating.longest_gap = MAX(rating.longest_gap, route_steps(sketch) - last_trap);
    /* A solver may begin at either end, so a maze is only as hard as its easier direction. */
    rating.wasted = (uint32_t)(MIN(forward, backward) / 100);
    return rating;
}
