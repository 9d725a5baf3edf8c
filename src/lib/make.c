/* The library's calls that make, edit and free mazes. */
#include "results.h"

#include "src/edit/editor.h"
#include "src/gen/generator.h"

_Static_assert(sizeof(struct maze_options) <= 512 && sizeof(struct maze_edits) <= 512,
               "maze(3) promises scripts that 512 zeroed bytes hold either struct");

const char *maze_version(void)
{
    return MAZE_VERSION;
}

void maze_free(struct maze *maze)
{
    if (maze)
        maze_release(maze);
    free(maze);
}

void maze_free_memory(void *memory)
{
    free(memory);
}

/* Returns null on failure, and fills in `error` either way. */
static struct maze *generate(const struct recipe *recipe, struct error *err,
                             struct maze_error *error)
{
    struct generator generator; /* This is large, and generator_start clears it. */
    if (generator_start(&generator, recipe, err))
        generator.source.next_maze(&generator.source);
    struct maze *maze = hand_over(&generator.maze, err, error);
    generator_free(&generator);
    return maze;
}

struct maze *maze_generate(const struct maze_options *options, struct maze_error *error)
{
    static const struct maze_options defaults = {0};
    struct error err;
    error_start(&err);
    struct recipe recipe = {.holds_whole = true};
    struct maze *maze = NULL;
    if (recipe_settle(&recipe, options ? options : &defaults, &err) &&
        recipe_make_outline(&recipe, &err))
        maze = generate(&recipe, &err, error);
    else
        report(&err, NULL, error);
    recipe_free(&recipe);
    return maze;
}

struct maze *maze_edit(const struct maze *maze, const struct maze_edits *edits,
                       struct maze_error *error)
{
    struct error err;
    error_start(&err);
    struct maze copy = {0};
    struct edits settled;
    if (require(maze, "maze", &err) && require(edits, "struct of edits", &err) &&
        edits_settle(&settled, edits, &err))
        edit_maze(&copy, &settled, maze, rng_for_maze(edits->seed, edits->first), &err);
    struct maze *edited = hand_over(&copy, &err, error);
    maze_release(&copy);
    return edited;
}
