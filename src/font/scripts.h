/* We typeset one glyph after another from left to right. This finds characters that need more. */
#ifndef FONT_SCRIPTS_H
#define FONT_SCRIPTS_H

#include <stdint.h>

/*
 * Returns null if the character can be typeset that way. Otherwise returns a static phrase for a
 * message, such as "Thai, which needs shaping".
 */
const char *why_not_typeset(uint32_t character);

#endif
