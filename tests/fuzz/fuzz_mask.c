/*
 * The input is a mask or a hidden picture. Its length picks the other options, so that golden files
 * serve as seeds.
 */
#include "exercise.h"

#include "src/gen/recipe.h"

enum { MOST_PIXELS = 2000, ENDS_RULES = 5, ALGORITHMS = 12 };

static const char *const grids[] = {"square", "hex",   "triangle", "octagon",
                                    "weave",  "weave", "square"};

static bool is_small_mask(const uint8_t *data, size_t size)
{
    struct error err = {0};
    struct bitmap mask = {0};
    struct lines lines = {.name = "fuzz",
                          .limit = MAX_LINE,
                          .err = &err,
                          .memory = (const char *)data,
                          .memory_size = size};
    bool is_small =
        size > 0 && mask_read(&mask, &lines, size % 2) && mask.pixels.count <= MOST_PIXELS;
    lines_free(&lines);
    bitmap_free(&mask);
    return is_small;
}

static void require_sound(struct maze *maze)
{
    struct error err = {0};
    struct sink records = memory_sink(&err);
    REQUIRE(maze_check(maze, "perfect", NULL));
    REQUIRE(!same_spot(maze->header.ends.items[0].spot, maze->header.ends.items[1].spot));
    put_record(maze, &records);
    exercise(&records);
    sink_free(&records);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct named *algorithm = algorithm_table(size % ALGORITHMS);
    const struct named *ends = ends_table(size % ENDS_RULES);
    struct maze_options options = {.seed = size,
                                   .algorithm = algorithm->name,
                                   .grid = grids[size % COUNT_OF(grids)],
                                   .ends = ends->name,
                                   .mask_bytes = data,
                                   .mask_size = size,
                                   .bridge = size / 2 % 3 == 1,
                                   .keep_largest = size / 2 % 3 == 2};
    if (strcmp(options.grid, "weave") == 0)
        options.crossings = (int)(size % 50);
    if (size % 2) {
        options.width = (int)(2 + size % 13);
        options.height = (int)(2 + size % 17);
    }
    if (size % 5 == 0)
        options = (struct maze_options){.width = 3 * options.width,
                                        .height = 3 * options.height,
                                        .seed = size,
                                        .reveal_bytes = data,
                                        .reveal_size = size,
                                        .keep_largest = options.keep_largest};
    struct maze *maze = is_small_mask(data, size) ? maze_generate(&options, NULL) : NULL;
    if (maze)
        require_sound(maze);
    maze_free(maze);
    return 0;
}
