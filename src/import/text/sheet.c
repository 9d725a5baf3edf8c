/* Rows, traits and spacing of a drawing in text. sheet.h explains the terms. */
#include "sheet.h"

#include "tile_symbols.h"

static const struct stored_line *line_of(const struct importer *importer, uint32_t y)
{
    return &importer->paragraph.lines.items[importer->paragraph.first + y];
}

/* A tab may be part of the indent, if it is in the same place on every line. */
static bool check_tabs(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    size_t indent = importer->reading.indent;
    uint8_t tab = paragraph->alphabet.ascii_symbols['\t'];
    size_t first_tabbed = 0;
    for (uint32_t y = 0; tab < paragraph->alphabet.count && y < sheet_height(importer); y++) {
        const uint8_t *symbols = paragraph_symbols(paragraph, paragraph->first + y);
        size_t tabbed = indent;
        while (tabbed > 0 && symbols[tabbed - 1] != tab)
            tabbed--;
        first_tabbed = y == 0 ? tabbed : first_tabbed;
        const uint8_t *inside = memchr(symbols + indent, tab, sheet_row_length(importer, y));
        if (inside || tabbed != first_tabbed)
            return fail_in_text(importer, y, inside ? (size_t)(inside - symbols) - indent : 0,
                                "a tab has no fixed width: use spaces");
    }
    return true;
}

bool sheet_begin(struct importer *importer)
{
    uint32_t indent = UINT32_MAX;
    uint32_t longest = 0;
    for (uint32_t y = 0; y < sheet_height(importer); y++) {
        indent = MIN(indent, line_of(importer, y)->indent);
        longest = MAX(longest, line_of(importer, y)->length);
    }
    importer->reading.indent = indent;
    importer->reading.width = longest - indent;
    return bitmap_check_size(&importer->lines, longest - indent, sheet_height(importer),
                             MAX_DRAWING_LINE) &&
           check_tabs(importer);
}

uint32_t sheet_sample_height(const struct importer *importer)
{
    return (uint32_t)(paragraph_sample_end(&importer->paragraph) - importer->paragraph.first);
}

uint32_t sheet_row_length(const struct importer *importer, uint32_t y)
{
    return line_of(importer, y)->length - (uint32_t)importer->reading.indent;
}

const uint8_t *sheet_row(const struct importer *importer, uint32_t y)
{
    const struct paragraph *paragraph = &importer->paragraph;
    uint8_t *symbols =
        paragraph_symbols(paragraph, paragraph->first + y) + importer->reading.indent;
    uint32_t length = sheet_row_length(importer, y);
    memset(symbols + length, SPACE_SYMBOL, importer->reading.width + 1 - length);
    return symbols;
}

enum glyph sheet_at(const struct importer *importer, uint32_t x, uint32_t y)
{
    bool inside = x < importer->reading.width && y < sheet_height(importer);
    return inside ? importer->glyphs[sheet_row(importer, y)[x]] : GLYPH_BLANK;
}

void traits_fill(struct traits *traits, const struct importer *importer,
                 unsigned (*own_traits)(enum glyph glyph, const void *context), const void *context)
{
    for (size_t symbol = 0; symbol < importer->paragraph.alphabet.count; symbol++) {
        enum glyph glyph = importer->glyphs[symbol];
        uint8_t tile = tile_of_glyph(glyph, false);
        traits->of[symbol] =
            (uint16_t)((is_floor(glyph) ? IS_FLOOR : 0U) | (tile & TILE_START ? 0U : NOT_START) |
                       (tile & TILE_GOAL ? 0U : NOT_GOAL) | own_traits(glyph, context));
    }
}

/* Combines one line of symbols into the traits of a row of `count` tiles. */
static ALWAYS_INLINE void combine_line(uint16_t *restrict row_traits, size_t count,
                                       const uint16_t *traits, const uint8_t *symbols, size_t pitch)
{
    for (size_t tile = 0; tile + 1 < count; tile += 2, symbols += pitch) {
        uint16_t between = UINT16_MAX;
        for (size_t x = 1; x < pitch; x++)
            between &= traits[symbols[x]];
        row_traits[tile] &= traits[symbols[0]];
        row_traits[tile + 1] &= between;
    }
    row_traits[count - 1] &= traits[symbols[0]];
}

const uint16_t *sheet_row_traits(struct importer *importer, const struct traits *traits, uint32_t y,
                                 uint32_t height, uint32_t pitch, size_t slot)
{
    enum { USUAL_PITCH = 4 };
    size_t count = importer->tiles.width;
    uint16_t *row_traits = importer->row_traits.items + slot * count;
    memset(row_traits, 0xff, count * sizeof *row_traits);
    /* The two calls do the same, but the first lets the compiler unroll the commonest case. */
    for (uint32_t end = y + height; y < end; y++) {
        if (pitch == USUAL_PITCH)
            combine_line(row_traits, count, traits->of, sheet_row(importer, y), USUAL_PITCH);
        else
            combine_line(row_traits, count, traits->of, sheet_row(importer, y), pitch);
    }
    return row_traits;
}

bool fail_patch(struct importer *importer, const struct traits *traits, struct patch patch,
                unsigned wall_trait)
{
    bool wall = traits->of[sheet_row(importer, patch.y)[patch.x]] & wall_trait;
    for (uint32_t y = patch.y; y < patch.y + patch.height; y++) {
        const uint8_t *symbols = sheet_row(importer, y);
        for (uint32_t x = patch.x; x < patch.x + patch.width; x++)
            if (!(traits->of[symbols[x]] & (wall ? wall_trait : IS_FLOOR)))
                return fail_glyph(importer, y, x, wall ? "breaks off a wall" : "is out of place");
    }
    return fail_glyph(importer, patch.y, patch.x, "is out of place");
}

bool sheet_ends_at(struct importer *importer, uint32_t right)
{
    for (uint32_t y = 0; y < sheet_height(importer); y++) {
        if (sheet_row_length(importer, y) <= right + 1)
            continue;
        const uint8_t *symbols = sheet_row(importer, y);
        for (uint32_t x = right + 1; x < importer->reading.width; x++)
            if (symbols[x] != SPACE_SYMBOL)
                return fail_character(importer, y, x, "stands outside the maze");
    }
    return true;
}

void spacing_add(struct spacing *spacing, uint32_t place, uint32_t x, uint32_t y)
{
    uint32_t pitch = greatest_divisor(place, spacing->pitch);
    if (pitch != spacing->pitch)
        *spacing = (struct spacing){pitch, x, y};
}

bool fail_spacing(struct importer *importer, const struct spacing *spacing)
{
    /*
     * If there is an unknown symbol, it is more likely to be a wall than the drawing is to be
     * damaged.
     */
    for (uint32_t y = 0, height = sheet_sample_height(importer); y < height; y++) {
        const uint8_t *symbols = sheet_row(importer, y);
        for (uint32_t x = 0; x < importer->reading.width; x++)
            if (importer->glyphs[symbols[x]] >= GLYPH_SEPARATOR)
                return fail_glyph(importer, y, x, "");
    }
    if (spacing->pitch == 0)
        return fail_in_text(importer, sheet_height(importer) - 1, 0,
                            "the drawing ends without a whole cell");
    return fail_glyph(importer, spacing->y, spacing->x,
                      "does not line up with the rest of the drawing");
}
