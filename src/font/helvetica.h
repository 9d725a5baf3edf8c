/* Helvetica and its bold, which every PDF reader has, in their Windows-1252 encoding. */
#ifndef FONT_HELVETICA_H
#define FONT_HELVETICA_H

#include <stdint.h>

enum weight { PLAIN, BOLD, WEIGHTS };

extern const char *const helvetica_names[WEIGHTS];

/* Returns the Windows-1252 code of a Unicode character, or 0 if it has none. */
unsigned helvetica_code(uint32_t character);

/* Returns the width of a character, in thousandths of the font size. */
unsigned helvetica_width(enum weight weight, uint32_t character);

#endif
