/* The PDF format. Its settings are a struct layout. */
#ifndef BOOK_PDF_BOOK_H
#define BOOK_PDF_BOOK_H

#include "src/job/job.h"

bool pdf_accepts(const struct source *source, const void *settings);
void write_pdf(struct job *job);
void finish_pdf(struct job *job);

#endif
