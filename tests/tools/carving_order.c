/*
 * carving_order ALGORITHM: prints the passages of a 9 by 7 maze of seed 1, in the order that its
 * watcher is told of them.
 */
#include "src/gen/generator.h"

#include <stdio.h>

static struct generator generator;

static void print_passage(struct watcher *watcher, cell_id from, cell_id to)
{
    (void)watcher;
    struct spot a = maze_spot(&generator.maze, from);
    struct spot b = maze_spot(&generator.maze, to);
    printf("%d,%d %d,%d\n", (int)a.x, (int)a.y, (int)b.x, (int)b.y);
}

int main(int argc, char **argv)
{
    struct error err = {0};
    struct maze_options options = {9, 7, .seed = 1, .algorithm = argv[argc - 1]};
    struct recipe recipe = {.watcher = &(struct watcher){print_passage}};
    bool ok = recipe_settle(&recipe, &options, &err) && recipe_make_outline(&recipe, &err) &&
              generator_start(&generator, &recipe, &err) &&
              generator.source.next_maze(&generator.source);
    generator_free(&generator);
    recipe_free(&recipe);
    return !ok;
}
