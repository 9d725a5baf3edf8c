/* The signs by which we know a drawing that we cannot read, and the advice to give for each. */
#include "unreadable.h"

#include "format/base/characters.h"

#define ONLY_SQUARES \
    ", and only plain square mazes can be imported: use the maze1 text that it was drawn from"
#define FILLED_WITH(symbol) "this route is filled in: give " SETTING("legend") " 'route=" symbol "'"

enum { ESCAPE = 0x1b };

/* A place in the paragraph. Its line counts from the first line in use. */
struct place {
    size_t line, column;
};

/* Returns a character's symbol, or SPACE_SYMBOL if the paragraph lacks it or the legend names it.
 */
static uint8_t unnamed_symbol(const struct importer *importer, uint32_t character)
{
    const struct alphabet *alphabet = &importer->paragraph.alphabet;
    char text[4];
    size_t size = (size_t)(utf8_spell(text, character) - text);
    for (size_t symbol = 0; symbol < alphabet->count; symbol++)
        if (alphabet->characters[symbol] == character &&
            !legend_find(&importer->settings->legend, text, size))
            return (uint8_t)symbol;
    return SPACE_SYMBOL;
}

/* Finds the first use of a symbol in a line. */
static bool find_in_line(const struct paragraph *paragraph, uint8_t symbol, struct place *place)
{
    size_t line = paragraph->first + place->line;
    const uint8_t *symbols = paragraph_symbols(paragraph, line);
    const uint8_t *found = memchr(symbols, symbol, paragraph->lines.items[line].length);
    place->column = found ? (size_t)(found - symbols) : 0;
    return found;
}

/* Whether a post of line art stands here. A line above the first wraps round to a large number. */
static bool is_post(const struct importer *importer, size_t line, size_t column)
{
    const struct paragraph *paragraph = &importer->paragraph;
    if (line >= paragraph->end || column >= paragraph->lines.items[line].length)
        return false;
    enum glyph glyph = importer->glyphs[paragraph_symbols(paragraph, line)[column]];
    return GLYPH_SET(glyph) & (BOX_GLYPHS | GLYPH_SET(GLYPH_PLUS) | GLYPH_SET(GLYPH_MIDDLE_DOT));
}

/* Whether a place is where a wall would be: a post is above and below it, or close on each side. */
static bool is_between_posts(const struct importer *importer, struct place place)
{
    enum { WIDEST_WALL = 3 };
    bool left = false;
    bool right = false;
    for (size_t step = 1; step <= WIDEST_WALL; step++) {
        left |= is_post(importer, place.line, place.column - step);
        right |= is_post(importer, place.line, place.column + step);
    }
    return (left && right) || (is_post(importer, place.line - 1, place.column) &&
                               is_post(importer, place.line + 1, place.column));
}

/* Refuses line art that has one of maze-render's special symbols in the place of a wall. */
static bool check_wall_signs(struct importer *importer)
{
    static const char weave[] = "this is a drawing of a weave, whose passages cross" ONLY_SQUARES;
    static const char wraps[] =
        "this is a drawing of a cylinder or a torus, whose passages wrap round" ONLY_SQUARES;
    static const struct {
        uint32_t sign;
        uint32_t wall; /* The paragraph must have this too, which shows that it is line art. */
        const char *cause;
    } signs[] = {
        {'H', '-', weave},
        {'=', '-', weave},
        {U'‖', U'─', weave},
        {U'≡', U'─', weave},
        {'~', '-', wraps},
        {'~', U'─', wraps},
        {'#', '|', FILLED_WITH("#")},
        {U'▓', U'│', FILLED_WITH("▓")},
    };
    const struct paragraph *paragraph = &importer->paragraph;
    size_t end = paragraph_sample_end(paragraph);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        uint8_t symbol = unnamed_symbol(importer, signs[i].sign);
        if (symbol == SPACE_SYMBOL || unnamed_symbol(importer, signs[i].wall) == SPACE_SYMBOL)
            continue;
        for (struct place place = {0}; place.line < end; place.line++)
            if (find_in_line(paragraph, symbol, &place) && is_between_posts(importer, place))
                return fail_in_text(importer, place.line, place.column, "%s", signs[i].cause);
    }
    return true;
}

/* Whether the paragraph is made of these characters alone, apart from spaces. */
static bool is_made_of(const struct paragraph *paragraph, const uint32_t *characters)
{
    for (size_t symbol = SPACE_SYMBOL + 1; symbol < paragraph->alphabet.count; symbol++) {
        const uint32_t *known = characters;
        while (*known && *known != paragraph->alphabet.characters[symbol])
            known++;
        if (!*known)
            return false;
    }
    return true;
}

static bool has_slanted_walls(const struct importer *importer)
{
    bool has_slash = unnamed_symbol(importer, '/') || unnamed_symbol(importer, '\\');
    return has_slash && importer->paragraph.end > 1 && is_made_of(&importer->paragraph, U"/\\_.SG");
}

/* Whether a shade fills the route among blocks. If there were no spaces, it would be the floor. */
static bool has_shaded_route(const struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    if (!unnamed_symbol(importer, U'▒') || !unnamed_symbol(importer, U'█') ||
        !is_made_of(paragraph, U"▒█·SG"))
        return false;
    for (size_t line = 0, end = paragraph_sample_end(paragraph); line < end; line++) {
        const struct stored_line *stored = &paragraph->lines.items[line];
        if (memchr(paragraph_symbols(paragraph, line) + stored->indent, SPACE_SYMBOL,
                   stored->length - stored->indent))
            return true;
    }
    return false;
}

/* Whether the paragraph has the numbers that stand above the first two floors of a maze. */
static bool has_floors(const struct paragraph *paragraph)
{
    if (strcmp(paragraph_line(paragraph, 0), "[1]") != 0)
        return false;
    for (size_t line = 2; line < paragraph->end; line++)
        if (paragraph->lines.items[line].length == strlen("[2]") &&
            strcmp(paragraph_line(paragraph, line), "[2]") == 0)
            return true;
    return false;
}

bool check_not_ours(struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    const char *cause = NULL;
    if (strncmp(paragraph_line(paragraph, 0), "maze1 ", strlen("maze1 ")) == 0)
        cause =
            "this is maze1 text already, and needs no import: the other programs read it as it is";
    else if (has_floors(paragraph))
        cause = "this is a drawing of a maze with several floors" ONLY_SQUARES;
    else if (has_slanted_walls(importer))
        cause = "this drawing has slanted walls, as hexagons and triangles do" ONLY_SQUARES;
    else if (has_shaded_route(importer))
        cause = FILLED_WITH("▒");
    return cause ? fail_in_text(importer, 0, 0, "%s", cause) : check_wall_signs(importer);
}

bool check_no_color_codes(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    uint8_t escape = unnamed_symbol(importer, ESCAPE);
    if (escape == SPACE_SYMBOL)
        return true;
    /* The codes can make every row of a small drawing look like a caption. */
    if (paragraph->first == paragraph->end && paragraph->lines.count > 2) {
        paragraph->first = 0;
        paragraph->end = paragraph->lines.count;
    }
    for (struct place place = {0}; paragraph->first + place.line < paragraph->end; place.line++)
        if (find_in_line(paragraph, escape, &place))
            return fail_in_text(
                importer, place.line, place.column,
                "this text has a terminal's colour codes; unless the colours alone "
                "show the walls, try: sed 's/[[:cntrl:]][[(][0-9;:]*[mKB]//g' FILE");
    return true;
}
