/* Stores images in a PDF. Each is stored once, and any page can then draw it by its name. */
#ifndef PDF_PDF_IMAGES_H
#define PDF_PDF_IMAGES_H

#include "pdf_file.h"
#include "src/codec/color_image.h"

/*
 * Writes an image as it looks on the color `ground`, since print shops refuse transparency. Returns
 * the number of its object.
 */
size_t pdf_put_image(struct pdf_file *file, const struct image *image, struct color ground);

#endif
