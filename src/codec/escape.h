/* Writes users' text so that it stays text, wherever it goes. */
#ifndef CODEC_ESCAPE_H
#define CODEC_ESCAPE_H

#include "format/base/sink.h"

enum { ESCAPE_GROWTH = 4 }; /* the most bytes that escape_controls writes for one */

/* Copies text with bad UTF-8, and all that disturbs_text, as \xNN. Returns the end of the copy. */
char *escape_controls(char *to, const char *text);

void put_for_terminal(struct sink *out, const char *text);

/* A field of a tab-separated table that a spreadsheet may open. */
void put_for_table(struct sink *out, const char *text);

/* These three take valid UTF-8, and leave the quotes round it to the caller. */
void put_for_xml(struct sink *out, const char *text);
void put_for_json(struct sink *out, const char *text);
void put_for_graphviz(struct sink *out, const char *text);

/* Whether put_for_xml keeps all of the text. It writes U+FFFD for what XML cannot hold. */
bool xml_can_hold(const char *text);

#endif
