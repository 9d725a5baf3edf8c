/* Splits an answer into moves with their counts, cells, and the words that give up. */
#include "answer.h"

#define TIMES_SIGN "\xc3\x97"

/* Items may be separated by spaces, commas, semicolons, brackets, quotes and Markdown's marks. */
static bool is_separator(uint32_t character)
{
    enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201d, LAST_ASCII = 0x7f };
    if (character == ' ' || character == NO_BREAK_SPACE)
        return true;
    if (character > LAST_ASCII)
        return character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE;
    return character != 0 && strchr("\t\v,;()[]{}'\"`*", (int)character);
}

/* Returns the end of the separator that a text begins with, or the text if there is none. */
static const char *skip_separator(const char *text)
{
    /* The arrows ->, --> and => are never moves. */
    if (*text == '-' || *text == '=') {
        const char *head = text + 1 + (text[1] == '-');
        return *head == '>' ? head + 1 : text;
    }
    const char *next = text;
    return is_separator(utf8_next(&next)) ? next : text;
}

const char *skip_separators(const char *text)
{
    for (const char *next; !is_letter(*text) && (next = skip_separator(text)) != text;)
        text = next;
    return text;
}

static const char *skip_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

/* In prose, "none" and a dash mean too many other things. */
static bool skip_giving_up(const char **text, bool is_prose)
{
    static const char *const ways[] = {"no path",       "no route",   "no solution",
                                       "no valid path", "infeasible", "unsolvable",
                                       "not solvable",  "impossible", NULL};
    if (!skip_any(text, ways))
        return !is_prose && (skip_phrase(text, "none") ||
                             (**text == '-' && !is_digit((*text)[1]) && skip_phrase(text, "-")));
    skip_any(text, (const char *const[]){" exists", " found", " possible", NULL});
    return true;
}

/* A number may be negative, since the cell beyond an exit may lie above or left of the maze. */
static bool scan_coordinate(const char **text, int32_t *coordinate)
{
    uint64_t size = 0;
    bool is_negative = **text == '-';
    *text += is_negative;
    if (!scan_number(text, &size))
        return false;
    *coordinate = (is_negative ? -1 : 1) * (int32_t)MIN(size, INT32_MAX);
    /* In 0,0-1,0 the hyphen is not a sign. */
    return **text != '-' || skip_separators(*text) != *text;
}

static bool scan_cell(const char **text, bool is_prose, struct spot *cell)
{
    const char *rest = *text;
    if (!scan_coordinate(&rest, &cell->x) || (is_prose && *rest != ','))
        return false;
    rest += *rest == ',';
    if (!is_digit(*rest))
        rest += strspn(rest, ", ;\t'\"");
    bool is_cell = scan_coordinate(&rest, &cell->y);
    *text = is_cell ? rest : *text;
    return is_cell;
}

static bool skip_times_sign(const char **text)
{
    return skip_any(text, (const char *const[]){"x", TIMES_SIGN, "^", NULL});
}

/* Reads a count in digits or in words, with any unit after it. One that is too large becomes 0. */
static bool scan_count(const char **text, uint64_t *count)
{
    static const char *const numbers[] = {"one",   "two",   "three", "four", "five", "six",
                                          "seven", "eight", "nine",  "ten",  NULL};
    static const char *const adverbs[] = {"once", "twice", "thrice", NULL};
    static const char *const units[] = {" times", " time", " steps", " step",
                                        " cells", " cell", NULL};
    const char *digits = *text;
    if (is_digit(*digits)) {
        *count = scan_number(text, count) ? *count : 0;
        *text = digits + strspn(digits, "0123456789");
    } else if (!(*count = skip_any(text, numbers))) {
        return (*count = skip_any(text, adverbs)) > 0;
    }
    skip_any(text, units);
    return true;
}

/* Reads a move that follows a count after nothing but spaces or a sign for "times". */
static bool read_counted_move(struct move_reader *reader, struct move *move)
{
    reader->rest = skip_spaces(reader->rest);
    skip_times_sign(&reader->rest);
    reader->rest = skip_spaces(reader->rest);
    return read_move(reader, move);
}

