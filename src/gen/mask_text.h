/* Reads a mask that is drawn in text, as it looks on a screen. */
#ifndef GEN_MASK_TEXT_H
#define GEN_MASK_TEXT_H

#include "src/codec/bitmap.h"

/*
 * Fills an empty bitmap with 1 for each cell. Fails on text that could look different on different
 * screens, and if reading fails. The caller frees the bitmap in either case.
 */
bool mask_read_text(struct bitmap *mask, struct lines *lines);

#endif
