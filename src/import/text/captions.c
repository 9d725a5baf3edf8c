/*
 * Finds the captions, such as titles and seed lines, round a drawing by comparing each outer line
 * with its neighbour. A caption is dropped without a message, so a doubtful line is kept, and the
 * reader refuses it if it makes no sense.
 *
 * In this file,
 * "ink" is any character that the drawing uses for walls, and a "foreign" character is one that is
 * not ink, floor, a mark or a separator.
 */
#include "drawings.h"

#include "format/base/characters.h"

#include <ctype.h>

/* What one line contains. */
struct line_counts {
    size_t length, ink, foreign;
    size_t values; /* walls or digits that stand alone, as in a table */
    size_t separators;
    size_t ink_span;      /* the longest stretch from ink to ink with nothing foreign between */
    size_t first_foreign; /* the column of the first foreign character, or the length */
    size_t ink_before_foreign;
    bool starts_with_ink, starts_with_word, has_word;
};

/*
 * Whether the symbols begin with a word: three or more different letters, not all of which have a
 * meaning in drawings.
 */
static bool is_word(const struct importer *importer, const uint8_t *symbols, size_t length)
{
    uint32_t letters = 0;
    int different = 0;
    bool foreign = false;
    for (size_t i = 0; i < length; i++) {
        uint32_t character = symbols[i];
        if (character >= 0x80 || !isalpha((int)character))
            break;
        uint32_t letter = UINT32_C(1) << (character & 31);
        different += !(letters & letter);
        letters |= letter;
        foreign |= importer->glyphs[symbols[i]] == GLYPH_OTHER;
    }
    return different >= 3 && foreign;
}

static bool separates_values(enum glyph glyph)
{
    return glyph == GLYPH_BLANK || glyph == GLYPH_SEPARATOR;
}

static struct line_counts count_line(const struct importer *importer, size_t line, uint32_t walls)
{
    const uint8_t *symbols = paragraph_symbols(&importer->paragraph, line);
    size_t length = importer->paragraph.lines.items[line].length;
    struct line_counts counts = {.length = length, .first_foreign = length};
    size_t first_ink = SIZE_MAX;
    bool begun = false;
    for (size_t x = 0; x < length; x++) {
        enum glyph glyph = importer->glyphs[symbols[x]];
        bool ink = walls & GLYPH_SET(glyph);
        bool stands_first = x == 0 || separates_values(importer->glyphs[symbols[x - 1]]);
        bool word = stands_first && is_word(importer, symbols + x, length - x);
        counts.has_word |= word;
        counts.starts_with_word |= word && !begun;
        counts.starts_with_ink |= ink && !begun;
        begun |= !separates_values(glyph);
        counts.separators += glyph == GLYPH_SEPARATOR;
        if (ink) {
            counts.ink++;
            counts.ink_before_foreign += counts.foreign == 0;
            counts.values += walls & GLYPH_SET(GLYPH_BIT) && stands_first &&
                             (x + 1 == length || importer->glyphs[symbols[x + 1]] != GLYPH_OTHER);
            first_ink = MIN(first_ink, x);
            counts.ink_span = MAX(counts.ink_span, x + 1 - first_ink);
        } else if (!is_floor(glyph) && glyph != GLYPH_SEPARATOR) {
            counts.first_foreign = counts.foreign++ ? counts.first_foreign : x;
            first_ink = SIZE_MAX;
        }
    }
    return counts;
}

bool is_prose(const struct importer *importer, size_t line)
{
    return count_line(importer, line, 0).has_word;
}

/*
 * Reads a line that holds two numbers and nothing else, such as a size or a position. A legend may
 * make tiles of digits, so a line of such tiles that is as long as a row is no line of numbers.
 */
static bool scan_two_numbers(const struct importer *importer, size_t line, uint64_t numbers[2])
{
    const struct paragraph *paragraph = &importer->paragraph;
    const char *text = paragraph_line(paragraph, line);
    text += strspn(text, " \t");
    if (!scan_number(&text, &numbers[0]))
        return false;
    size_t gap = strspn(text, " \t,xX");
    text += gap;
    if (gap == 0 || !scan_number(&text, &numbers[1]) || *text)
        return false;
    struct line_counts counts = count_line(importer, line, GLYPH_SET(GLYPH_SOLID));
    return counts.foreign > 0 ||
           counts.length < paragraph->lines.items[paragraph->lines.count / 2].length;
}

/*
 * Whether `line` resembles the neighbouring `row` of the drawing, despite a word or an unknown
 * symbol in it.
 */
static bool is_row_like(struct line_counts line, struct line_counts row, bool is_table)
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

