/* Writes PDF objects and streams, and records their offsets for the cross-reference table. */
#include "pdf_file.h"

#include <inttypes.h>

/* Content of this size is written out before the rest of its stream is known. */
enum { MOST_CONTENT_HELD = 1 << 16 };

bool pdf_begin(struct pdf_file *pdf, struct sink *out)
{
    *pdf = (struct pdf_file){.out = out,
                             .content = memory_sink(out->err),

                             .deflater = deflater_new(out->err)};
    /* The high bytes tell programs that the file is not text. */
    put_text(out, "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n");
    return !out->err->failed;
}

size_t pdf_reserve(struct pdf_file *pdf)
{
    return ARRAY_PUSH(pdf->offsets, 0, pdf->out->err) ? pdf->offsets.count : 0;
}

void pdf_begin_object(struct pdf_file *pdf, size_t number)
{
    if (pdf->out->err->failed)
        return;
    pdf->offsets.items[number - 1] = sink_offset(pdf->out);
    put_format(pdf->out, "%zu 0 obj\n", number);
}

size_t pdf_begin_new_object(struct pdf_file *pdf)
{
    size_t number = pdf_reserve(pdf);
    pdf_begin_object(pdf, number);
    return number;
}

void pdf_end_object(struct pdf_file *pdf)
{
    put_text(pdf->out, "\nendobj\n");
}

/* The length of a stream is not known yet, so it refers to an object that will follow it. */
static void compress_content(struct pdf_file *pdf, const char *entries)
{
    if (pdf->out->err->failed)
        return;
    if (!pdf->open_stream) {
        pdf->open_stream = pdf_begin_new_object(pdf);
        put_format(pdf->out, "<</Length %zu 0 R%s/Filter/FlateDecode>>\nstream\n",
                   pdf->open_stream + 1, entries);
        pdf->stream_start = sink_offset(pdf->out);
        deflate_begin(pdf->deflater, pdf->out);
    }
    deflate_put(pdf->deflater, pdf->content.bytes.items, pdf->content.bytes.count);
    pdf->content.bytes.count = 0;
}

void pdf_flush_long_content(struct pdf_file *pdf)
{
    if (pdf->content.bytes.count >= MOST_CONTENT_HELD)
        compress_content(pdf, "");
}

size_t pdf_put_stream(struct pdf_file *pdf, const char *entries)
{
    compress_content(pdf, entries);
    size_t number = pdf->open_stream;
    pdf->open_stream = 0;
    if (pdf->out->err->failed)
        return 0;
    deflate_end(pdf->deflater);
    uint64_t length = sink_offset(pdf->out) - pdf->stream_start;
    put_text(pdf->out, "\nendstream");
    pdf_end_object(pdf);
    pdf_begin_new_object(pdf);
    put_number(pdf->out, length);
    pdf_end_object(pdf);
    return number;
}

void pdf_end(struct pdf_file *pdf, size_t catalog, size_t info)
{
    struct sink *out = pdf->out;
    uint64_t table = sink_offset(out);
    size_t size = pdf->offsets.count + 1;
    if (table > UINT64_C(9999999999))
        fail(out->err, "the book is past the 10 GB that a PDF can hold");
    if (out->err->failed)
        return;
    put_format(out, "xref\n0 %zu\n0000000000 65535 f \n", size);
    for (size_t i = 0; i < pdf->offsets.count; i++)
        put_format(out, "%010" PRIu64 " 00000 n \n", pdf->offsets.items[i]);
    put_format(
        out, "trailer\n<</Size %zu/Root %zu 0 R/Info %zu 0 R>>\nstartxref\n%" PRIu64 "\n%%%%EOF\n",
        size, catalog, info, table);
}

void pdf_free(struct pdf_file *pdf)
{
    free(pdf->offsets.items);
    sink_free(&pdf->content);

    free(pdf->deflater);
}
