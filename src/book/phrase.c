/* Checks the text of captions and footers, and fills in the names that they hold in braces. */
#include "phrase.h"

#define PAGE_FIELD "{page}"
#define PAGE_PLACEHOLDER '\xff' /* This byte never occurs in UTF-8. */

/* If the text starts with the word, moves past it and returns true. */
static bool skip(const char **text, const char *word)
{
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

/*
 * Moves past one token: a byte, a doubled brace or a name in braces. If the token names a column,
 * returns that. Otherwise returns null, and sets *byte to what the token stands for.
 */
static const struct column *next_token(const char **phrase, char *byte)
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
        *byte = PAGE_PLACEHOLDER;
    else if (!skip(phrase, "{{") && !skip(phrase, "}}"))
        ++*phrase;
    return NULL;
}

bool phrase_check(const char *phrase, const char *setting, struct error *err)
{
    while (*phrase) {
        const char *token = phrase;
        char byte = 0;
        next_token(&phrase, &byte);
        if (byte == '{' && phrase == token + 1) {
            struct name_list known = names_join(column_table, NULL, NULL);
            struct suggestion near = names_suggest(column_table, phrase, strcspn(phrase, "}"));
            return fail(err,
                        SETTING("%s") " has '%.*s': write {{ for a brace, "
                                      "or put in braces one of page, %s%s",
                        setting, (int)MIN(strcspn(token, "}") + 1, 40), token, known.text,
                        near.text);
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

void put_phrase(struct sink *out, const char *phrase, struct survey *survey, bool header_only)
{
    while (*phrase) {
        char byte = '0';
        const struct column *column = next_token(&phrase, &byte);
        if (column && !(header_only && column->type == FIGURE))
            put_value(out, survey_value(survey, column));
        else
            put_char(out, byte);
    }
    put_char(out, '\0');
}

void put_with_page_number(struct sink *out, const char *text, uint64_t page)
{
    for (; *text; text++) {
        if (*text == PAGE_PLACEHOLDER)
            put_number(out, page);
        else
            put_char(out, *text);
    }
    put_char(out, '\0');
}
