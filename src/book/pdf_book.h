/*
 * The PDF format, which lays mazes out as a book. Its settings are a struct layout. struct
 * file_format in job.h says what each of these functions must do.
 */
#ifndef BOOK_PDF_BOOK_H
#define BOOK_PDF_BOOK_H

#include "src/job/job.h"

bool pdf_accepts(const struct source *source, const void *settings);
void write_pdf(struct job *job);
void finish_pdf(struct job *job);

#endif
