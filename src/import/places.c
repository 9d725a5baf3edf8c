/* Failure messages that give the line and column of a fault. importer.h describes each call. */
#include "importer.h"

#include "format/base/characters.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

bool fail_in_text(struct importer *importer, size_t line, size_t column, const char *format, ...)
{
    char cause[300];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    if (!importer->reading.in_text)
        return fail_at(importer->err, importer->lines.name, 0, "%s", cause);
    return fail(importer->err, "%.4096s:%" PRIu64 ":%zu: %s", importer->lines.name,
                importer->paragraph.line_number + importer->paragraph.first + line,
                importer->reading.indent + column + 1, cause);
}

/* Returns the text from this column to the end of its line. */
static const char *text_at(const struct importer *importer, size_t line, size_t column)
{
    const char *text = paragraph_line(&importer->paragraph, importer->paragraph.first + line);
    for (size_t i = 0; *text && i < importer->reading.indent + column; i++)
        utf8_next(&text);
    return text;
}

bool fail_character(struct importer *importer, size_t line, size_t column, const char *rest)
{
    const char *text = text_at(importer, line, column);
    if (!*text)
        return fail_in_text(importer, line, column, "the end of the line %s", rest);
    const char *end = text;
    if (utf8_next(&end) == NOT_UTF8)
        return fail_in_text(importer, line, column, "this is not UTF-8");
    return fail_in_text(importer, line, column, "'%.*s' %s", (int)(end - text), text, rest);
}

bool fail_glyph(struct importer *importer, size_t line, size_t column, const char *rest)
{
    const char *text = text_at(importer, line, column);
    const char *end = text;
    if (*text && glyph_of(&importer->meanings, utf8_next(&end)) >= GLYPH_SEPARATOR)
        return fail_symbol(importer, line, column, text, (size_t)(end - text));
    return fail_character(importer, line, column, rest);
}

bool fail_symbol(struct importer *importer, size_t line, size_t column, const char *symbol,
                 size_t size)
{
    const char *rest = symbol;
    if (utf8_next(&rest) == NOT_UTF8)
        return fail_in_text(importer, line, column, "this is not UTF-8");
    if (size <= MAX_SYMBOL_SIZE)
        snprintf(importer->reading.unknown_symbol, MAX_SYMBOL_SIZE + 1, "%.*s", (int)size, symbol);
    if (size == 1 && strchr("234", *symbol))
        return fail_in_text(importer, line, column,
                            "'%c' has no meaning here: give it a role, as in " SETTING(
                                "legend") " 'start=2,goal=3,route=4' for a table from maze-export",
                            *symbol);
    /* What comes first in a drawing is most often its outer wall. */
    const char *role = line == 0 || column == 0 ? "wall" : "floor";
    /* But in a map that has # as well, a star is the route that maze-export writes. */
    if (*symbol == '*' && importer->paragraph.alphabet.ascii_symbols['#'] < ALPHABET_SIZE)
        role = "route";
    int shown = (int)MIN(size, MAX_SYMBOL_SIZE);
    char quote = memchr(symbol, '\'', size) ? '"' : '\'';
    return fail_in_text(
        importer, line, column,
        "'%.*s' has no meaning here: give it a role, as in " SETTING("legend") " %c%s=%.*s%c",
        shown, symbol, quote, role, shown, symbol, quote);
}

bool fail_at_tile(struct importer *importer, uint32_t x, uint32_t y, const char *cause)
{
    const struct reading *reading = &importer->reading;
    return fail_in_text(importer, ((size_t)y * reading->pitch_y + 1) / 2,
                        (size_t)x * reading->pitch_x / 2, "%s", cause);
}
