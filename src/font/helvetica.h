/* Helvetica and its bold, which every PDF reader has, in their Windows-1252 encoding. */
#ifndef FONT_HELVETICA_H
#define FONT_HELVETICA_H

#include <stdint.h>

enum weight { PLAIN, BOLD, WEIGHTS };

extern const char *const helvetica_names[WEIGHTS];

/* 0 if the fonts lack the character. */
unsigned helvetica_code(uint32_t character);

/* In thousandths of the size. */
unsigned helvetica_width(enum weight weight, uint32_t character);

#endif
