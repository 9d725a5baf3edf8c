/* Parses the header line of a maze1 record. */
#include "header.h"

#include "base/characters.h"

#include <inttypes.h>
#include <string.h>

/* Cuts the next word off *rest. At the end of the line the word is empty. */
static char *next_word(char **rest)
{
    char *word = *rest;
    while (is_blank(*word))
        word++;
    *rest = word + strcspn(word, " \t");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static bool parse_version(const char *word, struct error *err)
{
    uint64_t version = 0;
    if (strcmp(word, "maze1") == 0)
        return true;
    if (strncmp(word, "maze", 4) == 0 && parse_number(word + 4, &version))
        return fail(err, "unknown format version '%.40s': this release reads maze1", word);
    return fail(err, "expected a maze1 header, found '%.40s' (maze-import reads drawings)", word);
}

static bool parse_side_length(const char *word, const char *what, uint32_t *length,
                              struct error *err)
{
    uint64_t value = 0;
    if (!*word)
        return fail(err, "header has no %s", what);
    if (!parse_number(word, &value) || value < 1 || value > MAX_SIDE_LENGTH)
        return fail(err, "%s must be 1 to %d, not '%.40s'", what, MAX_SIDE_LENGTH, word);
    *length = (uint32_t)value;
    return true;
}

static bool parse_board(char **rest, struct board *board, struct error *err)
{
    const char *word = next_word(rest);
    if (!board_set_word(board, word))
        return *word ? fail(err, "unknown grid '%.40s'", word) : fail(err, "header has no grid");
    return parse_side_length(next_word(rest), "width", &board->width, err) &&
           parse_side_length(next_word(rest), "height", &board->height, err) &&
           board_check_shape(board, err);
}

bool end_parse(const struct board *board, enum role role, const char *text, struct end *end,
               struct error *err)
{
    const char *name = role_names[role];
    const char *rest = text;
    uint64_t x = 0;
    uint64_t y = 0;
    bool has_pair = scan_pair(&rest, "", &x, &y);
    bool has_side = *rest == ',';
    bool may_stop_here = *rest == '\0' && role != DOOR;
    if (!has_pair || !(has_side || may_stop_here))
        return fail(err, "%s must be X,Y%s, not '%.40s'", name, role == DOOR ? ",SIDE" : "[,SIDE]",
                    text);
    *end = (struct end){role, {(int32_t)MIN(x, INT32_MAX), (int32_t)MIN(y, INT32_MAX)}, NO_SIDE};
    if (!board_holds(board, end->spot))
        return fail(err, "%s %" PRIu64 ",%" PRIu64 " is not a cell", name, x, y);
    if (!has_side)
        return true;
    end->side = board_find_side(board, end->spot, rest + 1);
    if (end->side == NO_SIDE)
        return fail(err, "%s %" PRIu64 ",%" PRIu64 " has no side '%.40s'", name, x, y, rest + 1);
    if (board_side(board, end->spot, end->side)->hidden)
        return fail(err, "%s %" PRIu64 ",%" PRIu64 " can have no opening at %s", name, x, y,
                    rest + 1);
    return true;
}

bool end_not_a_cell(const struct end *end, struct error *err)
{
    return fail(err, "%s %" PRId32 ",%" PRId32 " is not a cell", role_names[end->role], end->spot.x,
                end->spot.y);
}

bool end_opens_inward(const struct board *board, const struct end *end, struct error *err)
{
    return fail(err, "%s %" PRId32 ",%" PRId32 ",%s opens onto another cell", role_names[end->role],
                end->spot.x, end->spot.y, board_side(board, end->spot, end->side)->name);
}

static bool percent_decode(const char *name, char *value, struct error *err)
{
    char *to = value;
    for (const char *from = value; *from; from++) {
        *to++ = *from;
        if (*from != '%')
            continue;
        int high = hex_value(from[1]);
        int low = high < 0 ? -1 : hex_value(from[2]);
        if (low < 0)
            return fail(err, "%.40s has a %% without two hex digits: write %%25 for %%", name);
        if (high == 0 && low == 0)
            return fail(err, "%.40s holds a NUL byte", name);
        to[-1] = (char)(high << 4 | low);
        from += 2;
    }
    *to = '\0';
    return utf8_valid(value) || fail(err, "%.40s is not UTF-8", name);
}

static bool parse_end_key(struct header *header, enum role role, const char *value,
                          struct error *err)
{
    struct end end = {0};
    if (role == START && header_end(header, START))
        return fail(err, "start is given twice");
    return end_parse(&header->board, role, value, &end, err) && header_add_end(header, end, err);
}

static bool parse_key(struct header *header, char *name, struct error *err)
{
    char *value = strchr(name, '=');
    if (!value || value == name)
        return fail(err, "expected KEY=VALUE, found '%.40s' (write %%20 for a space)", name);
    *value++ = '\0';
    for (const char *rest = name; *rest;) {
        uint32_t character = utf8_next(&rest);
        if (character == NOT_UTF8 || is_control(character))
            return fail(err, "key '%.40s' is not plain UTF-8 text", name);
    }
    if (!percent_decode(name, value, err))
        return false;
    for (enum role role = START; role < ROLES; role++)
        if (same_text(name, role_names[role]))
            return parse_end_key(header, role, value, err);

    enum key_type type = key_type(name);
    uint64_t number = 0;
    if (type != KEY_UNKNOWN && header_value(header, name))
        return fail(err, "%s is given twice", name);
    if (type == KEY_NUMBER && !parse_number(value, &number))
        return fail(err, "%s must be a whole number below 2^64, not '%.40s'", name, value);
    return header_add_key(header, name, value, err);
}

bool header_parse(struct header *header, char *line, struct error *err)
{
    struct board board = {0};
    if (!parse_version(next_word(&line), err) || !parse_board(&line, &board, err))
        return false;
    header_reset(header, board);
    for (char *word = next_word(&line); *word; word = next_word(&line))
        if (!parse_key(header, word, err))
            return false;
    return header_place_ends(header, err);
}
