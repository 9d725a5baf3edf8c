#include "setting.h"

#include "format/base/characters.h"
#include "src/lib/maze.h"

#include <inttypes.h>
#include <stdio.h>

static bool names_match(const char *known, const char *name)
{
    for (; *known; known++, name++)
        if (*known != (*name == '_' ? '-' : *name))
            return false;
    return !*name;
}

const struct setting *setting_find(const struct setting *table, const char *name)
{
    for (; table && table->name; table++)
        if (names_match(table->name, name))
            return table;
    return NULL;
}

bool word_to_number(const char *name, const char *word, uint64_t least, uint64_t most,
                    uint64_t *number, struct error *err)
{
    if (parse_number(word, number) && *number >= least && *number <= most)
        return true;
    return fail(
        err, SETTING("%s") " must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
        name, least, most, word);
}

const void *word_to_choice(const char *name, const char *word, name_table *choices,
                           struct error *err)
{
    const void *row = names_look_up(choices, word);
    if (row)
        return row;
    char what[48];
    snprintf(what, sizeof what, SETTING("%s"), name);
    return names_find(choices, what, word, err);
}

bool word_is_text(const char *name, const char *word, struct error *err)
{
    return utf8_valid(word) || fail(err, SETTING("%s") " is not UTF-8", name);
}

static bool parse_int(const struct setting *setting, const char *word, int *field,
                      struct error *err)
{
    uint64_t number = 0;
    if (!word_to_number(setting->name, word, (uint64_t)setting->least, (uint64_t)setting->most,
                        &number, err))
        return false;
    *field = number == 0 ? MAZE_ZERO : (int)number;
    return true;
}

static bool check_word(const struct setting *setting, const char *word, struct error *err)
{
    if (setting->type == SETTING_NAME)
        return word_to_choice(setting->name, word, setting->choices, err);
    return setting->type == SETTING_PATH || word_is_text(setting->name, word, err);
}

bool setting_parse(const struct setting *setting, void *values, const char *word, struct error *err)
{
    void *field = setting_field(setting, values);
    switch (setting->type) {
    case SETTING_FLAG:
        *(bool *)field = true;
        return true;
    case SETTING_NUMBER:
        return parse_int(setting, word, field, err);
    case SETTING_WIDE_NUMBER:
        return word_to_number(setting->name, word, (uint64_t)setting->least, UINT64_MAX, field,
                              err);
    case SETTING_ROW: {
        const void *row = word_to_choice(setting->name, word, setting->choices, err);
        memcpy(field, &row, sizeof row);
        return row;
    }
    case SETTING_OTHER:
        return setting->parse(setting, values, word, err);
    default:
        *(const char **)field = word;
        return check_word(setting, word, err);
    }
}

static bool check_int(const struct setting *setting, int field, struct error *err)
{
    if (field == 0)
        return true;
    char word[16];
    snprintf(word, sizeof word, "%d", field == MAZE_ZERO && setting->least == 0 ? 0 : field);
    return parse_int(setting, word, &field, err);
}

bool settings_check(const struct setting *table, const void *values, struct error *err)
{
    for (const struct setting *row = table; row->name && !err->failed; row++) {
        const void *field = (const char *)values + row->offset;
        if (row->type == SETTING_NUMBER)
            check_int(row, *(const int *)field, err);
        if ((row->type == SETTING_TEXT || row->type == SETTING_NAME) && *(const char *const *)field)
            check_word(row, *(const char *const *)field, err);
    }
    return !err->failed;
}

bool reserved_check(const void *reserved, size_t size, struct error *err)
{
    const unsigned char *bytes = reserved;
    unsigned char all = 0;
    for (size_t i = 0; i < size; i++)
        all |= bytes[i];
    if (all != 0)
        return fail(err, "the reserved fields are not zero: zero the struct first, or use a "
                         "later libmaze than " MAZE_VERSION);
    return true;
}
