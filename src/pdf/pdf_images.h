/* Stores images in a PDF. Each is stored once, and any page can then draw it by its name. */
#ifndef PDF_PDF_IMAGES_H
#define PDF_PDF_IMAGES_H

#include "pdf_file.h"
#include "src/codec/color_image.h"

/*
 * Writes an image and its transparency, and returns the number of its object. `paper` is the colour
 * that it will be drawn on.
 */
size_t pdf_put_image(struct pdf_file *file, const struct image *image, struct color paper);

#endif
