/* Reads a mask from text. A visible character is a cell, and a blank or a dot is a gap. */
#include "mask_text.h"

#include "format/base/characters.h"
#include "format/header.h"
#include "src/codec/appearance.h"

#include <inttypes.h>

struct text_reader {
    struct lines *lines;
    size_t column; /* of the current character, counting invisible ones too */
    /* These two describe all the rows so far, leaving out the blanks at their ends. */
    bool has_ascii;
    struct {
        uint64_t line; /* 0 until there is one */
        size_t column;
    } first_wide_blank;
};

static bool check_character(const struct text_reader *reader, uint32_t character,
                            enum appearance appearance, bool follows_cell)
{
    struct lines *lines = reader->lines;
    size_t column = reader->column;
    if (character == NOT_UTF8)
        return LINES_FAIL(lines, "column %zu is not UTF-8", column);
    if (character == '\t')
        return LINES_FAIL(lines, "a tab has no fixed width: use spaces at column %zu", column);
    if (character == '\033')
        return LINES_FAIL(lines,
                          "column %zu has an escape code that may change what shows, such as a "
                          "background colour: remove it",
                          column);
    if (appearance == APPEARS_UNCERTAIN || (appearance == APPEARS_ON_LAST && !follows_cell))
        return LINES_FAIL(lines,
                          "column %zu has U+%04" PRIX32 ", which has no fixed look: remove it",
                          column, character);
    return true;
}

/* Reads the current line into `pixels`, and sets *length, which leaves out blanks at the end. */
static bool read_mask_row(struct text_reader *reader, uint8_t *pixels, size_t *length)
{
    size_t count = 0;
    size_t wide_blank_column = 0;
    bool has_ascii = false;
    *length = 0;
    reader->column = 0;
    for (const char *text = reader->lines->text; *text;) {
        const char *first = text;
        if (skip_style_code(&text)) {
            reader->column += (size_t)(text - first);
            continue;
        }
        reader->column++;
        uint32_t character = utf8_next(&text);
        enum appearance appearance = appearance_of(character);
        if (!check_character(reader, character, appearance, count > 0 && pixels[count - 1]))
            return false;
        if (appearance == APPEARS_NOWHERE || appearance == APPEARS_ON_LAST)
            continue;
        pixels[count++] = appearance == APPEARS_INKED && character != '.';
        has_ascii |= character <= '~';
        if (appearance == APPEARS_WIDE_BLANK && !wide_blank_column)
            wide_blank_column = reader->column;
        if (appearance != APPEARS_INKED)
            continue;
        *length = count;
        reader->has_ascii |= has_ascii;
        if (wide_blank_column && !reader->first_wide_blank.line) {
            reader->first_wide_blank.line = reader->lines->number;
            reader->first_wide_blank.column = wide_blank_column;
        }
    }
    return true;
}

/* A wide space looks like one gap among wide characters, but like two among narrow ones. */
static bool check_widths(const struct text_reader *reader)
{
    if (!reader->has_ascii || !reader->first_wide_blank.line)
        return true;
    return fail_at(
        reader->lines->err, reader->lines->name, reader->first_wide_blank.line,
        "column %zu has a wide space in a mask with narrow characters: use one width throughout",
        reader->first_wide_blank.column);
}

/* Blank lines above and below the mask are ignored, since editors add and drop them freely. */
bool mask_read_text(struct bitmap *mask, struct lines *lines)
{
    struct text_reader reader = {.lines = lines};
    uint64_t blank_lines = 0;
    while (lines_next(lines)) {
        size_t length = 0;
        uint8_t *pixels = bitmap_begin_row(mask, lines->length, lines->err);
        if (!pixels || !read_mask_row(&reader, pixels, &length) || !check_widths(&reader))
            return false;
        if (length == 0) {
            blank_lines += mask->height > 0;
            continue;
        }
        /* An empty row takes no pixels, so it can still go before the row that was just read. */
        for (; blank_lines > 0; blank_lines--)
            if (!bitmap_end_row(mask, 0, lines, MAX_SIDE_LENGTH))
                return false;
        bitmap_end_row(mask, length, lines, MAX_SIDE_LENGTH);
    }
    return !lines->err->failed && bitmap_square_up(mask, lines->err);
}
