/*
 * Uses the controlling terminal as a full screen with a keyboard, even if stdin and stdout are
 * redirected. The terminal is restored when it is closed, when a signal ends the program, and while
 * the program is suspended.
 */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "format/base/sink.h"

/* What terminal_key returns for special keys. Any other key is returned as its byte. */
enum {
    NO_KEY = 256,
    KEY_UP,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_LEFT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_UNNAMED, /* Escape, or a special key that is not listed here */
    KEYS_ENDED   /* the terminal can no longer be read */
};

struct window {
    int width, height;
};

/* Only one may be open at a time. */
struct terminal {
    struct sink out;
    bool has_color;
    enum { BETWEEN_KEYS, AFTER_ESCAPE, IN_SEQUENCE, IN_FUNCTION_KEY } state;
    int number; /* the parameter of the escape sequence being read, or 0 */
};

/*
 * Opens the terminal, and changes nothing on it yet. It fails if there is none or it is dumb, with
 * a message that begins with `purpose` and goes on "needs a terminal".
 */
bool terminal_open(struct terminal *terminal, const char *purpose, struct error *err);

/* Returns the size in characters, or 80 by 24 if the terminal does not say. */
struct window terminal_window(const struct terminal *terminal);

/* The width of the terminal on any descriptor. It is 0 if that is no terminal, or does not say. */
int terminal_columns(int fd);

/*
 * Switches to the alternate screen, and reads keys one by one without echo. A second call does
 * nothing. A failure is recorded in the error that terminal_open was given.
 */
bool terminal_take(struct terminal *terminal);

/* Undoes terminal_take, if that is in effect. */
void terminal_give_back(struct terminal *terminal);

/* Whether the screen has been cleared since the last call, so that it must be drawn again. */
bool terminal_was_cleared(void);

/* Returns the next key, or NO_KEY if none is complete within the time, which is under a second. */
int terminal_key(struct terminal *terminal, int milliseconds);

/* Restores and closes the terminal. It accepts a terminal of {0}. */
void terminal_close(struct terminal *terminal);

/* Returns the seconds since some fixed moment, on a clock that never goes back. */
double seconds_now(void);

#endif