/* Whether counts and moves alternate from here on and end with a count, as in "3 right 2". */
static bool ends_with_count(struct move_reader reader)
{
    struct answer_item item;
    while (scan_count(&reader.rest, &item.count)) {
        if (!read_counted_move(&reader, &item.move))
            return true;
        reader.rest = skip_spaces(reader.rest);
    }
    return false;
}

/*
 * Reads any count after a move. A count between two moves belongs to the one that it touches. If it
 * is as near to both, as in "right 2 down", it goes the way of the answer's other counts.
 */
static void read_count_after(struct answer *answer, struct answer_item *item)
{
    const char *move_end = answer->moves.rest;
    const char *after = skip_spaces(move_end);
    /* For speed, rule out what follows most moves: a comma, a letter, or a word such as up. */
    if (*after == ',' || (is_letter(*after) && after[1] == ' ' && *after != 'x') || *after == 'u' ||
        *after == 'd' || *after == 'l' || *after == 'r')
        return;
    struct move_reader count = answer->moves;
    count.rest = after;
    bool has_sign = skip_times_sign(&count.rest) || skip_phrase(&count.rest, "(x");
    const char *number = count.rest = skip_spaces(count.rest);
    struct answer_item next = {.kind = ITEM_MOVE};
    if ((!has_sign && number > move_end && scan_cell(&(const char *){number}, false, &next.cell)) ||
        !scan_count(&count.rest, &next.count))
        return;
    struct move_reader beyond = count;
    if (!has_sign && read_counted_move(&beyond, &next.move)) {
        int nearness = (number == move_end) - (*count.rest != ' ');
        if (nearness < 0 || (nearness == 0 && answer->count_place == COUNT_BEFORE))
            return;
        beyond = answer->moves;
        beyond.rest = number;
        if (nearness == 0 && answer->count_place == NO_COUNT_YET && !ends_with_count(beyond))
            next.count = 0;
    }
    item->count = next.count;
    answer->word = next.count ? answer->word : number;
    answer->moves = count;
    answer->count_place = COUNT_AFTER;
}

/* Returns where the next item begins. A hyphen or right arrow between items only joins them. */
static const char *find_item(const struct answer *answer)
{
    const char *item = skip_separators(answer->moves.rest);
    const char *after = item;
    if (!answer->word || answer->moves.has_arrows || (*item != '-' && *item != *RIGHT_ARROW))
        return item;
    bool is_sign =
        *item == '-' && is_digit(item[1]) && (item == answer->word || !is_letter(item[-1]));
    if (is_sign || !skip_any(&after, (const char *const[]){"-", RIGHT_ARROW, NULL}))
        return item;
    after = skip_separators(after);
    return is_letter(*after) || is_digit(after[*after == '-']) ? after : item;
}

static bool read_count_before(struct answer *answer, struct answer_item *item)
{
    struct move_reader counted = answer->moves;
    if (!scan_count(&counted.rest, &item->count) || !read_counted_move(&counted, &item->move))
        return false;
    answer->moves = counted;
    answer->count_place = COUNT_BEFORE;
    return true;
}

static bool read_cell(struct move_reader *reader, struct answer_item *item)
{
    const char *rest = reader->rest;
    item->follows_to = skip_phrase(&rest, "to");
    rest = item->follows_to ? skip_separators(rest) : rest;
    if (reader->has_arrows || !scan_cell(&rest, reader->is_prose, &item->cell))
        return false;
    reader->rest = rest;
    return true;
}

enum item_kind answer_next(struct answer *answer, struct answer_item *item)
{
    struct move_reader *reader = &answer->moves;
    const char *word = reader->rest = find_item(answer);
    reader->has_arrows |= !answer->word && side_of_arrow(word) != NO_SIDE;
    answer->word = word;
    item->count = 1;
    if (!is_digit(*word) && read_move(reader, &item->move)) {
        if (!reader->run_end)
            read_count_after(answer, item);
    } else if (read_cell(reader, item)) {
        return item->kind = ITEM_CELL;
    } else if (skip_giving_up(&reader->rest, reader->is_prose)) {
        return item->kind = ITEM_GIVING_UP;
    } else if (!read_count_before(answer, item)) {
        return item->kind = *word == '.' || (unsigned char)*word < ' ' ? ITEM_END : ITEM_OTHER;
    }
    return item->kind = item->count == 0 ? ITEM_UNCLEAR_COUNT : ITEM_MOVE;
}
