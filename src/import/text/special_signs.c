/*
 * Recognizes text that no reader can take as it stands, and says what it is. Without these checks a
 * reader would blame one symbol and suggest a legend for it, which would give a different maze.
 */
#include "drawings.h"

#define ONLY_SQUARES \
    ", and only plain square mazes can be imported: use the maze1 text that it was drawn from"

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
static bool is_between_posts(const struct importer *importer, size_t line, size_t column)
{
    enum { WIDEST_WALL = 3 };
    bool left = false;
    bool right = false;
    for (size_t step = 1; step <= WIDEST_WALL; step++) {
        left |= is_post(importer, line, column - step);
        right |= is_post(importer, line, column + step);
    }
    return (left && right) ||
           (is_post(importer, line - 1, column) && is_post(importer, line + 1, column));
}

/* Refuses line art that has one of maze-render's special symbols in the place of a wall. */
static bool check_wall_signs(struct importer *importer)
{
    static const char weave[] = "this is a drawing of a weave, whose passages cross" ONLY_SQUARES;
    static const char wraps[] =
        "this is a drawing of a cylinder or a torus, whose passages wrap round" ONLY_SQUARES;
    static const struct {
        uint32_t sign;
        uint32_t wall;     /* The paragraph must have this too, which shows that it is line art. */
        const char *cause; /* null for a filled route, which needs only a legend */
    } signs[] = {
        {'H', '-', weave}, {'=', '-', weave},  {U'‖', U'─', weave}, {U'≡', U'─', weave},
        {'~', '-', wraps}, {'~', U'─', wraps}, {'#', '|', NULL},
    };
    const struct paragraph *paragraph = &importer->paragraph;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        char symbol = (char)paragraph_symbol_of(paragraph, signs[i].sign);
        struct spelling sign = paragraph_spell(paragraph, &symbol, 1);
        if (!symbol || !paragraph_sample_has(paragraph, signs[i].sign) ||
            !paragraph_sample_has(paragraph, signs[i].wall) ||
            legend_find(&importer->settings->legend, sign.text, strlen(sign.text)))
            continue;
        for (size_t line = 0, end = paragraph_sample_end(paragraph); line < end; line++) {
            const char *text = paragraph_line(paragraph, line);
            size_t column = strcspn(text, (char[]){symbol, '\0'});
            if (text[column] && is_between_posts(importer, line, column))
                return signs[i].cause ? fail_in_text(importer, line, column, "%s", signs[i].cause)
                                      : fail_symbol(importer, line, column, sign.text);
        }
    }
    return true;
}

static bool has_slanted_walls(const struct importer *importer)
{
    const struct paragraph *paragraph = &importer->paragraph;
    bool has_slash = false;
    for (size_t line = 0; line < paragraph->end; line++) {
        const char *text = paragraph_line(paragraph, line);
        if (text[strspn(text, "/\\_.SG ")])
            return false;
        const char *slash = strpbrk(text, "/\\");
        has_slash |= slash && importer->glyphs[(uint8_t)*slash] == GLYPH_OTHER;
    }
    return has_slash && paragraph->end > 1;
}

/* Whether the paragraph has the numbers that stand above the first two floors of a maze. */
static bool has_floors(const struct paragraph *paragraph)
{
    if (strcmp(paragraph_line(paragraph, 0), "[1]") != 0)
        return false;
    for (size_t line = 2; line < paragraph->end; line++)
        if (strcmp(paragraph_line(paragraph, line), "[2]") == 0)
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
    return cause ? fail_in_text(importer, 0, 0, "%s", cause) : check_wall_signs(importer);
}

bool check_no_color_codes(struct importer *importer)
{
    struct paragraph *paragraph = &importer->paragraph;
    /* The codes can make every row of a small drawing look like a caption. */
    bool all_dropped = paragraph->first == paragraph->end && paragraph->lines.count > 2;
    size_t end = all_dropped ? paragraph->lines.count : paragraph->end;
    for (size_t line = all_dropped ? 0 : paragraph->first; line < end; line++) {
        const char *text = paragraph_line(paragraph, line);
        const char *escape = strchr(text, '\x1b');
        if (!escape)
            continue;
        paragraph->first = 0;
        return fail_in_text(importer, line, (size_t)(escape - text),
                            "this text has a terminal's color codes; unless the colors alone "
                            "show the walls, try: sed 's/[[:cntrl:]][[(][0-9;:]*[mKB]//g' FILE");
    }
    return true;
}
