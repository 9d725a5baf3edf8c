/* Arranges a page: the title and other lines at the top, the footer, and the slots for mazes. */
#include "page.h"

#include "format/base/characters.h"

/* In points, on A4. Smaller paper gets smaller type. */
enum { TITLE_SIZE = 20, HEADING_SIZE = 16, SUBTITLE_SIZE = 13, FOOTER_SIZE = 10, LINE_SPACE = 8 };
enum { SMALLEST_TEXT = 3, SMALLEST_SLOT = 18, SLOT_SPACE = 20 };

static const struct arrangement {
    uint32_t count, across, down; /* `across` and `down` are for upright paper */
    uint32_t answers; /* the default count for the answers; 0 if puzzles cannot use this row */
    double caption_size;
} arrangements[] = {
    {1, 1, 1, 4, 13},  {2, 1, 2, 6, 12}, {4, 2, 2, 9, 11},
    {6, 2, 3, 12, 10}, {9, 3, 3, 12, 9}, {12, 3, 4, 0, 9},
};

static const struct arrangement *arrangement_of(uint64_t count)
{
    for (size_t i = 0; i < COUNT_OF(arrangements); i++)
        if (arrangements[i].count == count)
            return &arrangements[i];
    return NULL;
}

static const struct arrangement *arrangement_for(const struct layout *layout, enum part part)
{
    uint32_t count = layout->per_page[part];
    return arrangement_of(count ? count : arrangement_of(layout->per_page[PUZZLES])->answers);
}

/* The part of a page that is still free, while lines are placed from the top down. */
struct free_space {
    const struct truetype *font;
    struct frame body;
    double scale; /* the factor for sizes of type and for the spaces round it */
};

static void take_space(struct free_space *space, double height)
{
    space->body.corner.y += height * space->scale;
    space->body.size.y -= height * space->scale;
}

/* Takes a line of text, and some space after it, off the top of the body. */
static struct label take_line(struct free_space *space, const char *text, enum weight weight,
                              double size)
{
    take_space(space, size * font_ascent(space->font));
    struct label label = {text, weight, size * space->scale, space->body.corner,
                          space->body.size.x};
    take_space(space, size * font_descent(space->font) + LINE_SPACE);
    return label;
}

static void place_top_lines(struct page *page, struct free_space *space,
                            const struct layout *layout, enum part part)
{
    if (*layout->title) {
        page->title = take_line(space, layout->title, BOLD, TITLE_SIZE);
        page->rule = space->body.corner.y - LINE_SPACE * space->scale / 2;
        take_space(space, LINE_SPACE);
    }
    if (part == ANSWERS && *layout->answers_title)
        page->subtitles[page->subtitle_count++] =
            take_line(space, layout->answers_title, BOLD, SUBTITLE_SIZE);
    for (size_t i = 0; part == PUZZLES && i < layout->header_count; i++)
        if (*layout->headers[i])
            page->subtitles[page->subtitle_count++] =
                take_line(space, layout->headers[i], PLAIN, SUBTITLE_SIZE);
    if (layout->sections)
        page->heading =
            take_line(space, NULL, BOLD, part == PUZZLES ? HEADING_SIZE : SUBTITLE_SIZE);
    if (space->body.corner.y > layout->margin)
        take_space(space, LINE_SPACE);
}

/* Takes a line off the bottom of a frame, and a space above it of `gap` times its size. */
static struct label take_last_line(struct frame *frame, const struct truetype *font, double size,
                                   double gap)
{
    frame->size.y -= size * font_descent(font);
    struct label label = {
        NULL, PLAIN, size, {frame->corner.x, frame->corner.y + frame->size.y}, frame->size.x};
    frame->size.y -= size * (font_ascent(font) + gap);
    return label;
}

struct page page_of(const struct layout *layout, enum part part)
{
    const struct point a4 = PAPER_A4;
    const struct arrangement *arrangement = arrangement_for(layout, part);
    bool upright = layout->paper.x <= layout->paper.y;
    struct point margins = {layout->margin, layout->margin};
    struct free_space space = {layout->font,
                               {margins, point_add(layout->paper, margins, -2)},
                               fmin(1, sqrt(fmin(layout->paper.x, layout->paper.y) / a4.x))};
    space.body.size.x -= layout->gutter;
    struct page page = {.columns = upright ? arrangement->across : arrangement->down,
                        .rows = upright ? arrangement->down : arrangement->across};
    place_top_lines(&page, &space, layout, part);
    if (*layout->footer)
        page.footer = take_last_line(&space.body, layout->font, FOOTER_SIZE * space.scale, 1.2);
    page.body = space.body;
    if (!layout->caption || *layout->caption) {
        struct frame below = {0};
        page.caption =
            take_last_line(&below, layout->font, arrangement->caption_size * space.scale, 0.6);
        page.caption_height = -below.size.y;
        page.caption.left.y += page.caption_height;
    }
    return page;
}

struct frame page_slot(const struct page *page, size_t place)
{
    struct point step = {(page->body.size.x + SLOT_SPACE) / page->columns,
                         (page->body.size.y + SLOT_SPACE) / page->rows};
    size_t column = place % page->columns;
    size_t row = place / page->columns;
    return (struct frame){
        {page->body.corner.x + (double)column * step.x, page->body.corner.y + (double)row * step.y},
        {step.x - SLOT_SPACE, step.y - SLOT_SPACE - page->caption_height}};
}

struct label page_caption(const struct page *page, size_t place)
{
    struct frame slot = page_slot(page, place);
    struct label caption = page->caption;
    caption.left = (struct point){slot.corner.x, slot.corner.y + slot.size.y + caption.left.y};
    caption.width = slot.size.x;
    return caption;
}

double label_size(const struct label *label, const struct truetype *font)
{
    double width = font_width(font, label->weight, label->text);
    return width * label->size > label->width ? label->width / width : label->size;
}

bool label_check(const struct label *label, const struct truetype *font, const char *what,
                 struct error *err)
{
    if (!label->text || !*label->text)
        return true;
    return font_check(font, label->text, what, err) &&
           (label_size(label, font) >= fmin(SMALLEST_TEXT, label->size) ||
            fail(err, "%s is too long to fit on the page", what));
}

bool page_check(const struct layout *layout, enum part part, struct error *err)
{
    struct page page = page_of(layout, part);
    struct frame slot = page_slot(&page, 0);
    if (slot.size.x < SMALLEST_SLOT || slot.size.y < SMALLEST_SLOT)
        return fail(err, "no room is left for mazes: give a "
                         "larger " SETTING("paper") " or a smaller " SETTING("margin"));
    for (size_t i = 0; i < page.subtitle_count; i++)
        label_check(&page.subtitles[i], layout->font,
                    part == ANSWERS ? SETTING("answers-title") : SETTING("header"), err);
    return label_check(&page.title, layout->font, SETTING("title"), err) && !err->failed;
}

bool per_page_parse(const char *text, enum part part, uint32_t *per_page, struct error *err)
{
    uint64_t count = 0;
    const struct arrangement *arrangement =
        parse_number(text, &count) ? arrangement_of(count) : NULL;
    if (part == ANSWERS && !arrangement)
        return fail(err, SETTING("answers-per-page") " must be 1, 2, 4, 6, 9 or 12, not '%.40s'",
                    text);
    if (part == PUZZLES && !(arrangement && arrangement->answers))
        return fail(err, SETTING("per-page") " must be 1, 2, 4, 6 or 9, not '%.40s'", text);
    *per_page = (uint32_t)count;
    return true;
}
