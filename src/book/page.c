/* Arranges a page: the title and other lines at the top, the footer, and the slots for mazes. */
#include "page.h"

#include "format/base/characters.h"

/* In points, on A4. Other paper scales them: see type_scale. */
enum { TITLE_SIZE = 20, HEADING_SIZE = 16, SUBTITLE_SIZE = 13, FOOTER_SIZE = 10, LINE_SPACE = 8 };
enum { SMALLEST_SLOT = 18, SLOT_SPACE = 20 };

/* Text is broken into lines before the pages are counted, so {page} gets room for this many. */
enum { MOST_PAGES_EXPECTED = 99999 };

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

size_t page_capacity(const struct layout *layout, enum part part)
{
    return arrangement_for(layout, part)->count;
}

/*
 * Paper larger than A4 or letter is read from further away, so its type grows in proportion. A
 * small book is held no closer than a large one, so its type shrinks more slowly than its paper.
 */
static double type_scale(struct point paper)
{
    const struct point a4 = PAPER_A4;
    const double letter_width = 8.5 * POINTS_AN_INCH;
    double side = fmin(paper.x, paper.y);
    return side < a4.x ? sqrt(side / a4.x) : fmax(1, side / letter_width);
}

/* The part of a page or of a slot that is still free, while text is placed at its top or bottom. */
struct free_space {
    const struct layout *layout;
    struct frame body;
    double scale; /* the factor for sizes of type and for the spaces round it */
};

static void take_space(struct free_space *space, double height)
{
    space->body.corner.y += height;
    space->body.size.y -= height;
}

/* Returns a text that is broken into lines at the top of the free space. */
static struct text_block text_block_in(const struct free_space *space, const char *text,
                                       enum weight weight, double size)
{
    struct text_block block = {.text = text,
                               .font = space->layout->font,
                               .weight = weight,
                               .size = size * space->scale,
                               .width = space->body.size.x,
                               .largest_page =
                                   (uint64_t)space->layout->first_page + MOST_PAGES_EXPECTED,
                               .corner = space->body.corner};
    text_block_break(&block);
    return block;
}

/* Takes a text, and some space after it, off the top. */
static struct text_block take_top(struct free_space *space, const char *text, enum weight weight,
                                  double size)
{
    struct text_block block = text_block_in(space, text, weight, size);
    take_space(space, text_block_height(&block) + LINE_SPACE * space->scale);
    return block;
}

/* Takes a text off the bottom, and a space above it of `gap` times its size. */
static struct text_block take_bottom(struct free_space *space, const char *text, double size,
                                     double gap)
{
    struct text_block block = text_block_in(space, text, PLAIN, size);
    space->body.size.y -= text_block_height(&block);
    block.corner.y += space->body.size.y;
    space->body.size.y -= gap * block.size;
    return block;
}

static void place_top_lines(struct page *page, struct free_space *space, enum part part,
                            const char *const lines[LINES])
{
    const struct layout *layout = page->layout;
    double line_space = LINE_SPACE * space->scale;
    if (*layout->title) {
        page->title = take_top(space, lines[TITLE], BOLD, TITLE_SIZE);
        page->rule = space->body.corner.y - line_space / 2;
        take_space(space, line_space);
    }
    if (part == ANSWERS && *layout->answers_title)
        page->subtitles[page->subtitle_count++] =
            take_top(space, layout->answers_title, BOLD, SUBTITLE_SIZE);
    for (size_t i = 0; part == PUZZLES && i < layout->header_count; i++)
        if (*layout->headers[i])
            page->subtitles[page->subtitle_count++] =
                take_top(space, lines[FIRST_HEADER + i], PLAIN, SUBTITLE_SIZE);
    if (layout->sections)
        page->heading =
            take_top(space, lines[HEADING], BOLD, part == PUZZLES ? HEADING_SIZE : SUBTITLE_SIZE);
    if (space->body.corner.y > layout->margin)
        take_space(space, line_space);
}

struct page page_of(const struct layout *layout, enum part part, const char *const lines[LINES])
{
    const struct arrangement *arrangement = arrangement_for(layout, part);
    bool upright = layout->paper.x <= layout->paper.y;
    struct point margins = {layout->margin, layout->margin};
    struct free_space space = {
        layout, {margins, point_add(layout->paper, margins, -2)}, type_scale(layout->paper)};
    space.body.size.x -= layout->gutter;
    struct page page = {.layout = layout,
                        .part = part,
                        .columns = upright ? arrangement->across : arrangement->down,
                        .rows = upright ? arrangement->down : arrangement->across,
                        .slot_space = SLOT_SPACE * fmax(1, space.scale),
                        .caption_size = arrangement->caption_size};
    place_top_lines(&page, &space, part, lines);
    if (*layout->footer)
        page.footer = take_bottom(&space, lines[FOOTER], FOOTER_SIZE, 1.2);
    page.body = space.body;
    return page;
}

struct slot page_slot(const struct page *page, size_t place, const char *caption)
{
    const struct layout *layout = page->layout;
    struct point step = {(page->body.size.x + page->slot_space) / page->columns,
                         (page->body.size.y + page->slot_space) / page->rows};
    size_t column = place % page->columns;
    size_t row = place / page->columns;
    struct frame whole = {
        {page->body.corner.x + (double)column * step.x, page->body.corner.y + (double)row * step.y},
        {step.x - page->slot_space, step.y - page->slot_space}};
    struct free_space space = {layout, whole, type_scale(layout->paper)};
    struct slot slot = {0};
    if (!layout->caption || *layout->caption)
        slot.caption = take_bottom(&space, caption, page->caption_size, 0.6);
    slot.frame = space.body;
    return slot;
}

const char *line_name(enum line line, const struct layout *layout)
{
    if (line >= TITLE)
        return line == TITLE ? SETTING("title") : SETTING("header");
    if (line == FOOTER)
        return SETTING("footer");
    return line != HEADING && layout->caption ? SETTING("caption") : "the name";
}

static bool check_length(const struct text_block *block, const char *what, struct error *err)
{
    return !block->too_long || fail(err, "%s is too long to fit on the page, in %d lines of %dpt",
                                    what, MOST_LINES, SMALLEST_TEXT);
}

bool slot_check(const struct page *page, const struct slot *slot, struct error *err)
{
    if (slot->frame.size.x < SMALLEST_SLOT || slot->frame.size.y < SMALLEST_SLOT)
        return fail(err,
                    "no room is left for mazes: give a "
                    "larger " SETTING("paper") ", a smaller " SETTING("margin") " or less text");
    for (size_t i = 0; i < page->subtitle_count; i++)
        check_length(&page->subtitles[i],
                     page->part == ANSWERS ? SETTING("answers-title") : SETTING("header"), err);
    return !err->failed && check_length(&page->title, SETTING("title"), err) &&
           check_length(&slot->caption, line_name(CAPTION, page->layout), err) &&
           check_length(&page->footer, SETTING("footer"), err) &&
           check_length(&page->heading, "the name", err);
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
