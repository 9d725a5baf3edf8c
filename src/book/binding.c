/*
 * Finishes a book, once its mazes have been drawn: writes each page with its text, then the list of
 * pages and the other objects that end a PDF.
 */
#include "book.h"

#include "format/base/characters.h"

struct binding {
    struct book *book;
    size_t tree;         /* the number of the PDF object that lists the pages */
    ARRAY(size_t) pages; /* the number of each page's PDF object */
    struct sink text;    /* the line that is being drawn */
};

static uint64_t next_page_number(const struct binding *binding)
{
    return (uint64_t)binding->book->layout->first_page + binding->pages.count;
}

static void put_box(struct sink *out, const char *name, struct point corner, struct point size)
{
    put_format(out, "/%s[", name);
    put_point(out, corner);
    put_point(out, point_add(corner, size, 1));
    put_char(out, ']');
}

/* Starts a page's object. The caller must close its dictionary. */
static void begin_page(struct binding *binding)
{
    struct pdf_file *file = &binding->book->file;
    const struct layout *layout = binding->book->layout;
    size_t number = pdf_begin_new_object(file);
    put_format(file->out, "<</Type/Page/Parent %zu 0 R", binding->tree);
    /* A page cannot inherit these two boxes, as it does its MediaBox. */
    if (layout->bleed > 0) {
        put_box(file->out, "BleedBox", (struct point){0}, sheet_size(layout));
        put_box(file->out, "TrimBox", trim_corner(layout, next_page_number(binding)),
                layout->paper);
    }
    (void)ARRAY_PUSH(binding->pages, number, file->out->err);
}

static void put_blank_page(struct binding *binding)
{
    begin_page(binding);
    put_text(binding->book->file.out, ">>");
    pdf_end_object(&binding->book->file);
}

static void draw_text_block(struct binding *binding, const struct text_block *block)
{
    struct book *book = binding->book;
    for (size_t i = 0; i < block->line_count; i++) {
        struct text_range line = block->lines[i];
        binding->text.bytes.count = 0;
        put_with_page_number(&binding->text, line.first, (size_t)(line.end - line.first),
                             next_page_number(binding));
        if (!binding->text.err->failed)
            pdf_draw_line(&book->file.content, book->layout, &book->resources.fonts, block, i,
                          binding->text.bytes.items);
    }
}

/*
 * Paints the whole sheet, and moves all later drawing past the bleed and the gutter. An odd page is
 * a right-hand page, so its gutter is on its left.
 */
static void begin_sheet(struct sink *out, const struct layout *layout, uint64_t page)
{
    struct layout untrimmed = *layout;
    untrimmed.paper = sheet_size(layout);
    pdf_begin_page(out, &untrimmed, page % 2 ? layout->gutter : 0);
    if (layout->bleed > 0) {
        put_text(out, "1 0 0 1 ");
        put_point(out, trim_corner(layout, page));
        put_text(out, "cm\n");
    }
}

/* Writes a stream that draws all of a page except its mazes, and returns its object number. */
static size_t put_page_text(struct binding *binding, const struct page *page,
                            const struct page_run *run)
{
    struct book *book = binding->book;
    struct sink *content = &book->file.content;
    begin_sheet(content, book->layout, next_page_number(binding));
    draw_text_block(binding, &page->title);
    if (page->title.text)
        pdf_draw_rule(content, book->layout, page->rule);
    for (size_t i = 0; i < page->subtitle_count; i++)
        draw_text_block(binding, &page->subtitles[i]);
    draw_text_block(binding, &page->heading);
    for (size_t place = 0; place < run->count; place++) {
        struct slot slot =
            page_slot(page, place, book_line(book, run->first + place, caption_in(page->part)));
        draw_text_block(binding, &slot.caption);
    }
    draw_text_block(binding, &page->footer);
    return pdf_put_stream(&book->file, "");
}

static void put_page(struct binding *binding, enum part part, const struct page_run *run)
{
    struct book *book = binding->book;
    if (book->layout->single_sided && next_page_number(binding) % 2 == 0)
        put_blank_page(binding);
    struct page page = book_page(book, part, run);
    size_t text_stream = put_page_text(binding, &page, run);
    begin_page(binding);
    put_format(book->file.out, "/Contents[%zu 0 R", text_stream);
    for (size_t i = run->first; i < run->first + run->count; i++)
        put_format(book->file.out, " %zu 0 R", book->entries.items[i].streams[part]);
    put_text(book->file.out, "]>>");
    pdf_end_object(&book->file);
}

static void put_page_tree(struct binding *binding)
{
    struct book *book = binding->book;
    struct sink *out = book->file.out;
    size_t fonts = pdf_put_fonts(&book->resources.fonts, &book->file);
    size_t images = pdf_list_images(&book->file, &book->resources);
    pdf_begin_object(&book->file, binding->tree);
    put_format(out, "<</Type/Pages/Count %zu", binding->pages.count);
    put_box(out, "MediaBox", (struct point){0}, sheet_size(book->layout));
    put_format(out, "/Resources<</Font %zu 0 R", fonts);
    if (images)
        put_format(out, "/XObject %zu 0 R", images);
    put_text(out, ">>/Kids[");
    for (size_t page = 0; page < binding->pages.count; page++)
        put_format(out, "\n%zu 0 R", binding->pages.items[page]);
    put_text(out, "]>>");
    pdf_end_object(&book->file);
}

/* Writes the document's information, and returns its object number. It has the first page's title,
 * in UTF-16. */
static size_t put_info(struct binding *binding)
{
    struct book *book = binding->book;
    struct sink *out = book->file.out;
    const char *title = book->entries.count > 0 ? book_line(book, 0, TITLE) : "";
    binding->text.bytes.count = 0;
    put_with_page_number(&binding->text, title, strlen(title), (uint64_t)book->layout->first_page);
    size_t info = pdf_begin_new_object(&book->file);
    put_text(out, "<</Producer(maze-render)");
    if (*title && !out->err->failed) {
        put_text(out, "/Title<FEFF");
        for (const char *text = binding->text.bytes.items; *text;)
            put_utf16(out, utf8_next(&text));
        put_char(out, '>');
    }
    put_text(out, ">>");
    pdf_end_object(&book->file);
    return info;
}

void finish_book(struct book *book, struct job *job)
{
    struct sink *out = book->file.out;
    struct binding binding = {
        .book = book, .tree = pdf_reserve(&book->file), .text = memory_sink(out->err)};
    for (enum part part = PUZZLES; part < PARTS; part++)
        for (size_t i = 0; i < book->runs[part].count; i++)
            put_page(&binding, part, &book->runs[part].items[i]);
    if ((book->layout->bound || book->layout->single_sided) && binding.pages.count % 2)
        put_blank_page(&binding);
    /* Any pages before the first are the user's own, and will be bound with ours. */
    warn_of_narrow_gutter(book->layout, next_page_number(&binding) - 1, job);
    put_page_tree(&binding);
    size_t catalog = pdf_begin_new_object(&book->file);
    put_format(out, "<</Type/Catalog/Pages %zu 0 R>>", binding.tree);
    pdf_end_object(&book->file);
    pdf_end(&book->file, catalog, put_info(&binding));
    free(binding.pages.items);
    sink_free(&binding.text);
}
