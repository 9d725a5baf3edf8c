/*
 * Says how a character or a terminal's escape code looks to a person. Code that reads text as a
 * picture needs this to tell ink from empty space.
 */
#ifndef CODEC_APPEARANCE_H
#define CODEC_APPEARANCE_H

#include <stdbool.h>
#include <stdint.h>

enum appearance {
    APPEARS_INKED,      /* an ordinary character */
    APPEARS_BLANK,      /* a space of some kind */
    APPEARS_WIDE_BLANK, /* a space as wide as an emoji or a Chinese character */
    APPEARS_NOWHERE,    /* it has no ink and no width */
    APPEARS_ON_LAST,    /* it is drawn on the character before it, as an accent is */
    APPEARS_UNCERTAIN   /* its look depends on the program that shows it */
};

enum appearance appearance_of(uint32_t character);

/*
 * Moves *text past one escape code, if that code can neither show a space nor hide a character:
 * one for bold or for the color of the letters, say, but not one for the color behind them.
 */
bool skip_style_code(const char **text);

#endif
