/*
 * Draws the progress line from a signal handler, which may not call printf, so the line is built by
 * hand from its end to its start.
 */
#include "progress.h"

#include "format/base/characters.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { LONGEST_LINE = 128 };

/* A signal handler can reach only what is global. */
static const char *program_name;
static atomic_ulong maze_number;
static bool is_dumb;
static volatile sig_atomic_t seconds, bytes_showing;

static char *prepend(char *line, const char *text)
{
    for (size_t length = strlen(text); length > 0;)
        *--line = text[--length];
    return line;
}

static void draw(int signal_number)
{
    (void)signal_number;
    int saved_errno = errno;
    char room[LONGEST_LINE];
    char *end = room + sizeof room;
    /* The cursor goes back to the margin, so that any other program's output covers the line. */
    char *line = spell_number((uint64_t)++seconds, prepend(end, is_dumb ? " s\r" : " s\033[K\r"));
    line = spell_number(maze_number ? maze_number : 1, prepend(line, ", "));
    line = prepend(prepend(line, ": working on maze "), program_name);
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    if (foreground < 0 || foreground == getpgrp())
        bytes_showing = (sig_atomic_t)write(STDERR_FILENO, line, (size_t)(end - line));
    errno = saved_errno;
}

static void tick_every(time_t interval)
{
    struct timeval period = {.tv_sec = interval};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_interval = period, .it_value = period}, NULL);
}

bool terminal_is_dumb(void)
{
    const char *kind = getenv("TERM");
    return kind && strcmp(kind, "dumb") == 0;
}

void progress_start(const char *program)
{
    if (!isatty(STDERR_FILENO))
        return;
    program_name = program;
    is_dumb = terminal_is_dumb();
    struct sigaction action = {.sa_handler = draw, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGVTALRM, &action, NULL);
    tick_every(1);
}

void progress_next_maze(void)
{
    atomic_fetch_add_explicit(&maze_number, 1, memory_order_relaxed);
}

void progress_erase(void)
{
    if (bytes_showing <= 0)
        return;
    /* A dumb terminal has no code that clears a line, so spaces cover all but the closing \r. */
    char erase[LONGEST_LINE + 2] = "\r\033[K";
    if (is_dumb)
        snprintf(erase, sizeof erase, "\r%*s\r", (int)bytes_showing - 1, "");
    if (write(STDERR_FILENO, erase, strlen(erase)) >= 0)
        bytes_showing = 0;
}

void progress_stop(void)
{
    if (program_name)
        tick_every(0);
    progress_erase();
}
