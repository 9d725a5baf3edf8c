/*
 * What the readers of drawings share: this file measures a drawing, looks up what its characters
 * may mean, and reports a character that is out of place.
 */
#include "sheet.h"

/* A tab may be part of the indent, if it is in the same place on every line. */
static bool check_tabs(const struct sheet *sheet)
{
    size_t indent = sheet->importer->reading.indent;
    const uint8_t *first_indent = sheet_row(sheet, 0).symbols - indent;
    for (uint32_t y = 0; y < sheet->height; y++) {
        struct row row = sheet_row(sheet, y);
        const uint8_t *tab = memchr(row.symbols, '\t', row.length);
        if (tab || memcmp(row.symbols - indent, first_indent, indent) != 0)
            return fail_in_text(sheet->importer, y, tab ? (size_t)(tab - row.symbols) : 0,
                                "a tab has no fixed width: use spaces");
    }
    return true;
}

/* Gives a tile to each symbol of the sheet that lacks one. In line art, every line is a wall. */
static void note_unknown_symbols(struct sheet *sheet)
{
    const struct importer *importer = sheet->importer;
    uint8_t *tiles = sheet->guesses.tiles;
    for (uint32_t y = 0; y < sheet->height; y++) {
        struct row row = sheet_row(sheet, y);
        for (size_t x = 0; x < row.length; x++) {
            uint8_t symbol = row.symbols[x];
            if (tiles[symbol] != TILE_UNREAD)
                continue;
            bool is_line = !importer->reading.text_kind->has_tiles &&
                           importer->glyphs[symbol] < GLYPH_SEPARATOR;
            tiles[symbol] = is_line ? TILE_WALL : note_unknown(&sheet->guesses, y, x, 1);
        }
    }
}

bool sheet_begin(struct sheet *sheet, struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    uint32_t indent = UINT32_MAX;
    uint32_t longest = 0;
    for (size_t line = paragraph->first; line < paragraph->end; line++) {
        indent = MIN(indent, paragraph->lines.items[line].indent);
        longest = MAX(longest, paragraph->lines.items[line].length);
    }
    sheet->importer = importer;
    importer->reading.indent = indent;
    importer->reading.width = sheet->width = longest - indent;
    sheet->height = (uint32_t)(paragraph->end - paragraph->first);
    sheet->sample_height = (uint32_t)(paragraph_sample_end(paragraph) - paragraph->first);
    if (!bitmap_check_size(&importer->lines, sheet->width, sheet->height, MAX_DRAWING_LINE))
        return false;
    guesses_begin(&sheet->guesses, importer);
    note_unknown_symbols(sheet);
    return check_tabs(sheet);
}

void sheet_fill_traits(struct sheet *sheet, const uint16_t own_traits[GLYPHS])
{
    for (size_t symbol = 0; symbol < SYMBOLS; symbol++) {
        uint8_t tile = sheet->guesses.tiles[symbol];
        sheet->traits[symbol] = (uint16_t)((tile == TILE_WALL ? 0 : IS_FLOOR) | (~tile & MARKS) |
                                           own_traits[sheet->importer->glyphs[symbol]]);
    }
}

bool fail_glyph(const struct sheet *sheet, uint32_t x, uint32_t y, const char *rest)
{
    if (glyph_at(sheet, x, y) < GLYPH_SEPARATOR)
        return fail_character(sheet->importer, y, x, rest);
    const char *symbol = (const char *)sheet_row(sheet, y).symbols + x;
    return fail_symbol(sheet->importer, y, x,
                       paragraph_spell(&sheet->importer->paragraph, symbol, 1).text);
}

bool fail_patch(const struct sheet *sheet, uint32_t left, uint32_t top, uint32_t width,
                uint32_t height, unsigned wall_trait)
{
    bool wall = traits_at(sheet, sheet_row(sheet, top), left, 1) & wall_trait;
    for (uint32_t y = top; y < top + height; y++)
        for (uint32_t x = left; x < left + width; x++)
            if (!(traits_at(sheet, sheet_row(sheet, y), x, 1) & (wall ? wall_trait : IS_FLOOR)) ||
                glyph_at(sheet, x, y) >= GLYPH_SEPARATOR)
                return fail_glyph(sheet, x, y, wall ? "breaks off a wall" : "is out of place");
    return fail_glyph(sheet, left, top, "is out of place");
}

bool sheet_ends_at(const struct sheet *sheet, uint32_t right)
{
    for (uint32_t y = 0; y < sheet->height; y++) {
        struct row row = sheet_row(sheet, y);
        for (uint32_t x = right + 1; x < row.length; x++)
            if (row.symbols[x] != ' ')
                return fail_character(sheet->importer, y, x, "stands outside the maze");
    }
    return true;
}

void spacing_add(struct spacing *spacing, uint32_t place, uint32_t x, uint32_t y)
{
    uint32_t pitch = greatest_divisor(place, spacing->pitch);
    if (pitch != spacing->pitch)
        *spacing = (struct spacing){pitch, x, y};
}

bool fail_spacing(const struct sheet *sheet, const struct spacing *spacing)
{
    /* An unknown symbol is more likely to be a wall than the drawing is to be damaged. */
    if (sheet->guesses.count > 0)
        return fail_unknown(&sheet->guesses);
    if (spacing->pitch == 0)
        return fail_in_text(sheet->importer, sheet->height - 1, 0,
                            "the drawing ends without a whole cell");
    return fail_glyph(sheet, spacing->x, spacing->y,
                      "does not line up with the rest of the drawing");
}
