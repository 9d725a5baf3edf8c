#include "carving.h"

void carving_start(struct carving *carving)
{
    struct side_sets *sets = &carving->sets;
    for (unsigned set = 1; set < 1 << MAX_SIDES; set++) {
        uint8_t members[MAX_SIDES];
        int count = 0;
        for (int side = 0; side < MAX_SIDES; side++)
            if (set >> side & 1)
                members[count++] = (uint8_t)side;
        for (int face = 0; face < DIE_FACES; face++) {
            uint8_t side = sets->picked[face][set] = members[face * count / DIE_FACES];
            if (set < COUNT_OF(sets->steps[face]))
                sets->steps[face][set] = carving->maze->exits[0].step[side];
        }
    }
}

void carving_free(struct carving *carving)
{
    free(carving->list.items);
    free(carving->spare.items);
    free(carving->sides.items);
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
