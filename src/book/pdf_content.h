/* Draws into a PDF content stream. Everything takes points from the top left of the paper. */
#ifndef BOOK_PDF_CONTENT_H
#define BOOK_PDF_CONTENT_H

#include "fit.h"
#include "page.h"
#include "src/pdf/pdf_fonts.h"

void pdf_draw_scene(struct sink *out, const struct layout *layout, struct pdf_fonts *fonts,
                    const struct scene *scene, double scale, struct point corner);

/* Paints the paper, chooses an ink for text that shows on it, and moves all that follows right. */
void pdf_begin_page(struct sink *out, const struct layout *layout, double shift);

void pdf_draw_label(struct sink *out, const struct layout *layout, struct pdf_fonts *fonts,
                    const struct label *label);

/* A thin line from margin to margin. */
void pdf_draw_rule(struct sink *out, const struct layout *layout, double height);

#endif
