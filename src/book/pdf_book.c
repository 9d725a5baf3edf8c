/* Adds each maze to a book: finds its page, draws it and its answer, and keeps its text. */
#include "pdf_book.h"

#include "book.h"

#include <inttypes.h>

bool pdf_accepts(const struct source *source, const void *settings)
{
    return words_check(settings, source->header, source->err) || source_locate(source);
}

static struct book *open_book(struct job *job)
{
    const struct layout *layout = job->settings;
    struct book *book = job->state = allocate(1, sizeof *book, job->out->err);
    if (!book)
        return NULL;
    *book = (struct book){.layout = layout,
                          .fonts.font = layout->font,
                          .pages = {page_of(layout, PUZZLES), page_of(layout, ANSWERS)},
                          .words = memory_sink(job->out->err)};
    return pdf_begin(&book->file, job->out) ? book : NULL;
}

static bool begins_section(const struct book *book, const struct header *header)
{
    const struct maze_entry *last = &book->entries.items[book->entries.count - 1];
    const char *name = header_value(header, "name");
    return book->layout->sections &&
           strcmp(name ? name : "", book->words.bytes.items + last->lines[HEADING]) != 0;
}

/*
 * Returns the run of the page on which the next maze goes, and starts a new page if need be.
 * Returns null if memory runs out.
 */
static struct page_run *run_with_room(struct book *book, enum part part, const struct job *job)
{
    const struct page *page = &book->pages[part];
    size_t count = book->runs[part].count;
    size_t slots = (size_t)page->columns * page->rows;
    bool has_free_slot = count > 0 && book->runs[part].items[count - 1].count < slots;
    if (!has_free_slot || begins_section(book, job->header)) {
        if (!ARRAY_PUSH(book->runs[part], (struct page_run){.first = book->entries.count},
                        job->out->err))
            return NULL;
        count++;
    }
    return &book->runs[part].items[count - 1];
}

static const char *advice_for_more_room(const struct page *page, enum part part, struct fit fit)
{
    if (fit.held_by_cell)
        return "a larger " SETTING("cell");
    if (page->columns * page->rows == 1)
        return "a larger " SETTING("paper");
    return part == ANSWERS ? "a smaller " SETTING("answers-per-page")
                           : "a smaller " SETTING("per-page");
}

/* Draws a maze in a slot, and returns the number of the PDF stream, or 0 on failure. */
static size_t put_maze(struct book *book, enum part part, size_t place, struct job *job)
{
    const struct layout *layout = book->layout;
    const struct page *page = &book->pages[part];
    struct frame slot = page_slot(page, place);
    struct scene scene =
        scene_of(job->maze, &layout->style, job->route && (part == ANSWERS || layout->solves));
    for (enum role role = START; role < DOOR && part == PUZZLES; role++)
        scene.label_widths[role] = font_width(layout->font, BOLD, layout->style.labels[role]);
    struct fit fit = fit_scene(&scene, slot.size);
    /* Only a puzzle must have the cell size that was asked for. Nobody draws in an answer. */
    if (layout->style.cell.in_points && part == PUZZLES && !fit.held_by_cell)
        return fail(job->out->err,
                    "maze %" PRIu64 " does not fit at that " SETTING("cell") ": %s gives more room",
                    job->number, advice_for_more_room(page, part, fit));
    if (scene.line > scene.cell / 2 * (1 + 1e-9))
        return fail(job->out->err,
                    "maze %" PRIu64
                    ": " SETTING("line") " is over half of a cell: %s gives more room",
                    job->number, advice_for_more_room(page, part, fit));
    if (fit.too_fine)
        fail(job->warning,
             "maze %" PRIu64
             " has walls under the %gpt that print shops ask for: %s gives more room",
             job->number, FINEST_LINE, advice_for_more_room(page, part, fit));
    /*
     * On a page with several rows, a maze sits at the bottom of its slot, next to its caption.
     * Otherwise the caption might seem to belong to the maze below.
     */
    struct point spare = point_from(fit.size, slot.size);
    struct point corner = {slot.corner.x + spare.x / 2,
                           slot.corner.y + spare.y / (page->rows > 1 ? 1 : 2)};
    pdf_draw_scene(&book->file.content, layout, &book->fonts, &scene, fit.scale, corner);
    return pdf_put_content(&book->file);
}

/* Stores the maze's lines of text. Call it after drawing, since it erases the route's marks. */
static void keep_words(struct book *book, struct maze_entry *entry, struct job *job)
{
    maze_clear_marks(job->maze);
    survey_begin(&book->survey, job->maze, book->layout->first_maze + job->number - 1,
                 job->out->err);
    for (enum line line = CAPTION; line < LINES; line++) {
        entry->lines[line] = book->words.bytes.count;
        put_phrase(&book->words, phrase_for(line, book->layout, job->header), &book->survey, false);
    }
}

void write_pdf(struct job *job)
{
    struct book *book = job->state ? job->state : open_book(job);
    struct maze_entry entry = {0};
    if (!book)
        return;
    for (enum part part = PUZZLES; part < PARTS; part++) {
        struct page_run *run = book->layout->has_part[part] ? run_with_room(book, part, job) : NULL;
        if (run)
            entry.streams[part] = put_maze(book, part, run->count++, job);
    }
    keep_words(book, &entry, job);
    (void)ARRAY_PUSH(book->entries, entry, job->out->err);
}

void finish_pdf(struct job *job)
{
    struct book *book = job->state;
    if (!job->out->err->failed)
        finish_book(book, job->warning);
    pdf_free(&book->file);
    pdf_fonts_free(&book->fonts);
    survey_free(&book->survey);
    sink_free(&book->words);
    free(book->entries.items);
    for (size_t part = 0; part < PARTS; part++)
        free(book->runs[part].items);
    free(book);
}
