/* Finds the size of a PNG without decoding it. */
#ifndef CODEC_PNG_SIZE_H
#define CODEC_PNG_SIZE_H

#include "format/base/error.h"

/* Reads the size from the header of a file. It fails if the file cannot be read or is not a PNG. */
bool png_size(const char *path, uint32_t *width, uint32_t *height, struct error *err);

#endif
