/* The options and the main loop of the game, which maze-play and maze share. */
#ifndef COMMANDS_PLAY_COMMAND_H
#define COMMANDS_PLAY_COMMAND_H

#include "stage.h"

#include "format/source.h"
#include "src/cli/cli.h"

/* The game's settings. A zeroed struct means the defaults. */
struct play_command {
    uint32_t fog;
};

struct option_group play_options(struct play_command *command);

/* Plays each maze until the player quits. The stage's terminal must be open. */
void play_all(const struct play_command *command, struct source *source, struct stage *stage,
              struct cli *cli);

#endif
