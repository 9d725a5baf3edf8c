/* Text is set glyph after glyph from left to right, which is wrong for some characters. */
#ifndef FONT_SCRIPTS_H
#define FONT_SCRIPTS_H

#include <stdint.h>

/*
 * Null for a character that can be set so. Otherwise what it is, as in "Thai, which needs shaping".
 */
const char *obstacle_to_setting(uint32_t character);

#endif
