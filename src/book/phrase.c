/* Checks phrases, and fills in the names that they hold in braces. */
#include "phrase.h"

enum { MOST_QUOTED = 40 }; /* bytes of a phrase in a message */

/* The names, other than columns, that a phrase may use whether or not a maze has such a key. */
static const char *const usual_names[] = {
    "page",   "start", "goal",  "door",      "braid",  "shape", "ends", "density", "crossings",
    "stairs", "level", "rooms", "room-size", "reveal", "tiles", "room", "edited"};

/* A token is a name in braces, or else one byte, for which a doubled brace also counts. */
struct token {
    const char *name; /* null for a byte; it does not end in a NUL */
    size_t length;
    char byte;
};

static struct token next_token(const char **phrase)
{
    const char *text = *phrase;
    size_t length = *text == '{' ? strcspn(text + 1, "{}") : 0;
    if (length > 0 && text[length + 1] == '}') {
        *phrase += length + 2;
        return (struct token){.name = text + 1, .length = length};
    }
    bool is_doubled_brace = (*text == '{' || *text == '}') && text[1] == *text;
    *phrase += is_doubled_brace ? 2 : 1;
    return (struct token){.byte = *text};
}

static bool is_named(struct token token, const char *name)
{
    return strncmp(token.name, name, token.length) == 0 && name[token.length] == '\0';
}

static const struct column *column_named(struct token token)
{
    for (const struct column *column = columns; column < columns + COLUMNS; column++)
        if (is_named(token, column->id.name))
            return column;
    return NULL;
}

static const char *value_of_key(const struct header *header, struct token token)
{
    for (struct key key = {0}; header_next_key(header, &key);)
        if (is_named(token, key.name))
            return key.value;
    return NULL;
}

bool phrase_check(const char *phrase, const char *setting, struct error *err)
{
    while (*phrase) {
        const char *first = phrase;
        if (next_token(&phrase).byte == '{' && phrase == first + 1)
            return fail(err,
                        SETTING("%s") " has '%.*s': write {{ for a brace, or {NAME} for a value",
                        setting, (int)MIN(strcspn(first, "}") + 1, MOST_QUOTED), first);
    }
    return true;
}

static bool is_known(struct token token, const struct header *header)
{
    for (size_t i = 0; i < COUNT_OF(usual_names); i++)
        if (is_named(token, usual_names[i]))
            return true;
    return column_named(token) || value_of_key(header, token);
}

bool phrase_check_names(const char *phrase, const char *setting, const struct header *header,
                        struct error *err)
{
    while (*phrase) {
        struct token token = next_token(&phrase);
        if (!token.name || is_known(token, header))
            continue;
        struct suggestion near = names_suggest(column_table, token.name, token.length);
        for (size_t i = 0; i < COUNT_OF(usual_names); i++)
            suggestion_offer(&near, usual_names[i]);
        for (struct key key = {0}; header_next_key(header, &key);)
            suggestion_offer(&near, key.name);
        return fail(err,
                    "%s has '{%.*s}', which is not a column of maze-stat "
                    "or a key of this maze%s",
                    setting, (int)MIN(token.length, MOST_QUOTED), token.name, near.text);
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

/* A header holds its ends apart from its other keys, and leaves out a braid of 0. */
static void put_key(struct sink *out, const struct header *header, struct token token)
{
    for (enum role role = START; role < ROLES; role++)
        if (is_named(token, role_names[role]) && header_end(header, role))
            put_spot(out, header_end(header, role)->spot);
    const char *value = value_of_key(header, token);
    if (value)
        put_text(out, value);
    else if (is_named(token, "braid"))
        put_char(out, '0');
}

static void put_token(struct sink *out, struct token token, struct survey *survey, bool header_only)
{
    const struct column *column = token.name ? column_named(token) : NULL;
    if (!token.name)
        put_char(out, token.byte);
    else if (is_named(token, "page"))
        put_char(out, PAGE_PLACEHOLDER);
    else if (!column)
        put_key(out, &survey->maze->header, token);
    else if (header_only && column->type == FIGURE)
        put_char(out, '0');
    else
        put_value(out, survey_value(survey, column));
}

void put_phrase(struct sink *out, const char *phrase, struct survey *survey, bool header_only)
{
    while (*phrase)
        put_token(out, next_token(&phrase), survey, header_only);
    put_char(out, '\0');
}

/* Dots alone, or nothing, could make ".." or a leading slash together with the text beside them. */
static bool is_safe_in_path(const char *value)
{
    return !strpbrk(value, "/\\") && value[strspn(value, ".-")] != '\0';
}

bool phrase_check_as_path(const char *phrase, const char *setting, struct survey *survey)
{
    struct sink value = memory_sink(survey->err);
    while (*phrase && !survey->err->failed) {
        struct token token = next_token(&phrase);
        if (!token.name)
            continue;
        value.bytes.count = 0;
        put_token(&value, token, survey, false);
        put_char(&value, '\0');
        if (!survey->err->failed && !is_safe_in_path(value.bytes.items))
            fail(survey->err, "{%.*s} is '%.40s' here, which cannot be part of the file name of %s",
                 (int)MIN(token.length, MOST_QUOTED), token.name, value.bytes.items, setting);
    }
    sink_free(&value);
    return !survey->err->failed;
}

void put_with_page_number(struct sink *out, const char *text, size_t size, uint64_t page)
{
    for (size_t i = 0; i < size; i++) {
        if (text[i] == PAGE_PLACEHOLDER)
            put_number(out, page);
        else
            put_char(out, text[i]);
    }
    put_char(out, '\0');
}
