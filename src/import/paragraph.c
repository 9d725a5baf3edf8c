#include "paragraph.h"

#include "format/maze.h"
#include "format/text.h"

#include <ctype.h>

/* The tallest maze, at four lines a cell. */
enum { MAX_LINES = 4 * MAX_SIDE_LENGTH + 1 + 2 * MAX_CAPTION_LINES };

/* A spreadsheet saves an empty row as its separators alone. */
static bool is_empty(const char *text)
{
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (glyph_of(character) != GLYPH_BLANK && glyph_of(character) != GLYPH_SEPARATOR)
            return false;
    }
    return true;
}

static bool add_line(struct paragraph *paragraph, struct lines *lines)
{
    size_t start = paragraph->text.count;
    if (paragraph->starts.count == MAX_LINES)
        return LINES_FAIL(lines, "a drawing can have at most %d lines", MAX_LINES);
    if (!ARRAY_PUSH(paragraph->starts, start, lines->err) ||
        !ARRAY_RESERVE(paragraph->text, start + lines->length + 1, lines->err))
        return false;
    memcpy(paragraph->text.items + start, lines->text, lines->length + 1);
    paragraph->text.count += lines->length + 1;
    return true;
}

bool paragraph_read(struct paragraph *paragraph, struct lines *lines)
{
    paragraph->text.count = paragraph->starts.count = 0;
    while (lines_next(lines)) {
        if (paragraph->starts.count == 0)
            paragraph->line_number = lines->number;
        if (!is_empty(lines->text))
            add_line(paragraph, lines);
        else if (paragraph->starts.count > 0)
            break;
    }
    paragraph->first = 0;
    paragraph->end = paragraph->starts.count;
    return paragraph->end > 0 && !lines->err->failed;
}

struct census {
    size_t width, ink, foreign;
    size_t values; /* a 0 or 1 that stands alone, as in a table */
    bool starts_with_letter, has_word;
};

/* A word stands after a space, and has three letters or more that no drawing could be made of. */
static bool is_word(const char *text)
{
    size_t length = 0;
    bool foreign = false;
    for (; isalpha((unsigned char)text[length]); length++)
        foreign |= glyph_of((unsigned char)text[length]) == GLYPH_OTHER;
    return length >= 3 && foreign;
}

static struct census take_census(const char *text)
{
    struct census census = {.starts_with_letter = is_word(text + strspn(text, " \t\""))};
    for (enum glyph before = GLYPH_BLANK; *text; census.width++) {
        census.has_word |= before == GLYPH_BLANK && is_word(text);
        enum glyph glyph = glyph_of(utf8_next(&text));
        census.ink += is_ink(glyph);
        census.foreign += glyph == GLYPH_OTHER;
        census.values += glyph == GLYPH_BIT &&
                         (before == GLYPH_BLANK || before == GLYPH_SEPARATOR) &&
                         !isdigit((unsigned char)*text);
        before = glyph;
    }
    return census;
}

/* A line that is dropped is lost without a word, so a damaged wall must not pass for a caption. */
static bool is_caption(const struct paragraph *paragraph, size_t line, size_t neighbour)
{
    struct census census = take_census(paragraph_line(paragraph, line));
    bool fits_drawing = neighbour >= paragraph->first && neighbour < paragraph->end &&
                        take_census(paragraph_line(paragraph, neighbour)).width == census.width;
    size_t telling_ink = census.starts_with_letter ? census.foreign : 1;
    if (census.values >= 3 || (fits_drawing && census.ink >= telling_ink))
        return false;
    return census.starts_with_letter || census.has_word || 2 * census.foreign > census.ink;
}

static bool is_underline(const char *text)
{
    return text[strspn(text, " -")] == '\0';
}

static bool is_lone_seed(const struct paragraph *paragraph)
{
    uint64_t seed = 0;
    return paragraph->end == 1 && parse_number(paragraph_line(paragraph, 0), &seed);
}

void paragraph_drop_captions(struct paragraph *paragraph)
{
    size_t *first = &paragraph->first;
    size_t *end = &paragraph->end;
    *first += is_lone_seed(paragraph);
    while (*first < MIN(*end, MAX_CAPTION_LINES) &&
           (is_caption(paragraph, *first, *first + 1) ||
            (*first > 0 && is_underline(paragraph_line(paragraph, *first)))))
        ++*first;
    /* If those were the top of something longer, there is no drawing here that they could title. */
    if (*first == MAX_CAPTION_LINES && *first < *end && is_caption(paragraph, *first, *first + 1)) {
        *first = 0;
        return;
    }
    for (int left = MAX_CAPTION_LINES;
         left > 0 && *first < *end && is_caption(paragraph, *end - 1, *end - 2); left--)
        --*end;
}

void paragraph_free(struct paragraph *paragraph)
{
    free(paragraph->text.items);
    free(paragraph->starts.items);
}
