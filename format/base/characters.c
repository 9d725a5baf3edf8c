/* Reads and writes numbers and UTF-8 without the help of a locale. */
#include "characters.h"

bool scan_number(const char **text, uint64_t *value)
{
    const char *first = *text;
    for (*value = 0; is_digit(**text); ++*text) {
        unsigned digit = (unsigned)(**text - '0');
        if (*value > (UINT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return *text != first;
}

bool scan_pair(const char **text, const char *padding, uint64_t *x, uint64_t *y)
{
    if (!scan_number(text, x))
        return false;
    *text += strspn(*text, padding);
    if (**text != ',')
        return false;
    ++*text;
    *text += strspn(*text, padding);
    return scan_number(text, y);
}

bool parse_number(const char *word, uint64_t *value)
{
    return scan_number(&word, value) && *word == '\0';
}

int hex_value(int character)
{
    if (is_digit(character))
        return character - '0';
    if (to_small(character) >= 'a' && to_small(character) <= 'f')
        return to_small(character) - 'a' + 10;
    return -1;
}

/* mbrtowc would need a UTF-8 locale to be installed, and no result may depend on that. */
uint32_t utf8_next_long(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return NOT_UTF8;
    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[more] || character >= NOT_UTF8 || surrogate)
        return NOT_UTF8;
    *text += more;
    return character;
}

char *utf8_spell(char *text, uint32_t character)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    if (character == NOT_UTF8) {
        *text = '\xff';
        return text + 1;
    }
    *text++ = (char)(leads[more] | character >> 6 * more);
    while (more-- > 0)
        *text++ = (char)(0x80 | (character >> 6 * more & 0x3f));
    return text;
}

bool utf8_valid(const char *text)
{
    while (*text)
        if (utf8_next(&text) == NOT_UTF8)
            return false;
    return true;
}
