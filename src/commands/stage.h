/* A stage pairs a terminal with the frame drawn on it. The game and the animation use one. */
#ifndef COMMANDS_STAGE_H
#define COMMANDS_STAGE_H

#include "src/cli/terminal.h"
#include "src/play/screen.h"

/* Start with {0}, open the terminal before drawing, and release it with stage_free(). */
struct stage {
    struct terminal terminal;
    struct screen screen;
};

/* Begins a blank frame of the window's current size. Returns false on failure. */
bool stage_begin(struct stage *stage);

/*
 * Shows the frame and waits for a key. Returns the key, NO_KEY if none came in time, or KEYS_ENDED
 * if the terminal can no longer be used.
 */
int stage_show(struct stage *stage, int milliseconds);

void stage_free(struct stage *stage);

#endif
