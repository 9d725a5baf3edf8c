/* Sets text in a PDF, and at its end writes as much of the fonts as the text used. */
#ifndef PDF_PDF_FONTS_H
#define PDF_PDF_FONTS_H

#include "pdf_file.h"
#include "src/font/font.h"

/* The caller sets the font and zeroes the rest. Release it with pdf_fonts_free. */
struct pdf_fonts {
    const struct truetype *font; /* null for Helvetica */
    bool used[WEIGHTS];
    /* With a font of the user's, characters get the codes from 1 on, as they come. */
    uint16_t *codes;
    ARRAY(uint32_t) characters;
};

/* The operators that choose a font and show the text, for use between BT and ET. */
void pdf_put_text(struct pdf_fonts *fonts, struct sink *out, enum weight weight, double size,
                  const char *text);

/* Writes the fonts, and returns the number of the dictionary that lists them. */
size_t pdf_put_fonts(const struct pdf_fonts *fonts, struct pdf_file *file);

void pdf_fonts_free(struct pdf_fonts *fonts);

/* A character as the hexadecimal digits of UTF-16. */
void put_utf16(struct sink *out, uint32_t character);

#endif
