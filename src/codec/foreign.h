/*
 * Recognises kinds of file that the toolkit cannot read, such as JPEG and PDF, so that none is
 * mistaken for a maze drawn in text.
 */
#ifndef CODEC_FOREIGN_H
#define CODEC_FOREIGN_H

#include "format/base/lines.h"

/* Fails if the first bytes show such a file, and says how to convert it. It consumes no input. */
bool check_not_foreign(struct lines *lines);

#endif
