/* Builds the tables that pick a random side, and holds other code that the algorithms share. */
#include "carving.h"

/* Fills the tables for one set of sides, which is not empty, on a grid of up to FEW_SIDES. */
static void fill_picked(struct side_sets *sets, unsigned set, int faces)
{
    /* The faces are shared out in order, and equally, among the sides in the set. */
    int faces_each = faces / sets->counts[set];
    int face = 0;
    for (int i = 0; i < sets->counts[set]; i++)
        for (int end = face + faces_each; face < end; face++)
            sets->picked[face][set] = sets->members[set][i];
}

/* This runs for every maze that the library makes, so it fills only what the grid will use. */
void carving_start(struct carving *carving)
{
    const struct grid *grid = carving->maze->header.board.grid;
    struct side_sets *sets = &carving->sets;
    for (unsigned set = 1; set < 1U << grid->sides; set++) {
        uint8_t count = 0;
        for (int side = 0; set >> side; side++)
            if (set >> side & 1)
                sets->members[set][count++] = (uint8_t)side;
        sets->counts[set] = count;
        if (grid->sides <= FEW_SIDES)
            fill_picked(sets, set, (int)faces_for(grid->sides));
    }
    if (!grid->is_plain)
        return;
    const cell_id *step = carving->maze->exits[0].step;
    for (int face = 0; face < SQUARE_FACES; face++)
        for (unsigned set = 1; set < 1 << SQUARE_SIDES; set++)
            sets->steps[face][set] = step[sets->picked[face][set]];
}

void carving_free(struct carving *carving)
{
    free(carving->list.items);
    free(carving->spare.items);
    free(carving->sides.items);
    free(carving->rooms.items);
    free(carving->own_ends.items);
}

cell_id random_cell(const struct maze *maze, struct rng *rng)
{
    for (;;) {
        struct spot spot;
        spot.x = (int32_t)rng_below(rng, maze->header.board.width);
        spot.y = (int32_t)rng_below(rng, maze->header.board.height);
        if (maze_at(maze, spot) != NO_CELL)
            return maze_id(maze, spot);
    }
}
