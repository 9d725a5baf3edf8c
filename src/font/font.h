/* Measures and checks text. The font is the user's, or Helvetica where the pointer is null. */
#ifndef FONT_FONT_H
#define FONT_FONT_H

#include "helvetica.h"
#include "truetype.h"

/* Refuses, by name, the first character that cannot be set. */
bool font_check(const struct truetype *font, const char *text, const char *what, struct error *err);

/* These are at a size of 1. Only Helvetica has a bold. */
double font_width(const struct truetype *font, enum weight weight, const char *text);
double font_ascent(const struct truetype *font);
double font_descent(const struct truetype *font);

#endif
