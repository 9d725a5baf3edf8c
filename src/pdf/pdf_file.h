/* The container of a PDF: numbered objects, compressed streams, and the table that finds them. */
#ifndef PDF_PDF_FILE_H
#define PDF_PDF_FILE_H

#include "src/codec/deflate.h"

struct pdf_file {
    struct sink *out;
    ARRAY(uint64_t) offsets; /* of object 1 on */
    struct sink content;     /* write a stream here, then call pdf_put_content */
    struct sink packed;
    struct deflater *deflater;
};

/* Whatever it returns, release the file with pdf_free. */
bool pdf_begin(struct pdf_file *pdf, struct sink *out);

/* A number for an object, which others may refer to before it is written. It must be written. */
size_t pdf_reserve(struct pdf_file *pdf);

void pdf_begin_object(struct pdf_file *pdf, size_t number);
size_t pdf_begin_new_object(struct pdf_file *pdf);
void pdf_end_object(struct pdf_file *pdf);

/* Each writes `content` as a new object, empties it, and returns the object's number. */
size_t pdf_put_content(struct pdf_file *pdf);
size_t pdf_put_font_program(struct pdf_file *pdf);

void pdf_end(struct pdf_file *pdf, size_t catalog, size_t info);
void pdf_free(struct pdf_file *pdf);

#endif
