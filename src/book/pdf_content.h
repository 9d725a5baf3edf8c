/*
 * Writes the drawing commands of a PDF page into `out`. All positions are in points from the top
 * left of the paper. Failures go to out->err.
 */
#ifndef BOOK_PDF_CONTENT_H
#define BOOK_PDF_CONTENT_H

#include "fit.h"
#include "page.h"
#include "src/pdf/pdf_fonts.h"

/* An image is stored once for each color that it is shown on. */
struct stored_image {
    uint64_t fingerprint;
    bool is_on_floor;
    size_t object;
};

/* What the pages of a book share. */
struct pdf_resources {
    struct pdf_fonts fonts;
    ARRAY(struct stored_image) images;
};

/*
 * Writes a stream that draws a maze with its top left at `corner`, and returns its object number.
 * `scale` converts the scene's units to points.
 */
size_t pdf_put_scene(struct pdf_file *file, const struct layout *layout,
                     struct pdf_resources *resources, struct scene scene, double scale,
                     struct point corner);

/* Writes a dictionary of the stored images, and returns its number, or 0 if there are none. */
size_t pdf_list_images(struct pdf_file *file, const struct pdf_resources *resources);

/*
 * Paints the background, chooses black or white for text so that it shows, and moves all later
 * drawing right by `shift`.
 */
void pdf_begin_page(struct sink *out, const struct layout *layout, double shift);

/* Draws a line of text, centred, and smaller if it would not fit. An empty label draws nothing. */
void pdf_draw_label(struct sink *out, const struct layout *layout, struct pdf_fonts *fonts,
                    const struct label *label);

/* Draws a thin line from margin to margin, `height` below the top of the paper. */
void pdf_draw_rule(struct sink *out, const struct layout *layout, double height);

#endif
