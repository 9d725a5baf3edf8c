/*
 * Writes the structure of a PDF: numbered objects, compressed streams and the cross-reference
 * table. Every function reports failure through the error of the output sink.
 */
#ifndef PDF_PDF_FILE_H
#define PDF_PDF_FILE_H

#include "src/codec/deflate.h"

/* A stream that is written out in parts, because it is too long to hold in memory. */
struct long_stream {
    size_t number;        /* of its object, or 0 if no such stream is open */
    size_t length_number; /* of the object that will give its length */
    uint64_t start;       /* where its data begins in the file */
};

struct pdf_file {
    struct sink *out;
    ARRAY(uint64_t) offsets; /* where each object starts; index 0 is object 1 */
    struct sink content;     /* write a stream here, then call pdf_put_content */
    struct sink packed;
    struct deflater *deflater;
    struct long_stream long_stream;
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

/* Each writes `content` as a new object, empties it, and returns the object's number. */
size_t pdf_put_content(struct pdf_file *pdf);
size_t pdf_put_font_program(struct pdf_file *pdf);

/* Does the same, and adds `entries` to the dictionary of the stream. */
size_t pdf_put_stream(struct pdf_file *pdf, const char *entries);

/*
 * Writes out `content` if it has grown long, so that a stream of any length takes little memory.
 * The caller must end the stream with pdf_put_content() before it begins another object.
 */
void pdf_flush_long_content(struct pdf_file *pdf);

/* Ends the file. `catalog` and `info` are the object numbers of those two dictionaries. */
void pdf_end(struct pdf_file *pdf, size_t catalog, size_t info);
void pdf_free(struct pdf_file *pdf);

#endif
