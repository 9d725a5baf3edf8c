/* Decodes a JSON string in place. No escape is shorter than the bytes that it stands for. */
#include "json_string.h"

#include "format/base/characters.h"

#include <string.h>

enum {
    FIRST_HIGH_SURROGATE = 0xd800,
    FIRST_LOW_SURROGATE = 0xdc00,
    SURROGATES_OF_A_KIND = 0x400,
    FIRST_PAIRED = 0x10000, /* the first character that needs a pair of surrogates */
    REPLACEMENT = 0xfffd,
    UNIT_SIZE = 6, /* a backslash, a u and four digits */
};

/* Reads the escape for one 16-bit unit. Returns false if the text does not begin with one. */
static bool read_unit(const char *text, uint32_t *unit)
{
    if (text[0] != '\\' || text[1] != 'u')
        return false;
    *unit = 0;
    for (int i = 2; i < UNIT_SIZE; i++) {
        int digit = hex_value(text[i]);
        if (digit < 0)
            return false;
        *unit = *unit * 16 + (uint32_t)digit;
    }
    return true;
}

static bool is_surrogate(uint32_t unit, uint32_t first)
{
    return unit >= first && unit < first + SURROGATES_OF_A_KIND;
}

/* Returns the character for the escape at *text and moves past it, or returns 0 for a bad one. */
static uint32_t read_escape(const char **text)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = (*text)[1] ? strchr(letters, (*text)[1]) : NULL;
    if (letter) {
        *text += 2;
        return (uint32_t)meanings[letter - letters];
    }
    uint32_t unit = 0;
    uint32_t low = 0;
    if (!read_unit(*text, &unit))
        return 0;
    *text += UNIT_SIZE;
    if (!is_surrogate(unit, FIRST_HIGH_SURROGATE))
        return unit == 0 || is_surrogate(unit, FIRST_LOW_SURROGATE) ? REPLACEMENT : unit;
    if (!read_unit(*text, &low) || !is_surrogate(low, FIRST_LOW_SURROGATE))
        return REPLACEMENT;
    *text += UNIT_SIZE;
    return FIRST_PAIRED + (unit - FIRST_HIGH_SURROGATE) * SURROGATES_OF_A_KIND +
           (low - FIRST_LOW_SURROGATE);
}

bool json_string_decode(char *text, struct error *err)
{
    const char *from = text + strspn(text, " \t");
    if (*from++ != '"')
        return fail(err, "not a JSON string: it does not begin with a quotation mark");
    while (*from != '"') {
        if (!*from)
            return fail(err, "not a JSON string: the closing quotation mark is missing");
        if ((unsigned char)*from < ' ')
            return fail(err, "not a JSON string: it holds a control character");
        if (*from != '\\') {
            *text++ = *from++;
            continue;
        }
        uint32_t character = read_escape(&from);
        if (character == 0)
            return fail(err, "not a JSON string: a backslash begins no escape");
        text = utf8_spell(text, character);
    }
    *text = '\0';
    from += 1 + strspn(from + 1, " \t");
    return !*from || fail(err, "not a JSON string: text follows the closing quotation mark");
}
