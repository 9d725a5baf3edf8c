/* Chooses a size for a text, and breaks it into lines. */
#include "text_block.h"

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
static double next_width(const struct text_block *block, const char **text)
{
    if (**text != PAGE_PLACEHOLDER)
        return font_advance(block->font, block->weight, utf8_next(text)) / 1000.0;
    ++*text;
    double width = 0;
    for (uint64_t rest = block->largest_page; rest > 0; rest /= 10)
        width += font_advance(block->font, block->weight, '0') / 1000.0;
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
static const char *line_end(const struct text_block *block, const char *first, double width,
                            bool *splits_word)
{
    const char *last_break = NULL;
    const char *text = first;
    for (double used = 0; *text;) {
        const char *character = text;
        if (can_break_before(character, first))
            last_break = character;
        used += next_width(block, &text) * block->size;
        if (used > width) {
            *splits_word |= !last_break;
            return last_break ? last_break : character;
        }
    }
    return text;
}

/* Fills up to `most` lines. Returns true if they hold the whole text, with no word split. */
static bool fill_lines(struct text_block *block, double width, size_t most)
{
    const char *text = block->text;
    bool splits_word = false;
    for (block->line_count = 0; *text && block->line_count < most;) {
        const char *end = line_end(block, text, width, &splits_word);
        block->lines[block->line_count++] = (struct text_range){text, end};
        text = end + strspn(end, " ");
    }
    block->too_long = *text != '\0';
    return !block->too_long && !splits_word;
}

/* Narrows the lines for as long as no more are needed, so that the last is not a lone word. */
static void even_out_lines(struct text_block *block)
{
    struct text_block trial = *block;
    double width = block->width * STEP;
    while (block->line_count > 1 && fill_lines(&trial, width, block->line_count)) {
        *block = trial;
        width *= STEP;
    }
}

void text_block_break(struct text_block *block)
{
    double least_for_one_line = block->size * ONE_LINE_SHRINK;
    while (block->size > SMALLEST_TEXT) {
        size_t most = block->size > least_for_one_line ? 1 : USUAL_LINES;
        if (fill_lines(block, block->width, most))
            break;
        block->size *= STEP;
    }
    if (block->size <= SMALLEST_TEXT) {
        block->size = SMALLEST_TEXT;
        fill_lines(block, block->width, MOST_LINES);
    }
    even_out_lines(block);
}

double text_block_baseline(const struct text_block *block, size_t line)
{
    double ascent = font_ascent(block->font);
    return block->size * (ascent + (double)line * (ascent + font_descent(block->font)));
}

double text_block_height(const struct text_block *block)
{
    return text_block_baseline(block, MAX(block->line_count, 1) - 1) +
           block->size * font_descent(block->font);
}