/* Whether a line opens a list of rows, or is a list itself and has no word. */
static bool opens_list(const char *text, bool has_word)
{
    text += strspn(text, " \t");
    return strstr(text, "[[") || strstr(text, "{{") || (!has_word && strspn(text, "[{") > 0);
}

/*
 * Whether a line is a caption. `neighbour` is the next line toward the drawing, and may be out of
 * range.
 */
static bool is_caption(const struct importer *importer, size_t line, size_t neighbour,
                       uint32_t walls)
{
    const struct paragraph *paragraph = &importer->paragraph;
    bool is_table = walls & GLYPH_SET(GLYPH_BIT);
    const char *text = paragraph_line(paragraph, line);
    if (paragraph->lines.count > 1 && (scan_two_numbers(importer, line, (uint64_t[2]){0}) ||
                                       (is_table && strchr("[{(", text[strlen(text) - 1]))))
        return false;
    struct line_counts counts = count_line(importer, line, walls);
    /*
     * A row that was cut short still begins with ink. So does a seed under a table of digits, so
     * there the line must also have a separator.
     */
    bool is_cut_row = counts.starts_with_ink && !counts.has_word && paragraph->lines.count > 1 &&
                      (!is_table || counts.separators > 0);
    bool is_list = is_table && counts.ink > 0 && opens_list(text, counts.has_word) &&
                   paragraph->lines.count > 1;
    if (counts.values >= 3 || is_cut_row || is_list)
        return false;
    if (neighbour >= paragraph->first && neighbour < paragraph->end) {
        struct line_counts row = count_line(importer, neighbour, walls);
        if ((!row.has_word || row.ink > row.foreign) && row.ink + row.foreign > 0 &&
            is_row_like(counts, row, is_table) && (row.ink > 0 || !counts.has_word))
            return false;
    }
    if (paragraph->lines.count == 1)
        return counts.foreign > 0;
    return counts.has_word || 2 * counts.foreign > counts.ink;
}

static bool is_underline(const char *text)
{
    text += strspn(text, " ");
    return text[strspn(text, "-")] == '\0' || text[strspn(text, "=")] == '\0';
}

/* Whether a line of dashes is a row of floor: it is as long as a row of tiles with dashes below. */
static bool is_row_of_dashes(const struct paragraph *paragraph, size_t line, uint32_t walls)
{
    const struct stored_line *lines = paragraph->lines.items;
    if (!(walls & GLYPH_SET(GLYPH_SOLID)) || !strchr(paragraph_line(paragraph, line), '-'))
        return false;
    for (size_t row = line + 1; row < paragraph->end && lines[row].length == lines[line].length;
         row++)
        if (strchr(paragraph_line(paragraph, row), '-'))
            return true;
    return false;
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
    /* A line of - or = may underline a title, unless the legend makes tiles of them. */
    bool may_underline =
        first > 0 && importer->glyphs['-'] == GLYPH_DASH && importer->glyphs['='] == GLYPH_OTHER;
    return (may_underline && is_underline(paragraph_line(paragraph, first)) &&
            !is_row_of_dashes(paragraph, first, walls)) ||
           is_caption(importer, first, first + 1, walls);
}

size_t count_lines_of_numbers(const struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    size_t count = 0;
    for (uint64_t numbers[2]; paragraph->first + count < paragraph->end; count++) {
        if (!scan_two_numbers(importer, paragraph->first + count, numbers))
            return count;
        if (count == 0 && MIN(numbers[0], numbers[1]) < 2)
            return 0;
        if (count == MAX_CAPTION_LINES)
            break;
    }
    /* The numbers go on, so they are a table of two columns under its size. */
    return count > 1;
}

/*
 * If the first line states a size, records it. Drops that line, and any more numbers or captions
 * under it. If we drop a row by mistake, the size will not match.
 */
static void take_size(struct importer *importer, uint32_t walls)
{
    struct paragraph *paragraph = &importer->paragraph;
    size_t count = count_lines_of_numbers(importer);
    if (count == 0)
        return;
    scan_two_numbers(importer, paragraph->first, importer->reading.stated_size);
    if (count > 1)
        importer->reading.skipped_numbers = paragraph->line_number + paragraph->first + 1;
    paragraph->first += count;
    while (paragraph->first < MAX_CAPTION_LINES && paragraph->first + 1 < paragraph->end &&
           is_caption(importer, paragraph->first, paragraph->first + 1, walls))
        paragraph->first++;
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
    take_size(importer, walls);
    importer->reading.has_caption = paragraph->first > 0;
    for (int left = MAX_CAPTION_LINES; left > 0 && paragraph->first < paragraph->end; left--)
        paragraph->end -= is_caption(importer, paragraph->end - 1, paragraph->end - 2, walls);
}
