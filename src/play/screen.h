/* Holds a frame of characters, and writes the ANSI sequences that update a terminal to show it. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include "format/base/sink.h"

enum tint { PLAIN_TINT, TRAIL_TINT, PLAYER_TINT, GOAL_TINT, SIGN_TINT, TINTS };

struct glyph_on_screen {
    char character; /* printable ASCII */
    uint8_t tint;
};

/* Start with {0} and set `has_color`. Release it with free(glyphs.items). */
struct screen {
    bool has_color;
    int width, height;
    bool is_known;                        /* the terminal still shows the previous frame */
    ARRAY(struct glyph_on_screen) glyphs; /* this frame, followed by the previous one */
};

/* Begins a blank frame. Returns false if memory runs out. */
bool screen_begin(struct screen *screen, int width, int height, struct error *err);

/* Puts ASCII text into the frame, leaving out any part that falls outside it. */
void screen_put(struct screen *screen, int x, int y, const char *text, enum tint tint);

/* Writes the characters that differ from the previous frame. */
void screen_show(struct screen *screen, struct sink *out);

#endif
