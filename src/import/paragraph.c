/*
 * Reads a paragraph and packs its lines. A line is stored as up to four planes, each of which holds
 * two bits of every symbol.
 */
#include "paragraph.h"

#include "format/base/characters.h"
#include "format/grids/grid.h"

#include <string.h>

/* This allows for the tallest maze, at four lines for each cell, and its captions. */
enum { MAX_LINES = 4 * MAX_SIDE_LENGTH + 1 + 2 * MAX_CAPTION_LINES };

enum { NO_SYMBOL = ALPHABET_SIZE, LONGEST_CHARACTER = 4 };

/*
 * Each byte of a plane holds one symbol from each quarter of the line. Unlike packing neighbours
 * together, this lets compilers use vector instructions.
 */
enum { QUARTERS = 4 };

static void alphabet_clear(struct alphabet *alphabet)
{
    memset(alphabet->ascii_symbols, NO_SYMBOL, sizeof alphabet->ascii_symbols);
    alphabet->ascii_symbols[' '] = SPACE_SYMBOL;
    alphabet->characters[SPACE_SYMBOL] = ' ';
    alphabet->count = 1;
}

/* Returns a character's symbol, and adds it to the alphabet if it is new. */
static uint8_t symbol_of(struct alphabet *alphabet, uint32_t character)
{
    if (character == NO_BREAK_SPACE)
        return SPACE_SYMBOL;
    for (size_t symbol = 0; symbol < alphabet->count; symbol++)
        if (alphabet->characters[symbol] == character)
            return (uint8_t)symbol;
    if (alphabet->count >= ALPHABET_SIZE - 1)
        character = REPLACEMENT_CHARACTER;
    alphabet->count = MIN(alphabet->count + 1, ALPHABET_SIZE);
    uint8_t symbol = (uint8_t)(alphabet->count - 1);
    alphabet->characters[symbol] = character;
    if (character < COUNT_OF(alphabet->ascii_symbols))
        alphabet->ascii_symbols[character] = symbol;
    return symbol;
}

/* Converts UTF-8 text to symbols, and returns how many there are. */
static size_t encode(struct alphabet *alphabet, const char *text, const char *end,
                     uint8_t *restrict symbols)
{
    /* Block and box characters take three bytes and come in runs, so we remember the last one. */
    char last[3] = {0};
    uint8_t last_symbol = 0;
    size_t count = 0;
    while (text < end) {
        unsigned char byte = (unsigned char)*text;
        if (byte < 0x80 && alphabet->ascii_symbols[byte] != NO_SYMBOL) {
            symbols[count++] = alphabet->ascii_symbols[byte];
            text++;
        } else if (end - text >= 3 && memcmp(text, last, sizeof last) == 0) {
            symbols[count++] = last_symbol;
            text += sizeof last;
        } else {
            const char *next = text;
            uint8_t symbol = symbols[count++] = symbol_of(alphabet, utf8_next(&next));
            if (next - text == sizeof last) {
                memcpy(last, text, sizeof last);
                last_symbol = symbol;
            }
            text = next;
        }
    }
    return count;
}

/* Returns the length of a quarter of the line, which is also the size of one plane in bytes. */
static size_t quarter_of(const struct stored_line *line)
{
    return (line->length + QUARTERS - 1) / QUARTERS;
}

static uint8_t count_planes(const uint8_t *symbols, size_t length)
{
    uint8_t bits = 0;
    for (size_t i = 0; i < length; i++)
        bits |= symbols[i];
    return (uint8_t)((bits > 0) + (bits >= 1 << 2) + (bits >= 1 << 4) + (bits >= 1 << 6));
}

static void pack(uint8_t *restrict packed, const uint8_t *restrict symbols,
                 const struct stored_line *line)
{
    size_t quarter = quarter_of(line);
    for (unsigned shift = 0; shift < 2U * line->planes; shift += 2, packed += quarter)
        for (size_t i = 0; i < quarter; i++)
            packed[i] =
                (uint8_t)((symbols[i] >> shift & 3) | (symbols[quarter + i] >> shift & 3) << 2 |
                          (symbols[2 * quarter + i] >> shift & 3) << 4 |
                          (symbols[3 * quarter + i] >> shift & 3) << 6);
}

