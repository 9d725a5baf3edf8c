#include "phrase.h"

#define PAGE_FIELD "{page}"
#define PAGE_SIGN '\xff' /* which no UTF-8 holds */

static bool skip(const char **text, const char *word)
{
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

/* Moves past one byte or field. Returns the column that it names, or else sets *byte. */
static const struct column *next_piece(const char **phrase, char *byte)
{
    for (const struct column *column = columns; column < columns + COLUMNS; column++) {
        const char *rest = *phrase;
        if (skip(&rest, "{") && skip(&rest, column->id.name) && skip(&rest, "}")) {
            *phrase = rest;
            return column;
        }
    }
    *byte = **phrase;
    if (skip(phrase, PAGE_FIELD))
        *byte = PAGE_SIGN;
    else if (!skip(phrase, "{{") && !skip(phrase, "}}"))
        ++*phrase;
    return NULL;
}

bool phrase_check(const char *phrase, const char *option, struct error *err)
{
    while (*phrase) {
        const char *piece = phrase;
        char byte = 0;
        next_piece(&phrase, &byte);
        if (byte == '{' && phrase == piece + 1) {
            struct name_list known = names_join(column_table, NULL, NULL);
            struct suggestion near = names_suggest(column_table, phrase, strcspn(phrase, "}"));
            return fail(
                err,
                SETTING(
                    "%s") " has '%.*s': write {{ for a brace, or put in braces one of page, %s%s",
                option, (int)MIN(strcspn(piece, "}") + 1, 40), piece, known.text, near.text);
        }
    }
    return true;
}

static void put_value(struct sink *out, struct value value)
{
    if (value.exists && value.text)
        put_text(out, value.text);
    else if (value.exists)
        put_number(out, value.number);
}

void put_phrase(struct sink *out, const char *phrase, struct survey *survey, bool rough)
{
    while (*phrase) {
        char byte = '0';
        const struct column *column = next_piece(&phrase, &byte);
        if (column && !(rough && column->type == FIGURE))
            put_value(out, survey_value(survey, column));
        else
            put_char(out, byte);
    }
    put_char(out, '\0');
}

void put_paged(struct sink *out, const char *text, uint64_t page)
{
    for (; *text; text++) {
        if (*text == PAGE_SIGN)
            put_number(out, page);
        else
            put_char(out, *text);
    }
    put_char(out, '\0');
}
