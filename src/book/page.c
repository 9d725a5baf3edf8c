#include "page.h"

#include "format/base/characters.h"

/* In points, on A4. Smaller paper gets smaller type. */
enum { TITLE_SIZE = 20, HEADING_SIZE = 16, SUBTITLE_SIZE = 13, FOOTER_SIZE = 10, LINE_SPACE = 8 };
enum { SMALLEST_TEXT = 3, SMALLEST_SLOT = 18, SLOT_SPACE = 20 };

static const struct arrangement {
    uint32_t count, across, down; /* on upright paper */
    uint32_t answers;             /* the count on a page of the key */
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

/* A page while its lines are laid from the top down. */
struct setter {
    const struct truetype *font;
    struct frame body;
    double scale; /* of type and the spaces round it */
};

static void take_space(struct setter *setter, double height)
{
    setter->body.corner.y += height * setter->scale;
    setter->body.size.y -= height * setter->scale;
}

/* Takes a line of text, and some space after it, off the top of the body. */
static struct label take_line(struct setter *setter, const char *text, enum weight weight,
                              double size)
{
    take_space(setter, size * font_ascent(setter->font));
    struct label label = {text, weight, size * setter->scale, setter->body.corner,
                          setter->body.size.x};
    take_space(setter, size * font_descent(setter->font) + LINE_SPACE);
    return label;
}

static void set_head(struct page *page, struct setter *setter, const struct layout *layout,
                     enum part part)
{
    if (*layout->title) {
        page->title = take_line(setter, layout->title, BOLD, TITLE_SIZE);
        page->rule = setter->body.corner.y - LINE_SPACE * setter->scale / 2;
        take_space(setter, LINE_SPACE);
    }
    if (part == ANSWERS && *layout->answers_title)
        page->subtitles[page->subtitle_count++] =
            take_line(setter, layout->answers_title, BOLD, SUBTITLE_SIZE);
    for (size_t i = 0; part == PUZZLES && i < layout->header_count; i++)
        if (*layout->headers[i])
            page->subtitles[page->subtitle_count++] =
                take_line(setter, layout->headers[i], PLAIN, SUBTITLE_SIZE);
    if (layout->sections)
        page->heading =
            take_line(setter, NULL, BOLD, part == PUZZLES ? HEADING_SIZE : SUBTITLE_SIZE);
    if (setter->body.corner.y > layout->margin)
        take_space(setter, LINE_SPACE);
}

/* Takes a line off the bottom of a frame, with as much space above it as `lead` times its size. */
static struct label take_last_line(struct frame *frame, const struct truetype *font, double size,
                                   double lead)
{
    frame->size.y -= size * font_descent(font);
    struct label label = {
        NULL, PLAIN, size, {frame->corner.x, frame->corner.y + frame->size.y}, frame->size.x};
    frame->size.y -= size * (font_ascent(font) + lead);
    return label;
}

struct page page_of(const struct layout *layout, enum part part)
{
    const struct point a4 = PAPER_A4;
    const struct arrangement *arrangement = arrangement_for(layout, part);
    bool upright = layout->paper.x <= layout->paper.y;
    struct point margins = {layout->margin, layout->margin};
    struct setter setter = {layout->font,
                            {margins, point_add(layout->paper, margins, -2)},
                            fmin(1, sqrt(fmin(layout->paper.x, layout->paper.y) / a4.x))};
    setter.body.size.x -= layout->gutter;
    struct page page = {.columns = upright ? arrangement->across : arrangement->down,
                        .rows = upright ? arrangement->down : arrangement->across};
    set_head(&page, &setter, layout, part);
    if (*layout->footer)
        page.footer = take_last_line(&setter.body, layout->font, FOOTER_SIZE * setter.scale, 1.2);
    page.body = setter.body;
    if (!layout->caption || *layout->caption) {
        struct frame below = {0};
        page.caption =
            take_last_line(&below, layout->font, arrangement->caption_size * setter.scale, 0.6);
        page.caption_height = -below.size.y;
        page.caption.left.y += page.caption_height;
    }
    return page;
}

struct frame page_slot(const struct page *page, size_t place)
{
    struct point pitch = {(page->body.size.x + SLOT_SPACE) / page->columns,
                          (page->body.size.y + SLOT_SPACE) / page->rows};
    size_t column = place % page->columns;
    size_t row = place / page->columns;
    return (struct frame){{page->body.corner.x + (double)column * pitch.x,
                           page->body.corner.y + (double)row * pitch.y},
                          {pitch.x - SLOT_SPACE, pitch.y - SLOT_SPACE - page->caption_height}};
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
        return fail(err, "no room is left for mazes: give a larger " SETTING(
                             "paper") " or a smaller " SETTING("margin"));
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
