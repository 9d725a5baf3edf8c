/*
 * Reads the maps of the Moving AI pathfinding benchmarks. A map has lines for its type, height and
 * width, then the line "map", and then its rows.
 */
#include "format/base/characters.h"
#include "src/import/importer.h"

#include <inttypes.h>

/* Returns the text after a keyword, or null if the line does not begin with that keyword. */
static const char *after_keyword(const char *text, const char *keyword)
{
    text += strspn(text, " \t");
    size_t length = strlen(keyword);
    if (strncmp(text, keyword, length) != 0 || (text[length] && !is_blank(text[length])))
        return NULL;
    return text + length + strspn(text + length, " \t");
}

bool movingai_claims(struct paragraph *paragraph)
{
    for (size_t line = 0; line + 1 < paragraph->end && line <= MAX_CAPTION_LINES; line++) {
        if (!after_keyword(paragraph_line(paragraph, line), "type"))
            continue;
        const char *next = paragraph_line(paragraph, line + 1);
        if (after_keyword(next, "height") || after_keyword(next, "width")) {
            paragraph->first = line;
            return true;
        }
    }
    return false;
}

static const char *line_or_nothing(const struct paragraph *paragraph, size_t line)
{
    return paragraph->first + line < paragraph->end
               ? paragraph_line(paragraph, paragraph->first + line)
               : "";
}

/* Reads the height or the width. They follow the line with the type, in either order. */
static bool read_length(struct importer *importer, const char *keyword, uint64_t *length)
{
    for (size_t line = 1; line <= 2; line++) {
        const char *value = after_keyword(line_or_nothing(&importer->paragraph, line), keyword);
        if (value && parse_number(value, length) && *length >= 1 && *length <= MAX_SIDE_LENGTH)
            return true;
    }
    return fail_in_text(importer, 1, 0, "a map needs a %s from 1 to %d", keyword, MAX_SIDE_LENGTH);
}

/*
 * Ground (. and G) and swamp (S) are floor. Water (W) cannot be entered from them, so it is wall,
 * like trees (T) and the area out of bounds (@ and O).
 */
static bool read_row(struct importer *importer, size_t line, size_t width)
{
    const char *start = line_or_nothing(&importer->paragraph, line);
    const char *text = start + strspn(start, " \t");
    size_t length = strspn(text, ".GS@OTW");
    size_t column = (size_t)(text - start) + MIN(length, width);
    if (length < width && text[length])
        return fail_character(importer, line, column, "is no terrain of a Moving AI map");
    if (length != width || text[length])
        return fail_in_text(importer, line, column, "row has %zu tiles, expected %zu", strlen(text),
                            width);
    uint8_t *tiles = bitmap_begin_row(&importer->tiles, width, importer->err);
    for (size_t x = 0; tiles && x < width; x++)
        tiles[x] = strchr(".GS", text[x]) ? TILE_FLOOR : TILE_WALL;
    return tiles && bitmap_end_row(&importer->tiles, width, &importer->lines, MAX_SIDE_LENGTH);
}

bool read_movingai(struct importer *importer)
{
    enum { HEADER_LINES = 4 };
    const struct paragraph *paragraph = &importer->paragraph;
    uint64_t width = 0;
    uint64_t height = 0;
    if (!after_keyword(line_or_nothing(paragraph, 0), "type"))
        return fail_in_text(importer, 0, 0, "a Moving AI map begins with its type");
    if (!read_length(importer, "height", &height) || !read_length(importer, "width", &width))
        return false;
    if (!after_keyword(line_or_nothing(paragraph, HEADER_LINES - 1), "map"))
        return fail_in_text(importer, HEADER_LINES - 1, 0, "expected the line 'map'");
    size_t rows = paragraph->end - paragraph->first - HEADER_LINES;
    if (rows != height)
        return fail_in_text(importer, HEADER_LINES + (size_t)MIN(rows, height), 0,
                            "the map has %zu row%s, expected %" PRIu64, rows, plural(rows), height);
    bitmap_clear(&importer->tiles);
    for (size_t y = 0; y < rows; y++)
        if (!read_row(importer, HEADER_LINES + y, (size_t)width))
            return false;
    if (importer->settings->invert)
        invert_tiles(&importer->tiles);
    return maze_from_floor(importer, false);
}
