/* The table of algorithms, the check of which boards each can carve, and what they share. */
#include "algorithm.h"

#include "src/base/names.h"

#include <inttypes.h>

/* On a narrow strip, a random walk takes time in proportion to the square of its length. */
enum { RANDOM_WALK_LIMIT = 50000 };

enum { LEAST_CONTEST_SIDE = 6 };

static const struct algorithm algorithms[] = {
    {.id = {"backtracker", "long winding corridors"}, .carve = carve_backtracker},
    {.id = {"kruskal", "many short dead ends"}, .carve = carve_kruskal},
    {.id = {"prim", "short branches that fan out from one cell"}, .carve = carve_prim},
    {.id = {"wilson", "every maze equally likely"},
     .carve = carve_wilson,
     .max_side = RANDOM_WALK_LIMIT},
    {.id = {"aldous-broder", "the same, more slowly"},
     .carve = carve_aldous_broder,
     .max_side = RANDOM_WALK_LIMIT},
    {.id = {"eller", "short corridors; streams"},
     .carve_row = carve_eller,
     .needs_rectangle = true},
    {.id = {"hunt-and-kill", "winding, with many long side roads"}, .carve = carve_hunt_and_kill},
    {.id = {"growing-tree", "between backtracker and prim"}, .carve = carve_growing_tree},
    {.id = {"division", "long straight walls"}, .carve = carve_division, .needs_rectangle = true},
    {.id = {"sidewinder", "easy from the top; streams"},
     .carve_row = carve_sidewinder,
     .needs_rectangle = true},
    {.id = {"binary-tree", "a strong diagonal grain; streams"},
     .carve_row = carve_binary_tree,
     .needs_rectangle = true},
    {.id = {"puzzle", "a route and decoys, made for a " SETTING("level")},
     .carve = carve_backtracker,
     .is_puzzle = true},
    {.id = {"obstacles", "scattered tiles of wall; may have no route"},
     .carve = carve_obstacles,
     .needs_rectangle = true,
     .has_density = true,
     .density = 30,
     .may_have_no_route = true,
     .is_imperfect = true,
     .makes_tiles = true},
    {.id = {"percolation", "each wall by chance; may have no route"},
     .carve = carve_percolation,
     .has_density = true,
     .density = 50,
     .may_have_no_route = true,
     .is_imperfect = true},
    {.id = {"dungeon", "open rooms with corridors between"},
     .carve = carve_dungeon,
     .needs_rectangle = true,
     .makes_rooms = true,
     .is_imperfect = true,
     .has_own_ends = true},
    {.id = {"micromouse", "a contest maze, by default 16 by 16"},
     .carve = carve_micromouse,
     .usual_side = 16,
     .needs_rectangle = true,
     .is_imperfect = true,
     .has_own_ends = true,
     .follows_rules = true},
};

const void *algorithm_table(size_t index)
{
    return index < COUNT_OF(algorithms) ? &algorithms[index] : NULL;
}

/* What decides whether an algorithm can carve a board. */
struct board_traits {
    bool is_rectangle;
    uint32_t longer_side;
};

static bool can_carve(const void *row, const void *context)
{
    const struct algorithm *algorithm = row;
    const struct board_traits *board = context;
    return (board->is_rectangle || !algorithm->needs_rectangle) &&
           (algorithm->max_side == 0 || board->longer_side <= algorithm->max_side);
}

bool algorithm_check(const struct algorithm *algorithm, const struct board *board, bool shaped,
                     struct error *err)
{
    struct board_traits traits = {board->grid->is_plain && !shaped,
                                  MAX(board->width, board->height)};
    bool suits_contest = board->width % 2 == 0 && board->height % 2 == 0 &&
                         MIN(board->width, board->height) >= LEAST_CONTEST_SIDE;
    if (can_carve(algorithm, &traits))
        return !algorithm->follows_rules || suits_contest ||
               fail(err, "%s needs an even width and height of %d or more", algorithm->id.name,
                    LEAST_CONTEST_SIDE);
    struct name_list others = names_join(algorithm_table, can_carve, &traits);
    if (algorithm->needs_rectangle)
        return fail(err, "%s needs a full rectangle of square cells: choose from %s",
                    algorithm->id.name, others.text);
    return fail(err, "%s is too slow on a side over %" PRIu32 ": choose from %s",
                algorithm->id.name, algorithm->max_side, others.text);
}

void side_sets_fill(struct side_sets *sets, int sides)
{
    for (unsigned set = 0; set < 1U << sides; set++) {
        sets->counts[set] = 0;
        for (int side = 0; side < sides; side++)
            if (set >> side & 1)
                sets->members[set][sets->counts[set]++] = (uint8_t)side;
        for (int face = 0; face < DIE_FACES && set > 0 && set < 1U << SQUARE_SIDES; face++)
            sets->by_face[face][set] = sets->members[set][face * sets->counts[set] / DIE_FACES];
    }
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
