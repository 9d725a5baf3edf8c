/* Reads a paragraph, and stores each of its characters as a symbol of one byte. */
#include "paragraph.h"

#include "format/base/characters.h"
#include "format/grids/grid.h"

/* This allows for the tallest maze, at four lines for each cell, and its captions. */
enum { MAX_LINES = 4 * MAX_SIDE_LENGTH + 1 + 2 * MAX_CAPTION_LINES };

/* When no symbol is free, a new character is stored as this control, which no drawing uses. */
enum { SUBSTITUTE = 0x1a };

/*
 * Finds the symbol of a character that is not ASCII, or else a free symbol. The search starts at
 * the character's low bits, which differ among all the box characters.
 */
static uint8_t find_symbol(const struct paragraph *paragraph, uint32_t character)
{
    for (uint32_t step = 0; step < SYMBOLS - FIRST_NON_ASCII; step++) {
        uint8_t symbol = (uint8_t)((character + step) | FIRST_NON_ASCII);
        if (paragraph->characters[symbol] == character || paragraph->characters[symbol] == 0)
            return symbol;
    }
    return SUBSTITUTE;
}

uint8_t paragraph_symbol_of(const struct paragraph *paragraph, uint32_t character)
{
    if (character < FIRST_NON_ASCII)
        return (uint8_t)character;
    uint8_t symbol = find_symbol(paragraph, character);
    return paragraph->characters[symbol] == character ? symbol : 0;
}

/* Returns a character's symbol, and gives it one if it is new. */
static uint8_t add_symbol(struct paragraph *paragraph, uint32_t character)
{
    if (character == NO_BREAK_SPACE)
        return ' ';
    uint8_t symbol = find_symbol(paragraph, character);
    paragraph->characters[symbol] = character;
    return symbol;
}

/* Converts a line of UTF-8 to symbols, and returns how many there are. */
static size_t encode(struct paragraph *paragraph, const char *text, size_t size,
                     uint8_t *restrict symbols)
{
    /* Most lines are all ASCII, and copying them is several times as fast as decoding them. */
    uint8_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits |= symbols[i] = (uint8_t)text[i];
    if (bits < FIRST_NON_ASCII)
        return size;
    /* Block and box characters take three bytes and come in runs, so we remember the last one. */
    char last[3] = {0};
    uint8_t last_symbol = 0;
    size_t count = 0;
    for (const char *end = text + size; text < end; count++) {
        if ((uint8_t)*text < FIRST_NON_ASCII) {
            symbols[count] = (uint8_t)*text++;
        } else if (end - text >= 3 && memcmp(text, last, sizeof last) == 0) {
            symbols[count] = last_symbol;
            text += sizeof last;
        } else {
            const char *next = text;
            symbols[count] = add_symbol(paragraph, utf8_next(&next));
            if (next - text == sizeof last) {
                memcpy(last, text, sizeof last);
                last_symbol = symbols[count];
            }
            text = next;
        }
    }
    return count;
}

static bool add_line(struct paragraph *paragraph, struct lines *lines)
{
    size_t start = paragraph->symbols.count;
    if (paragraph->lines.count == MAX_LINES)
        return LINES_FAIL(lines, "a drawing can have at most %d lines", MAX_LINES);
    if (!ARRAY_RESERVE(paragraph->symbols, start + lines->length + lines->spaces_after + 1,
                       lines->err))
        return false;
    uint8_t *symbols = paragraph->symbols.items + start;
    size_t length = encode(paragraph, lines->text, lines->length, symbols);
    memset(symbols + length, ' ', lines->spaces_after);
    struct stored_line line = {(uint32_t)start, .length = (uint32_t)(length + lines->spaces_after)};
    paragraph->symbols.count += line.length + 1;
    if (!paragraph->keeps_spaces) {
        for (; line.length > 0 && symbols[line.length - 1] == ' '; line.length--)
            line.spaces_after++;
        while (line.indent < line.length && is_blank(symbols[line.indent]))
            line.indent++;
    }
    symbols[line.length] = '\0';
    if (paragraph->symbols.count - (paragraph->lines.count + 1) > MAX_CELLS)
        return LINES_FAIL(lines, "a drawing can have at most %d characters", MAX_CELLS);
    return ARRAY_PUSH(paragraph->lines, line, lines->err);
}

