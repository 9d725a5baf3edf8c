#include "captions.h"

#include "format/base/characters.h"

#include <ctype.h>

struct census {
    size_t length, ink, foreign;
    size_t values; /* walls or digits that stand alone, as in a table */
    size_t separators;
    size_t ink_span;      /* the longest stretch from ink to ink with nothing foreign between */
    size_t first_foreign; /* its place, or the length */
    size_t ink_before_foreign;
    bool starts_with_ink, starts_with_word, has_word;
};

/* Three different letters or more, not all of them marks. */
static bool is_word(const struct importer *importer, const uint8_t *symbols, size_t length)
{
    uint32_t letters = 0;
    int different = 0;
    bool foreign = false;
    for (size_t i = 0; i < length; i++) {
        uint32_t character = importer->paragraph.alphabet.characters[symbols[i]];
        if (character >= 0x80 || !isalpha((int)character))
            break;
        uint32_t letter = UINT32_C(1) << (character & 31);
        different += !(letters & letter);
        letters |= letter;
        foreign |= importer->glyphs[symbols[i]] == GLYPH_OTHER;
    }
    return different >= 3 && foreign;
}

static bool parts_values(enum glyph glyph)
{
    return glyph == GLYPH_BLANK || glyph == GLYPH_SEPARATOR;
}

static struct census take_census(const struct importer *importer, size_t line, uint32_t walls)
{
    const uint8_t *symbols = paragraph_symbols(&importer->paragraph, line);
    size_t length = importer->paragraph.lines.items[line].length;
    struct census census = {.length = length, .first_foreign = length};
    size_t first_ink = SIZE_MAX;
    bool begun = false;
    for (size_t x = 0; x < length; x++) {
        enum glyph glyph = importer->glyphs[symbols[x]];
        bool ink = walls & GLYPH_SET(glyph);
        bool stands_first = x == 0 || parts_values(importer->glyphs[symbols[x - 1]]);
        bool word = stands_first && is_word(importer, symbols + x, length - x);
        census.has_word |= word;
        census.starts_with_word |= word && !begun;
        census.starts_with_ink |= ink && !begun;
        begun |= !parts_values(glyph);
        census.separators += glyph == GLYPH_SEPARATOR;
        if (ink) {
            census.ink++;
            census.ink_before_foreign += census.foreign == 0;
            census.values += walls & GLYPH_SET(GLYPH_ONE) && stands_first &&
                             (x + 1 == length || importer->glyphs[symbols[x + 1]] != GLYPH_OTHER);
            first_ink = MIN(first_ink, x);
            census.ink_span = MAX(census.ink_span, x + 1 - first_ink);
        } else if (!is_floor(glyph) && glyph != GLYPH_SEPARATOR) {
            census.first_foreign = census.foreign++ ? census.first_foreign : x;
            first_ink = SIZE_MAX;
        }
    }
    return census;
}

bool is_prose(const struct importer *importer, size_t line)
{
    return take_census(importer, line, 0).has_word;
}

/* Two numbers and nothing else: a size, or a place. */
static bool scan_two_numbers(const char *text, uint64_t numbers[2])
{
    text += strspn(text, " \t");
    if (!scan_number(&text, &numbers[0]))
        return false;
    size_t gap = strspn(text, " \t,xX");
    text += gap;
    return gap > 0 && scan_number(&text, &numbers[1]) && *text == '\0';
}

/* Whether a line is a row like its neighbour, though a word or an unknown symbol is on it. */
static bool is_row_like(struct census line, struct census row, bool is_table)
{
    if (line.length == row.length &&
        (!line.has_word || line.ink >= (line.starts_with_word ? line.foreign : 1)))
        return true;
    if (line.ink_before_foreign > 0 && line.first_foreign >= row.length)
        return true;
    if (is_table)
        return line.ink_span >= row.ink_span ||
               (row.separators > 0 && line.separators == row.separators && !line.has_word);
    return line.ink_span > 1 && 2 * line.ink_span > row.ink_span;
}

/* `neighbour` is the next line inward, which may not exist. */
static bool is_caption(const struct importer *importer, size_t line, size_t neighbour,
                       uint32_t walls)
{
    const struct paragraph *paragraph = &importer->paragraph;
    bool is_table = walls & GLYPH_SET(GLYPH_ONE);
    const char *text = paragraph_line(paragraph, line);
    if (paragraph->lines.count > 1 && (scan_two_numbers(text, (uint64_t[2]){0}) ||
                                       (is_table && strchr("[{(", text[strlen(text) - 1]))))
        return false;
    struct census census = take_census(importer, line, walls);
    /* A row that was cut short still begins as rows do, but so may a seed under digits. */
    bool is_stump = census.starts_with_ink && !census.has_word && paragraph->lines.count > 1 &&
                    (!is_table || census.separators > 0);
    if (census.values >= 3 || is_stump)
        return false;
    if (neighbour >= paragraph->first && neighbour < paragraph->end) {
        struct census row = take_census(importer, neighbour, walls);
        if ((!row.has_word || row.ink > row.foreign) && row.ink + row.foreign > 0 &&
            is_row_like(census, row, is_table) && (row.ink > 0 || !census.has_word))
            return false;
    }
    if (paragraph->lines.count == 1)
        return census.foreign > 0;
    return census.has_word || 2 * census.foreign > census.ink;
}

static bool is_underline(const char *text)
{
    text += strspn(text, " ");
    return text[strspn(text, "-")] == '\0' || text[strspn(text, "=")] == '\0';
}

static bool is_lone_seed(const struct paragraph *paragraph)
{
    uint64_t seed = 0;
    return paragraph->end == 1 && parse_number(paragraph_line(paragraph, 0), &seed);
}

static bool begins_with_caption(const struct importer *importer, uint32_t walls)
{
    const struct paragraph *paragraph = &importer->paragraph;
    size_t first = paragraph->first;
    if (first == paragraph->end)
        return false;
    /* Where dashes are tiles, a line of them may be a row. */
    bool may_underline = first > 0 && glyph_of(&importer->meanings, '-') == GLYPH_DASH &&
                         glyph_of(&importer->meanings, '=') == GLYPH_OTHER;
    return (may_underline && is_underline(paragraph_line(paragraph, first))) ||
           is_caption(importer, first, first + 1, walls);
}

static void take_size(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    uint64_t size[2];
    if (paragraph->first + 1 < paragraph->end &&
        scan_two_numbers(paragraph_line(paragraph, paragraph->first), size) &&
        MIN(size[0], size[1]) >= 2) {
        memcpy(importer->reading.stated_size, size, sizeof size);
        paragraph->first++;
    }
}

void drop_captions(struct importer *importer, uint32_t walls)
{
    struct paragraph *paragraph = &importer->paragraph;
    paragraph->first += is_lone_seed(paragraph);
    for (; begins_with_caption(importer, walls); paragraph->first++) {
        if (paragraph->first == MAX_CAPTION_LINES) {
            paragraph->first = 0;
            return;
        }
    }
    take_size(importer);
    importer->reading.has_caption = paragraph->first > 0;
    for (int left = MAX_CAPTION_LINES; left > 0 && paragraph->first < paragraph->end; left--)
        paragraph->end -= is_caption(importer, paragraph->end - 1, paragraph->end - 2, walls);
}
