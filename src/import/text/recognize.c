/*
 * Decides what the characters of a paragraph mean, and so which kind of text it is. A format with a
 * fixed form recognizes itself. A drawing is recognized by counting the characters in its first
 * lines.
 */
#include "drawings.h"

#include "format/base/characters.h"

enum { FIRST_BOX = 0x2500 };

/*
 * Each hex digit gives the arms (the lines from the centre to the edges) of one character in
 * Unicode's Box Drawing block. The diagonal characters have none.
 */
static const char box_arms[] = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff"
                               "ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

static const char *const ascii_characters[GLYPHS] = {
    [GLYPH_BLANK] = " \t",    [GLYPH_PLUS] = "+",
    [GLYPH_DASH] = "-",       [GLYPH_BAR] = "|:",
    [GLYPH_UNDERSCORE] = "_", [GLYPH_SOLID] = "#",
    [GLYPH_BIT] = "01",       [GLYPH_O] = "o",
    [GLYPH_FLOOR] = ".",      [GLYPH_ROUTE] = "*<>^v",
    [GLYPH_START] = "SAsa",   [GLYPH_GOAL] = "GEFgef",
    [GLYPH_B] = "Bb",         [GLYPH_SEPARATOR] = ",;\"'[]{}()"};

static bool is_between(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static enum glyph non_ascii_glyph(uint32_t character)
{
    if (character - FIRST_BOX < strlen(box_arms) && box_arms[character - FIRST_BOX] != '0')
        return (enum glyph)hex_value(box_arms[character - FIRST_BOX]);
    if (character == U'█')
        return GLYPH_SOLID;
    if (character == U'·')
        return GLYPH_MIDDLE_DOT;
    bool dot = character == U'•' || is_between(character, U'∗', U'∙') ||
               is_between(character, U'○', U'●') || is_between(character, U'★', U'☆');
    bool arrow = is_between(character, U'←', U'⇿') || is_between(character, U'▲', U'◅');
    return dot || arrow ? GLYPH_ROUTE : GLYPH_OTHER;
}

enum glyph glyph_of_role(enum tile_role role)
{
    static const enum glyph glyphs[TILE_ROLES] = {[ROLE_WALL] = GLYPH_SOLID,
                                                  [ROLE_FLOOR] = GLYPH_FLOOR,
                                                  [ROLE_START] = GLYPH_START,
                                                  [ROLE_GOAL] = GLYPH_GOAL,
                                                  [ROLE_ROUTE] = GLYPH_ROUTE};
    return glyphs[role];
}

/* Fills importer->glyphs for the current paragraph, from the legend and the usual meanings. */
static void assign_glyphs(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    const struct legend *legend = &importer->settings->legend;
    uint8_t *glyphs = importer->glyphs;
    memset(glyphs, GLYPH_OTHER, SYMBOLS);
    for (size_t glyph = 0; glyph < GLYPHS; glyph++)
        for (const char *text = ascii_characters[glyph]; text && *text; text++)
            glyphs[(uint8_t)*text] = (uint8_t)glyph;
    for (size_t symbol = FIRST_NON_ASCII; symbol < SYMBOLS; symbol++)
        if (paragraph->characters[symbol])
            glyphs[symbol] = (uint8_t)non_ascii_glyph(paragraph->characters[symbol]);
    for (size_t i = 0; i < legend->count; i++) {
        const char *rest = legend->entries[i].symbol;
        uint8_t symbol = paragraph_symbol_of(paragraph, utf8_next(&rest));
        if (symbol && !*rest)
            glyphs[symbol] = (uint8_t)glyph_of_role(legend->entries[i].role);
    }
}

/* The glyphs that each kind of drawing uses for its walls. */
static const uint32_t walls_of_kinds[KINDS] = {
    [KIND_POSTS] = GLYPH_SET(GLYPH_PLUS) | GLYPH_SET(GLYPH_DASH) | GLYPH_SET(GLYPH_BAR),
    [KIND_BOX] = BOX_GLYPHS,
    [KIND_UNDERSCORE] = GLYPH_SET(GLYPH_UNDERSCORE) | GLYPH_SET(GLYPH_BAR),
    [KIND_BLOCKS] = GLYPH_SET(GLYPH_SOLID),
    [KIND_GRID] = GLYPH_SET(GLYPH_BIT) | GLYPH_SET(GLYPH_SOLID)};

/* Counts of what the first lines of a paragraph contain. */
struct counts {
    size_t lines;
    size_t glyphs[GLYPHS];
    size_t digits;
    size_t punctuated;     /* lines with a separator, a quote, a bracket or an inner tab */
    size_t first[SYMBOLS]; /* lines that begin with each symbol, ignoring punctuation */
};

static void count_line(struct counts *counts, const struct importer *importer, size_t line)
{
    const struct paragraph *paragraph = &importer->paragraph;
    const struct stored_line *stored = &paragraph->lines.items[line];
    const uint8_t *symbols = paragraph_symbols(paragraph, line);
    bool begun = false;
    bool punctuated = false;
    for (size_t x = stored->indent; x < stored->length; x++) {
        enum glyph glyph = importer->glyphs[symbols[x]];
        counts->glyphs[glyph]++;
        counts->digits += symbols[x] >= '0' && symbols[x] <= '9';
        punctuated |= glyph == GLYPH_SEPARATOR || symbols[x] == '\t';
        if (!begun && glyph != GLYPH_BLANK && glyph != GLYPH_SEPARATOR) {
            counts->first[symbols[x]]++;
            begun = true;
        }
    }
    counts->lines += begun;
    counts->punctuated += begun && punctuated;
}

/* Whether the legend has a symbol of several characters, which only a table can contain. */
static bool names_long_value(const struct legend *legend)
{
    for (size_t i = 0; i < legend->count; i++) {
        const char *rest = legend->entries[i].symbol;
        utf8_next(&rest);
        if (*rest)
            return true;
    }
    return false;
}

/*
 * Whether most lines begin with a wall tile. If they begin with a character that people often use
 * for walls, and the legend does not say otherwise, that character becomes the wall.
 */
static bool find_outer_wall(struct importer *importer, const struct counts *counts)
{
    const struct legend *legend = &importer->settings->legend;
    for (size_t symbol = 0; symbol < SYMBOLS; symbol++) {
        if (2 * counts->first[symbol] <= counts->lines)
            continue;
        if (strchr("Xx%@*", (int)symbol) && !legend_symbol(legend, ROLE_WALL) &&
            !legend_find(legend, &(char){(char)symbol}, 1)) {
            for (size_t other = 0; other < SYMBOLS; other++)
                if (importer->glyphs[other] == GLYPH_SOLID)
                    importer->glyphs[other] = GLYPH_OTHER;
            importer->glyphs[symbol] = GLYPH_SOLID;
            importer->reading.guessed_wall = (char)symbol;
        }
        return importer->glyphs[symbol] == GLYPH_SOLID;
    }
    return false;
}

/* Counts the characters that this kind of drawing uses for walls. */
static size_t count_walls(const struct counts *counts, const struct import_kind *kind)
{
    size_t count = 0;
    for (enum glyph glyph = GLYPH_BLANK; glyph < GLYPHS; glyph++)
        count += walls_of_kinds[kind - import_kinds] & GLYPH_SET(glyph) ? counts->glyphs[glyph] : 0;
    return count;
}

/*
 * Chooses a kind of line art if its wall characters are the commonest. Otherwise it chooses blocks
 * or a table, whose readers can report any unknown symbol.
 */
static const struct import_kind *kind_of_drawing(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    const struct import_kind *chosen = importer->settings->kind;
    struct counts counts = {0};
    for (size_t line = count_lines_of_numbers(importer), end = paragraph_sample_end(paragraph);
         line < end; line++)
        count_line(&counts, importer, line);
    /* Dashes are walls only with posts or bars. Alone, they are more likely to be floor. */
    if (counts.glyphs[GLYPH_PLUS] + counts.glyphs[GLYPH_O] + counts.glyphs[GLYPH_BAR] == 0)
        counts.glyphs[GLYPH_DASH] = 0;
    bool walled = (!chosen || chosen->has_tiles) && find_outer_wall(importer, &counts);
    if (chosen)
        return chosen;
    size_t solid = walled ? SIZE_MAX : counts.glyphs[GLYPH_SOLID];
    bool is_table = 2 * counts.punctuated > counts.lines || counts.digits > solid ||
                    names_long_value(&importer->settings->legend);
    const struct import_kind *best = &import_kinds[is_table ? KIND_GRID : KIND_BLOCKS];
    size_t most = MAX(solid, count_walls(&counts, best));
    for (const struct import_kind *kind = import_kinds; kind < import_kinds + KINDS; kind++) {
        if (!kind->has_tiles && count_walls(&counts, kind) > most) {
            best = kind;
            most = count_walls(&counts, kind);
        }
    }
    return best;
}

const struct import_kind *kind_of_paragraph(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    const struct import_kind *chosen = importer->settings->kind;
    assign_glyphs(importer);
    if (!check_not_ours(importer))
        return NULL;
    /* A legend implies a drawing, even if its digits look like one of the fixed formats. */
    for (const struct import_kind *kind = import_kinds; kind < import_kinds + KINDS; kind++)
        if (kind->claims && (chosen ? chosen == kind : importer->settings->legend.count == 0) &&
            kind->claims(paragraph))
            return kind;
    const struct import_kind *kind = kind_of_drawing(importer);
    drop_captions(importer, walls_of_kinds[kind - import_kinds]);
    if (!check_no_color_codes(importer) || paragraph->first == paragraph->end)
        return NULL;
    if (paragraph->end - paragraph->first > MAX_CAPTION_LINES && !chosen &&
        is_prose(importer, paragraph->first) && is_prose(importer, paragraph->first + 1)) {
        fail_no_kind(importer, paragraph->line_number + paragraph->first);
        return NULL;
    }
    return kind;
}
