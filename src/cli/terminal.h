/*
 * The controlling terminal as a screen with keys, whatever stdin and stdout are. It is put back as
 * it was on closing, on a signal that ends the program, and for as long as that is suspended.
 */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "format/base/sink.h"

/* Any other key is its byte. */
enum {
    NO_KEY = 256,
    KEY_UP,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_LEFT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_UNNAMED,
    KEYS_ENDED
};

struct window {
    int width, height;
};

/* Only one may be open at a time. */
struct terminal {
    struct sink out;
    bool has_color;
    enum { BETWEEN_KEYS, AFTER_ESCAPE, IN_SEQUENCE, IN_FUNCTION_KEY } state;
    int number; /* within a sequence */
};

/* Whether TERM says that the terminal understands no escape codes. */
bool terminal_is_dumb(void);

/* Changes nothing yet. `purpose` completes "... needs a terminal". */
bool terminal_open(struct terminal *terminal, const char *purpose, struct error *err);

struct window terminal_window(const struct terminal *terminal);

/* The width of the terminal on any descriptor. It is 0 if that is no terminal, or does not say. */
int terminal_columns(int fd);

/* Takes the screen and the keys, and gives them back. Either does nothing if it is so already. */
bool terminal_take(struct terminal *terminal);
void terminal_give_back(struct terminal *terminal);

/* True once after each time that the screen has been taken, and so holds nothing of ours. */
bool terminal_was_cleared(void);

/* Waits so long at most. */
int terminal_key(struct terminal *terminal, int milliseconds);

/* Safe on a terminal of {0}. */
void terminal_close(struct terminal *terminal);

/* From a fixed moment. */
double seconds_now(void);

#endif
