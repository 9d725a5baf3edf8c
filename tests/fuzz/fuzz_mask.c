/* The input's length picks the grid, the algorithm and the ends, so that golden files are seeds. */
#include "exercise.h"

#include "src/analysis/regions.h"
#include "src/gen/generator.h"
#include "src/gen/mask.h"

enum { MOST_PIXELS = 2000, ENDS_RULES = 5, ALGORITHMS = 11 };

static const struct grid *const grids[] = {&grid_square, &grid_hex,   &grid_triangle, &grid_octagon,
                                           &grid_weave,  &grid_weave, &grid_square};

static void require_perfect(const struct maze *maze, struct error *err)
{
    struct regions regions = {0};
    REQUIRE(regions_of_maze(&regions, maze, err));
    REQUIRE(regions_count(&regions) == 1 && regions.loops == 0);
    regions_free(&regions);
}

static void carve(const struct recipe *recipe, struct error *err)
{
    struct generator generator;
    struct maze maze = {0};
    struct sink records = memory_sink(err);
    if (generator_start(&generator, recipe, err)) {
        REQUIRE(generator.source.next_maze(&generator.source) &&
                maze_load(&maze, &generator.source));
        require_perfect(&maze, err);
        REQUIRE(!same_spot(maze.header.ends.items[0].spot, maze.header.ends.items[1].spot));
        put_record(&maze, &records);
        exercise(&records);
    }
    generator_free(&generator);
    maze_release(&maze);
    sink_free(&records);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error err = {0};
    struct bitmap mask = {0};
    struct recipe recipe = {.algorithm = algorithm_table(size % ALGORITHMS),
                            .seed = size,
                            .count = 1,
                            .extras = size % 50,
                            .ends = ends_table(size % ENDS_RULES)};
    struct board board = board_of(grids[size % COUNT_OF(grids)], 2 + size % 13, 2 + size % 17);
    enum pieces_rule rule = size / 2 % (BRIDGE_PIECES + 1);
    if (mask_read(&mask, open_bytes(data, size), "fuzz", &err) &&
        mask.pixels.count <= MOST_PIXELS &&
        (size % 2 ? outline_fitted(&recipe.outline, board, &mask, rule, &err)
                  : outline_from_mask(&recipe.outline, board.grid, &mask, rule, &err)))
        carve(&recipe, &err);
    outline_free(&recipe.outline);
    bitmap_free(&mask);
    return 0;
}
