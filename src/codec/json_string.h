/* Reads a string of JSON, as RFC 8259 defines it. */
#ifndef CODEC_JSON_STRING_H
#define CODEC_JSON_STRING_H

#include "format/base/error.h"

/*
 * Replaces a text that is one JSON string by the UTF-8 that it stands for. A NUL or half of a
 * surrogate pair becomes U+FFFD. This fails if the text is anything else.
 */
bool json_string_decode(char *text, struct error *err);

#endif
