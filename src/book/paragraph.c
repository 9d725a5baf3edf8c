/* Chooses a size for a text, and breaks it into lines. */
#include "paragraph.h"

#include "phrase.h"

#include "format/base/characters.h"

/*
 * A text shrinks to this fraction of its size to stay on one line. Below that it may take
 * USUAL_LINES, and at the smallest size MOST_LINES.
 */
#define ONE_LINE_SHRINK 0.8
enum { USUAL_LINES = 3 };

/* Sizes and widths are tried in steps of this factor. */
#define STEP 0.98

/* Returns the width of the character at *text, as a fraction of the size, and moves past it. */
static double next_width(const struct paragraph *paragraph, const char **text)
{
    if (**text != PAGE_PLACEHOLDER)
        return font_advance(paragraph->font, paragraph->weight, utf8_next(text)) / 1000.0;
    ++*text;
    double width = 0;
    for (uint64_t rest = paragraph->largest_page; rest > 0; rest /= 10)
        width += font_advance(paragraph->font, paragraph->weight, '0') / 1000.0;
    return width;
}

/*
 * A line may end at a space, or after a hyphen. Chinese and Japanese have no spaces, so it may also
 * end before any of their kana or ideographs, which keeps their punctuation off a line's start.
 */
static bool can_break_before(const char *text, const char *line_start)
{
    if (text == line_start || text[-1] == ' ')
        return false;
    bool follows_hyphen = text[-1] == '-';
    uint32_t next = utf8_next(&text);
    return next == ' ' || follows_hyphen || (next >= 0x3041 && next <= 0x9fff);
}

/* Returns the end of the longest line that fits. A word that is wider than a line is split. */
static const char *line_end(const struct paragraph *paragraph, const char *first, double width,
                            bool *splits_word)
{
    const char *last_break = NULL;
    const char *text = first;
    for (double used = 0; *text;) {
        const char *character = text;
        if (can_break_before(character, first))
            last_break = character;
        used += next_width(paragraph, &text) * paragraph->size;
        if (used > width) {
            *splits_word |= !last_break;
            return last_break ? last_break : character;
        }
    }
    return text;
}

/* Fills up to `most` lines. Returns true if they hold the whole text, with no word split. */
static bool fill_lines(struct paragraph *paragraph, double width, size_t most)
{
    const char *text = paragraph->text;
    bool splits_word = false;
    for (paragraph->line_count = 0; *text && paragraph->line_count < most;) {
        const char *end = line_end(paragraph, text, width, &splits_word);
        paragraph->lines[paragraph->line_count++] = (struct text_range){text, end};
        text = end + strspn(end, " ");
    }
    paragraph->too_long = *text != '\0';
    return !paragraph->too_long && !splits_word;
}

/* Narrows the lines for as long as no more are needed, so that the last is not a lone word. */
static void even_out_lines(struct paragraph *paragraph)
{
    struct paragraph trial = *paragraph;
    double width = paragraph->width * STEP;
    while (paragraph->line_count > 1 && fill_lines(&trial, width, paragraph->line_count)) {
        *paragraph = trial;
        width *= STEP;
    }
}

void paragraph_break(struct paragraph *paragraph)
{
    double least_for_one_line = paragraph->size * ONE_LINE_SHRINK;
    while (paragraph->size > SMALLEST_TEXT) {
        size_t most = paragraph->size > least_for_one_line ? 1 : USUAL_LINES;
        if (fill_lines(paragraph, paragraph->width, most))
            break;
        paragraph->size *= STEP;
    }
    if (paragraph->size <= SMALLEST_TEXT) {
        paragraph->size = SMALLEST_TEXT;
        fill_lines(paragraph, paragraph->width, MOST_LINES);
    }
    even_out_lines(paragraph);
}

double paragraph_baseline(const struct paragraph *paragraph, size_t line)
{
    double ascent = font_ascent(paragraph->font);
    return paragraph->size * (ascent + (double)line * (ascent + font_descent(paragraph->font)));
}

double paragraph_height(const struct paragraph *paragraph)
{
    return paragraph_baseline(paragraph, MAX(paragraph->line_count, 1) - 1) +
           paragraph->size * font_descent(paragraph->font);
}
