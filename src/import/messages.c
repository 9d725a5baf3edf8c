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

bool fail_character(struct importer *importer, size_t line, size_t column, const char *rest)
{
    const struct paragraph *paragraph = &importer->paragraph;
    const char *text = paragraph_line(paragraph, paragraph->first + line);
    size_t place = importer->reading.indent + column;
    if (place >= strlen(text))
        return fail_in_text(importer, line, column, "the end of the line %s", rest);
    struct spelling character = paragraph_spell(paragraph, text + place, 1);
    if (!utf8_valid(character.text))
        return fail_in_text(importer, line, column, "this is not UTF-8");
    return fail_in_text(importer, line, column, "'%s' %s", character.text, rest);
}

bool fail_at_tile(struct importer *importer, uint32_t x, uint32_t y, const char *cause)
{
    const struct reading *reading = &importer->reading;
    return fail_in_text(importer, ((size_t)y * reading->pitch_y + 1) / 2,
                        (size_t)x * reading->pitch_x / 2, "%s", cause);
}

bool fail_and_try(struct importer *importer, uint32_t x, uint32_t y, unsigned remedies,
                  const char *cause)
{
    importer->reading.remedies = remedies;
    return fail_at_tile(importer, x, y, cause);
}
