/* The options and the main loop of the game, which maze-play and maze share. */
#ifndef COMMANDS_PLAY_COMMAND_H
#define COMMANDS_PLAY_COMMAND_H

#include "stage.h"

#include "format/source.h"
#include "src/cli/cli.h"

/* --fog, whose value goes into an int. */
extern const struct setting play_option_table[];

/* Plays each maze until the player quits. The stage's terminal must be open. */
void play_all(int fog, struct source *source, struct stage *stage, struct cli *cli);

#endif
