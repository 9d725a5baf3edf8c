/* Escapes text for terminals, tables, XML, JSON and Graphviz. */
#include "escape.h"

#include "format/base/characters.h"

char *escape_controls(char *to, const char *text)
{
    static const char digits[] = "0123456789abcdef";
    while (*text) {
        const char *byte = text;
        uint32_t character = utf8_next(&text);
        for (; byte < text; byte++) {
            if (character != NOT_UTF8 && !disturbs_text(character)) {
                *to++ = *byte;
                continue;
            }
            *to++ = '\\';
            *to++ = 'x';
            *to++ = digits[(unsigned char)*byte / 16];
            *to++ = digits[(unsigned char)*byte % 16];
        }
    }
    return to;
}

void put_for_terminal(struct sink *out, const char *text)
{
    char *room = sink_room(out, strlen(text) * ESCAPE_GROWTH);
    if (room)
        sink_keep(out, escape_controls(room, text));
}

void put_for_table(struct sink *out, const char *text)
{
    /*
     * In a spreadsheet, =, +, - and @ begin a formula, and a quotation mark would swallow every row
     * up to the next one. A leading apostrophe prevents both.
     */
    char first = text[strspn(text, " ")];
    if (first && strchr("=+-@\"", first))
        put_char(out, '\'');
    put_for_terminal(out, text);
}

/* Writes a character's escape, or returns false if it needs none. */
typedef bool escaper(struct sink *out, uint32_t character);

static void put_escaped(struct sink *out, const char *text, escaper *escape)
{
    while (*text) {
        const char *first = text;
        if (!escape(out, utf8_next(&text)))
            put_bytes(out, first, (size_t)(text - first));
    }
}

/* XML has no way at all to write most controls, or these two non-characters. */
static bool is_beyond_xml(uint32_t character)
{
    return is_control(character) || character == 0xfffe || character == 0xffff;
}

bool xml_can_hold(const char *text)
{
    while (*text)
        if (is_beyond_xml(utf8_next(&text)))
            return false;
    return true;
}

static bool escape_xml(struct sink *out, uint32_t character)
{
    if (is_beyond_xml(character))
        put_text(out, "&#xfffd;");
    else if (character == '<' || character == '>' || character == '&' || character == '"' ||
             disturbs_text(character))
        put_format(out, "&#%u;", (unsigned)character);
    else
        return false;
    return true;
}

static bool escape_json(struct sink *out, uint32_t character)
{
    if (disturbs_text(character))
        put_format(out, "\\u%04x", (unsigned)character);
    else if (character == '"' || character == '\\')
        put_format(out, "\\%c", (int)character);
    else
        return false;
    return true;
}

/* Graphviz reads both backslash escapes and XML entities in a label. */
static bool escape_graphviz(struct sink *out, uint32_t character)
{
    if (character == '"' || character == '\\')
        return escape_json(out, character);
    return escape_xml(out, character);
}

void put_for_xml(struct sink *out, const char *text)
{
    put_escaped(out, text, escape_xml);
}

void put_for_json(struct sink *out, const char *text)
{
    put_escaped(out, text, escape_json);
}

void put_for_graphviz(struct sink *out, const char *text)
{
    put_escaped(out, text, escape_graphviz);
}

void put_base64(struct sink *out, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++)
            group = group << 8 | (i + k < size ? bytes[i + k] : 0);
        for (size_t k = 0; k < 4; k++)
            put_char(out, i + k <= size ? digits[group >> (18 - 6 * k) & 63] : '=');
    }
}
