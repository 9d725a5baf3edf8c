/* A source of mazes that animates the making of each maze in the terminal, then passes it on. */
#ifndef COMMANDS_ANIMATION_H
#define COMMANDS_ANIMATION_H

#include "stage.h"

#include "src/cli/cli.h"
#include "src/gen/generator.h"
#include "src/play/film.h"

struct animation {
    struct source source; /* callers read the mazes from this */
    struct film film;     /* its watcher must be given to the generator */
    struct generator *generator;
    struct stage *stage;
    struct cli *cli;
    bool solves;
};

/*
 * Returns the source, or null after recording an error if the generator's grid or algorithm cannot
 * be animated. The caller must first set every member except `source`.
 */
struct source *animation_start(struct animation *animation);

#endif
