/* Writes text in a PDF, and at the end of the file embeds the glyphs that the text used. */
#ifndef PDF_PDF_FONTS_H
#define PDF_PDF_FONTS_H

#include "pdf_file.h"
#include "src/font/font.h"

/* The caller sets the font and zeroes the rest. Release it with pdf_fonts_free. */
struct pdf_fonts {
    const struct truetype *font; /* null for Helvetica */
    bool used[WEIGHTS];
    /*
     * In an embedded font, characters get codes from 1 up, in order of first use. `codes` maps a
     * character to its code, and `characters` lists them in order of code.
     */
    uint16_t *codes;
    ARRAY(uint32_t) characters;
};

/*
 * Writes the operators that choose a font and show UTF-8 text, for use between BT and ET. Fails
 * through out->err if a character cannot be typeset.
 */
void pdf_put_text(struct pdf_fonts *fonts, struct sink *out, enum weight weight, double size,
                  const char *text);

/* Writes the fonts, and returns the number of the dictionary that lists them. */
size_t pdf_put_fonts(const struct pdf_fonts *fonts, struct pdf_file *file);

void pdf_fonts_free(struct pdf_fonts *fonts);

/* Writes a character as the hexadecimal digits of its UTF-16 form. */
void put_utf16(struct sink *out, uint32_t character);

#endif