static void unpack(uint8_t *restrict symbols, const uint8_t *restrict packed,
                   const struct stored_line *line)
{
    size_t quarter = quarter_of(line);
    memset(symbols, 0, QUARTERS * quarter);
    for (unsigned shift = 0; shift < 2U * line->planes; shift += 2, packed += quarter)
        for (size_t part = 0; part < QUARTERS; part++)
            for (size_t i = 0; i < quarter; i++)
                symbols[part * quarter + i] |= (uint8_t)((packed[i] >> 2 * part & 3) << shift);
}

/*
 * Describes the line just read. It leaves the symbols in paragraph->symbols, padded with spaces so
 * that all four quarters are full.
 */
static struct stored_line measure_line(struct paragraph *paragraph, const struct lines *lines)
{
    uint8_t *symbols = paragraph->symbols.items;
    const uint32_t *characters = paragraph->alphabet.characters;
    size_t length = encode(&paragraph->alphabet, lines->text, lines->text + lines->length, symbols);
    size_t spaces = lines->spaces_after;
    memset(symbols + length, SPACE_SYMBOL, spaces + QUARTERS);
    for (; length > 0 && symbols[length - 1] == SPACE_SYMBOL; length--)
        spaces++;
    struct stored_line line = {.start = (uint32_t)paragraph->packed.count,
                               .length =
                                   (uint32_t)(length + (paragraph->keeps_spaces ? spaces : 0)),
                               .planes = count_planes(symbols, length)};
    if (paragraph->keeps_spaces)
        return line;
    line.spaces_after = (uint16_t)MIN(spaces, UINT16_MAX);
    while (line.indent < length && is_blank((int)characters[symbols[line.indent]]))
        line.indent++;
    return line;
}

static bool add_line(struct paragraph *paragraph, struct lines *lines)
{
    size_t longest = lines->length + lines->spaces_after + QUARTERS;
    if (paragraph->lines.count == MAX_LINES)
        return LINES_FAIL(lines, "a drawing can have at most %d lines", MAX_LINES);
    if (!ARRAY_RESERVE(paragraph->symbols, longest, lines->err))
        return false;
    struct stored_line line = measure_line(paragraph, lines);
    size_t size = line.planes * quarter_of(&line);
    paragraph->characters += line.length;
    if (paragraph->characters > MAX_CELLS)
        return LINES_FAIL(lines, "a drawing can have at most %d characters", MAX_CELLS);
    if (!ARRAY_RESERVE(paragraph->text, (size_t)line.length * LONGEST_CHARACTER + 1, lines->err) ||
        !ARRAY_RESERVE(paragraph->packed, paragraph->packed.count + size + 1, lines->err))
        return false;
    pack(paragraph->packed.items + line.start, paragraph->symbols.items, &line);
    paragraph->packed.count += size;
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
    paragraph->characters = paragraph->packed.count = paragraph->lines.count = 0;
    alphabet_clear(&paragraph->alphabet);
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

uint8_t *paragraph_symbols(const struct paragraph *paragraph, size_t line)
{
    const struct stored_line *stored = &paragraph->lines.items[line];
    unpack(paragraph->symbols.items, paragraph->packed.items + stored->start, stored);
    return paragraph->symbols.items;
}

const char *paragraph_line(const struct paragraph *paragraph, size_t line)
{
    const uint8_t *symbols = paragraph_symbols(paragraph, line);
    char *text = paragraph->text.items;
    for (size_t i = 0, length = paragraph->lines.items[line].length; i < length; i++) {
        uint32_t character = paragraph->alphabet.characters[symbols[i]];
        if (character < 0x80)
            *text++ = (char)character;
        else
            text = utf8_spell(text, character);
    }
    *text = '\0';
    return paragraph->text.items;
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

/* Whether every line has this length. A count of trailing spaces that is at its limit fits any. */
static bool all_lines_are(const struct paragraph *paragraph, size_t length)
{
    for (size_t i = 0; i < paragraph->lines.count; i++) {
        const struct stored_line *line = &paragraph->lines.items[i];
        if (line->length + line->spaces_after != length && line->spaces_after < UINT16_MAX)
            return false;
    }
    return length > 0;
}

bool paragraph_touches_row_of_spaces(const struct paragraph *paragraph)
{
    return all_lines_are(paragraph, paragraph->spaces_above) ||
           all_lines_are(paragraph, paragraph->spaces_below);
}

void paragraph_free(struct paragraph *paragraph)
{
    free(paragraph->lines.items);
    free(paragraph->packed.items);
    free(paragraph->symbols.items);
    free(paragraph->text.items);
}
