/*
 * Writes a PDF: its numbered objects and compressed streams, its images, and its text with the
 * fonts that it needs. Every function reports failure through the error of the output sink.
 */
#ifndef PDF_PDF_FILE_H
#define PDF_PDF_FILE_H

#include "src/codec/color_image.h"
#include "src/codec/deflate.h"
#include "src/font/font.h"

struct pdf_file {
    struct sink *out;
    ARRAY(uint64_t) offsets; /* where each object starts; index 0 is object 1 */
    struct sink content;     /* write a stream here, then call pdf_put_stream */

    struct deflater *deflater;
    size_t open_stream;    /* the number of the stream that is partly written, or 0 */
    uint64_t stream_start; /* where its data begins in the file */
};

/* Writes the file's header. Returns false on failure. Call pdf_free() in either case. */
bool pdf_begin(struct pdf_file *pdf, struct sink *out);

/*
 * Returns a number by which objects can refer to one that is not written yet, or 0 on failure. The
 * caller must write that object before pdf_end().
 */
size_t pdf_reserve(struct pdf_file *pdf);

/* These begin an object, with a reserved number or with a new one that is returned, and end it. */
void pdf_begin_object(struct pdf_file *pdf, size_t number);
size_t pdf_begin_new_object(struct pdf_file *pdf);
void pdf_end_object(struct pdf_file *pdf);

/* Writes `content` as an object with more `entries` in its dictionary, and returns its number. */
size_t pdf_put_stream(struct pdf_file *pdf, const char *entries);

/*
 * Writes out `content` if it has grown long, so that a stream of any length takes little memory.
 * The caller must end the stream with pdf_put_stream() before it begins another object.
 */
void pdf_flush_long_content(struct pdf_file *pdf);

/* Ends the file. `catalog` and `info` are the object numbers of those two dictionaries. */
void pdf_end(struct pdf_file *pdf, size_t catalog, size_t info);
void pdf_free(struct pdf_file *pdf);

/*
 * Writes an image as it looks on the color `ground`, since print shops refuse transparency. Returns
 * the number of its object.
 */
size_t pdf_put_image(struct pdf_file *file, const struct image *image, struct color ground);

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
