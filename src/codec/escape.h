/*
 * Escapes a user's text for each kind of output, so that it is never taken for markup or a command.
 */
#ifndef CODEC_ESCAPE_H
#define CODEC_ESCAPE_H

#include "format/base/sink.h"

enum { ESCAPE_GROWTH = 4 }; /* the most bytes that escape_controls writes for one */

/*
 * Copies text, writing \xNN for each byte of invalid UTF-8 and of any character for which
 * disturbs_text is true. `to` needs ESCAPE_GROWTH bytes for each byte of the text. This returns the
 * end of the copy, and adds no NUL.
 */
char *escape_controls(char *to, const char *text);

/* Writes text as escape_controls copies it. */
void put_for_terminal(struct sink *out, const char *text);

/* Writes a field of a tab-separated table, so that a spreadsheet will not take it for a formula. */
void put_for_table(struct sink *out, const char *text);

/* Each of these needs valid UTF-8. The caller writes the quotation marks round it. */
void put_for_xml(struct sink *out, const char *text);
void put_for_json(struct sink *out, const char *text);
void put_for_graphviz(struct sink *out, const char *text);

/* Whether put_for_xml keeps all of the text. It writes U+FFFD for what XML cannot hold. */
bool xml_can_hold(const char *text);

/* Writes any bytes as text, in the base64 of RFC 4648. */
void put_base64(struct sink *out, const uint8_t *bytes, size_t size);

#endif
