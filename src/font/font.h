/* Measures and checks UTF-8 text for printing. A null font means Helvetica. */
#ifndef FONT_FONT_H
#define FONT_FONT_H

#include "truetype.h"

enum weight { PLAIN, BOLD, WEIGHTS };

/*
 * Fails at the first character that the font lacks or that cannot be typeset, and names it. `what`
 * describes the text in the message.
 */
bool font_check(const struct truetype *font, const char *text, const char *what, struct error *err);

/* Returns the width of one character, in thousandths of the font size. */
unsigned font_advance(const struct truetype *font, enum weight weight, uint32_t character);

/* These measure at a font size of 1. Only Helvetica has a bold weight. */
double font_width(const struct truetype *font, enum weight weight, const char *text);
double font_ascent(const struct truetype *font);
double font_descent(const struct truetype *font);

/* Every PDF reader has Helvetica and its bold, in their Windows-1252 encoding. */
extern const char *const helvetica_names[WEIGHTS];

/* Returns the Windows-1252 code of a Unicode character, or 0 if it has none. */
unsigned helvetica_code(uint32_t character);

/* Returns the width of a character, in thousandths of the font size. */
unsigned helvetica_width(enum weight weight, uint32_t character);

#endif