/*
 * Whether the line just read counts as blank. A spreadsheet saves an empty row as separators alone,
 * so such a line does. A quoted space is a tile, so a line with one does not.
 */
static bool is_empty(const struct paragraph *paragraph, const struct lines *lines)
{
    if (paragraph->keeps_spaces)
        return lines->length + lines->spaces_after == 0;
    for (const char *text = lines->text; *text;) {
        uint32_t character = utf8_next(&text);
        if (character != NO_BREAK_SPACE &&
            (character >= 0x80 || !strchr(" \t,;\"", (int)character)))
            return false;
    }
    return !strstr(lines->text, "\" \"");
}

bool paragraph_read(struct paragraph *paragraph, struct lines *lines)
{
    paragraph->symbols.count = paragraph->lines.count = 0;
    memset(paragraph->characters, 0, sizeof paragraph->characters);
    paragraph->spaces_above = paragraph->spaces_below;
    paragraph->spaces_below = 0;
    while (lines_next(lines)) {
        if (paragraph->lines.count == 0)
            paragraph->line_number = lines->number;
        size_t only_spaces = lines->length == 0 ? lines->spaces_after : 0;
        if (!is_empty(paragraph, lines)) {
            add_line(paragraph, lines);
        } else if (paragraph->lines.count == 0) {
            paragraph->spaces_above = only_spaces;
        } else {
            paragraph->spaces_below = only_spaces;
            break;
        }
    }
    paragraph->first = 0;
    paragraph->end = paragraph->lines.count;
    return paragraph->end > 0 && !lines->err->failed;
}

void paragraph_keep_spaces(struct paragraph *paragraph)
{
    paragraph->keeps_spaces = true;
    for (size_t i = 0; i < paragraph->lines.count; i++) {
        struct stored_line *line = &paragraph->lines.items[i];
        paragraph->symbols.items[line->start + line->length] = ' ';
        *line = (struct stored_line){line->start, .length = line->length + line->spaces_after};
        paragraph->symbols.items[line->start + line->length] = '\0';
    }
}

struct spelling paragraph_spell(const struct paragraph *paragraph, const char *symbols,
                                size_t count)
{
    struct spelling spelling = {{0}};
    char *end = spelling.text;
    for (size_t i = 0; i < count && end - spelling.text <= MAX_SYMBOL_SIZE; i++) {
        uint8_t symbol = (uint8_t)symbols[i];
        end = utf8_spell(end, symbol < FIRST_NON_ASCII ? symbol : paragraph->characters[symbol]);
    }
    return spelling;
}

size_t paragraph_sample_end(const struct paragraph *paragraph)
{
    enum { LEAST_LINES = 16, LEAST_CHARACTERS = 1 << 18 };
    size_t line = paragraph->first;
    for (size_t characters = 0; line < paragraph->end; line++) {
        if (line >= paragraph->first + LEAST_LINES && characters >= LEAST_CHARACTERS)
            break;
        characters += paragraph->lines.items[line].length;
    }
    return line;
}

bool paragraph_sample_has(const struct paragraph *paragraph, uint32_t character)
{
    uint8_t symbol = paragraph_symbol_of(paragraph, character);
    for (size_t line = paragraph->first, end = paragraph_sample_end(paragraph); line < end; line++)
        if (memchr(paragraph_symbols(paragraph, line), symbol, paragraph->lines.items[line].length))
            return true;
    return false;
}

void paragraph_free(struct paragraph *paragraph)
{
    free(paragraph->lines.items);
    free(paragraph->symbols.items);
}
