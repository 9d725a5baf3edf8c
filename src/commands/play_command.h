/* The game and the animation, which take over the terminal. */
#ifndef COMMANDS_PLAY_COMMAND_H
#define COMMANDS_PLAY_COMMAND_H

#include "src/cli/cli.h"
#include "src/cli/terminal.h"
#include "src/gen/generator.h"
#include "src/play/film.h"
#include "src/play/screen.h"

/* A terminal and the frame on it. Start with {0}, open the terminal, and end with stage_free. */
struct stage {
    struct terminal terminal;
    struct screen screen;
};

void stage_free(struct stage *stage);

/* --fog, whose value goes into an int. */
extern const struct setting play_option_table[];

/* Plays each maze until the player quits. The stage's terminal must be open. */
void play_all(int fog, struct source *source, struct stage *stage, struct cli *cli);

/* A source of mazes that shows the making of each in the terminal, and then passes it on. */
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
