/* Looks up names in tables, and suggests the right name for a misspelt one. */
#include "names.h"

#include "format/base/characters.h"

#include <stdio.h>
#include <string.h>

enum {
    SHORTEST_GUESS = 3, /* a shorter word is near to too many names */
    SHORT_WORD = 5,     /* a word this short may have one mistake, and a longer word two */
    LONGEST_GUESS = 40,
    SAME_START = 3, /* a word that only starts alike counts as this many mistakes */
    TOO_FAR
};

bool same_start(const char *a, const char *b, size_t size)
{
    for (size_t i = 0; i < size && (a[i] || b[i]); i++)
        if (to_small(a[i]) != to_small(b[i]))
            return false;
    return true;
}

const void *names_look_up(name_table *table, const char *name)
{
    const struct named *row = NULL;
    for (size_t i = 0; (row = table(i)); i++)
        if (same_word(row->name, name))
            break;
    return row;
}

bool names_refuse(name_table *table, const char *what, const char *name, const char *advice,
                  struct error *err)
{
    struct name_list known = names_join(table, NULL, NULL);
    return fail(err, "unknown %s '%.40s': choose from %s%s", what, name, known.text, advice);
}

const void *names_find(name_table *table, const char *what, const char *name, struct error *err)
{
    const void *row = names_look_up(table, name);
    if (!row) {
        struct suggestion near = names_suggest(table, name, strlen(name));
        names_refuse(table, what, name, near.text, err);
    }
    return row;
}

struct name_list names_join(name_table *table, bool (*wanted)(const void *row, const void *context),
                            const void *context)
{
    struct name_list list = {""};
    const struct named *row = NULL;
    for (size_t i = 0; (row = table(i)); i++) {
        size_t used = strlen(list.text);
        if (!wanted || wanted(row, context))
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? ", " : "",
                     row->name);
    }
    return list;
}

static bool same_letter(char a, char b)
{
    return to_small(a) == to_small(b);
}

/*
 * The fewest mistakes that turn `name` into `typed`. A mistake is a letter that is wrong, extra or
 * missing, or two neighbours that are swapped. This is the optimal string alignment distance.
 */
static size_t count_mistakes(const char *typed, size_t typed_length, const char *name,
                             size_t name_length)
{
    /* count[i][k] is the answer for the first i letters of `typed` and the first k of `name`. */
    size_t count[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
    for (size_t i = 0; i <= typed_length; i++)
        for (size_t k = 0; k <= name_length; k++) {
            if (i == 0 || k == 0) {
                count[i][k] = i + k;
                continue;
            }
            size_t best = count[i - 1][k - 1] + !same_letter(typed[i - 1], name[k - 1]);
            best = MIN(best, count[i - 1][k] + 1);
            best = MIN(best, count[i][k - 1] + 1);
            if (i > 1 && k > 1 && same_letter(typed[i - 1], name[k - 2]) &&
                same_letter(typed[i - 2], name[k - 1]))
                best = MIN(best, count[i - 2][k - 2] + 1);
            count[i][k] = best;
        }
    return count[typed_length][name_length];
}

struct suggestion suggestion_start(const char *typed, size_t length, const char *prefix)
{
    return (struct suggestion){
        .typed = typed, .length = length, .prefix = prefix, .mistakes = TOO_FAR};
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
    size_t length = suggestion->length;
    size_t name_length = strlen(name);
    if (length < SHORTEST_GUESS || length > LONGEST_GUESS || name_length > LONGEST_GUESS)
        return;
    size_t mistakes = count_mistakes(suggestion->typed, length, name, name_length);
    if (mistakes > (length <= SHORT_WORD ? 1U : 2U)) {
        /* One word may still be the start of the other, as hex is of hexagon. */
        size_t shared = MIN(length, name_length);
        bool starts_alike = shared >= SHORTEST_GUESS && same_start(suggestion->typed, name, shared);
        mistakes = starts_alike ? SAME_START : TOO_FAR;
    }
    if (mistakes < suggestion->mistakes) {
        suggestion->mistakes = mistakes;
        snprintf(suggestion->text, sizeof suggestion->text, "; did you mean %s%s?",
                 suggestion->prefix, name);
    }
}

struct suggestion names_suggest(name_table *table, const char *typed, size_t length)
{
    struct suggestion suggestion = suggestion_start(typed, length, "");
    const struct named *row = NULL;
    for (size_t i = 0; (row = table(i)); i++)
        suggestion_offer(&suggestion, row->name);
    return suggestion;
}

void spell_settings(char *text, enum setting_spelling spelling)
{
    const size_t mark_size = strlen(SETTING_MARK);
    char *to = text;
    for (const char *from = text; *from;) {
        bool is_short = strncmp(from, SHORT_SETTING_MARK, mark_size) == 0;
        if (!is_short && strncmp(from, SETTING_MARK, mark_size) != 0) {
            *to++ = *from++;
            continue;
        }
        const char *name = from + mark_size;
        size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz-");
        from = name + length;
        if (spelling == AS_OPTIONS) {
            *to++ = '-';
            if (is_short)
                length = MIN(length, 1);
            else
                *to++ = '-';
        }
        for (size_t i = 0; i < length; i++)
            *to++ = (char)(spelling == AS_FIELDS && name[i] == '-' ? '_' : name[i]);
    }
    *to = '\0';
}
