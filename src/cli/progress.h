/*
 * Shows a line on the terminal during long work, to say that the program is still running. A timer
 * draws it, so no loop in the toolkit has to. The timer counts processor time, so a program that is
 * only waiting for a pipe stays silent.
 */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

/* Whether TERM says that the terminal understands no escape codes. */
bool terminal_is_dumb(void);

/* Starts the timer, if stderr is a terminal. The name must last as long as the program. */
void progress_start(const char *program);

/* Adds one to the number of the maze that the line shows. */
void progress_next_maze(void);

/* Clears the line for a message. It comes back at the next tick. */
void progress_erase(void);

/* Stops the timer, and clears the line. */
void progress_stop(void);

#endif
