/* Adds each maze to a book: finds its page, draws it and its answer, and keeps its text. */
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
                          .resources.fonts.font = layout->font,
                          .words = memory_sink(job->out->err)};
    return pdf_begin(&book->file, job->out) ? book : NULL;
}

static bool begins_section(const struct book *book, size_t entry)
{
    return strcmp(book_line(book, entry, HEADING), book_line(book, entry - 1, HEADING)) != 0;
}

/*
 * Returns the run of the page on which the newest entry goes, and starts a new page if need be.
 * Returns null if memory runs out.
 */
static struct page_run *run_with_room(struct book *book, enum part part, const struct job *job)
{
    size_t entry = book->entries.count - 1;
    size_t count = book->runs[part].count;
    size_t slots = page_capacity(book->layout, part);
    bool has_free_slot = count > 0 && book->runs[part].items[count - 1].count < slots;
    if (!has_free_slot || begins_section(book, entry)) {
        if (!ARRAY_PUSH(book->runs[part], (struct page_run){.first = entry}, job->out->err))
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

/* A gutter or a bleed shows that the book is for a print shop. */
static void warn_of_coarse_pictures(const struct scene *scene, double scale,
                                    const struct layout *layout, struct job *job)
{
    struct image_place places[MAX_IMAGE_PLACES];
    size_t count = layout->bound || layout->bleed > 0 ? scene_image_places(scene, places) : 0;
    for (const struct image_place *place = places; place < places + count; place++) {
        enum role role = place->image == scene->images[START] ? START : GOAL;
        double inches = (place->where.most.x - place->where.least.x) * scale / POINTS_AN_INCH;
        if (place->image->width < DEFAULT_DPI * inches)
            warn_once(job, role == START ? COARSE_START_PICTURE : COARSE_GOAL_PICTURE,
                      "maze %" PRIu64
                      " prints its " SETTING("%s-picture") " at %.0f pixels an inch, "
                                                           "and print shops ask for %d: give one "
                                                           "that is at least %.0f pixels wide",
                      job->number, role_names[role], floor(place->image->width / inches),
                      DEFAULT_DPI, ceil(DEFAULT_DPI * inches));
    }
}

/* Draws a maze in a slot, and returns the number of the PDF stream, or 0 on failure. */
static size_t put_maze(struct book *book, enum part part, const struct page *page,
                       struct frame slot, struct job *job)
{
    const struct layout *layout = book->layout;
    struct scene scene =
        scene_of(job->maze, &layout->style, job->route && (part == ANSWERS || layout->solves));
    if (!scene_smooth(&scene, &book->warp, job->out->err))
        return 0;
    for (enum role role = START; role < DOOR && part == PUZZLES; role++) {
        scene.label_widths[role] = font_width(layout->font, BOLD, layout->style.labels[role]);
        scene.images[role] = layout->style.end_images[role];
    }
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
    if (fit.label_too_long)
        return fail(job->out->err, "maze %" PRIu64 ": a label is too long: %s gives more room",
                    job->number, advice_for_more_room(page, part, fit));
    if (fit.too_fine)
        warn_once(job, THIN_WALLS,
                  "maze %" PRIu64
                  " has walls under the %gpt that print shops ask for: %s gives more room",
                  job->number, FINEST_LINE, advice_for_more_room(page, part, fit));
    warn_of_coarse_pictures(&scene, fit.scale, layout, job);
    /*
     * On a page with several rows, a maze sits at the bottom of its slot, next to its caption.
     * Otherwise the caption might seem to belong to the maze below.
     */
    struct point spare = point_from(fit.size, slot.size);
    struct point corner = {slot.corner.x + spare.x / 2,
                           slot.corner.y + spare.y / (page->rows > 1 ? 1 : 2)};
    return pdf_put_scene(&book->file, layout, &book->resources, scene, fit.scale, corner);
}

/*
 * Adds an entry with the maze's lines of text. They are needed before the maze is drawn, since
 * their length decides how much room it has. Measuring uses the cells' marks, so the route is
 * marked again.
 */
static bool add_entry(struct book *book, struct job *job)
{
    struct maze_entry entry = {0};
    maze_clear_marks(job->maze);
    survey_begin(&book->survey, job->maze, maze_number(book->layout, job), job->out->err);
    for (enum line line = CAPTION; line < LINES; line++) {
        entry.lines[line] = book->words.bytes.count;
        put_phrase(&book->words, phrase_for(line, book->layout, job->header), &book->survey, false);
    }
    if (job->route)
        route_mark(job->route, job->maze);
    else
        maze_clear_marks(job->maze);
    return !job->out->err->failed && ARRAY_PUSH(book->entries, entry, job->out->err);
}

/* Puts the newest entry in the next slot of a part. */
static void place_entry(struct book *book, enum part part, struct job *job)
{
    size_t entry = book->entries.count - 1;
    struct page_run *run = run_with_room(book, part, job);
    if (!run)
        return;
    struct page page = book_page(book, part, run);
    struct slot slot = page_slot(&page, run->count++, book_line(book, entry, caption_in(part)));
    if (slot_check(&page, &slot, job->out->err))
        book->entries.items[entry].streams[part] = put_maze(book, part, &page, slot.frame, job);
    else
        error_locate(job->out->err, job->source->file, job->source->line);
}

void write_pdf(struct job *job)
{
    struct book *book = job->state ? job->state : open_book(job);
    if (!book || !add_entry(book, job))
        return;
    for (enum part part = PUZZLES; part < PARTS && !job->out->err->failed; part++)
        if (book->layout->has_part[part])
            place_entry(book, part, job);
}

void finish_pdf(struct job *job)
{
    struct book *book = job->state;
    if (!job->out->err->failed)
        finish_book(book, job);
    pdf_free(&book->file);
    pdf_fonts_free(&book->resources.fonts);
    free(book->resources.images.items);
    survey_free(&book->survey);
    warp_free(&book->warp);
    sink_free(&book->words);
    free(book->entries.items);
    for (size_t part = 0; part < PARTS; part++)
        free(book->runs[part].items);
    free(book);
}
