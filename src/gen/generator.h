/* Makes the batch of mazes that a recipe describes, and offers them one by one as a source. */
#ifndef GEN_GENERATOR_H
#define GEN_GENERATOR_H

#include "recipe.h"

struct generator {
    struct source source; /* callers take the mazes from this */
    const struct recipe *recipe;
    void (*on_maze)(void); /* optional: is called as each maze is begun */
    uint64_t made;
    bool streams;     /* each row is carved only when it is asked for, and no more are kept */
    int32_t y;        /* of the next row */
    struct maze maze; /* the current one; when streaming, only its header is used */

    /*
     * The cells that the algorithm carves. On a grid with tunnels or stairs, it carves one plain
     * floor at a time in `base_maze`, and each is then copied into `maze`.
     */
    struct outline base_outline;
    struct maze base_maze;

    /* The state of each step, which keeps its memory from one maze to the next. */
    struct carving carving;
    struct row_carving row;
    uint8_t *streamed_row;
    struct ends_choice ends;
};

/*
 * Prepares for a recipe whose outline is made, or refuses one that its algorithm cannot carve. The
 * recipe must outlive the generator. The source's header has its board even before the first maze.
 */
bool generator_start(struct generator *generator, const struct recipe *recipe, struct error *err);

/* Safe after a failed start, and on a generator of {0}. */
void generator_free(struct generator *generator);

#endif
