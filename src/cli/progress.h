/*
 * One line on a terminal that shows long work is alive. A timer draws it, so that no loop in the
 * toolkit has to. It counts processor time: a program that only waits for a pipe stays silent.
 */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

/* Does nothing unless stderr is a terminal. */
void progress_start(const char *program);

void progress_next_maze(void);

/* Clears the line for a message. It comes back at the next tick. */
void progress_erase(void);

void progress_stop(void);

#endif
