/* Splits an answer into moves and cells, in any of the spellings that maze-grade(1) lists. */
#include "answer.h"

#include "format/base/array.h"
#include "format/base/characters.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The words and letters for moves on squares. Each list is in the order of a square's sides. */
static const char *const words[][4] = {{"north", "east", "south", "west"},
                                       {"up", "right", "down", "left"}};
static const char *const alphabets[] = {"NESW", "URDL"};

static const char *const arrows[] = {UP_ARROW, RIGHT_ARROW, DOWN_ARROW, LEFT_ARROW};

const char *word_for_side(int side)
{
    return words[1][side % SQUARE_SIDES];
}

static const char *find_name(const struct side_names *names, const char *word, size_t size)
{
    for (int i = 0; i < names->count; i++)
        if (strncasecmp(names->names[i], word, size) == 0 && !names->names[i][size])
            return names->names[i];
    return NULL;
}

/* The sides of a cell depend on whether its x is even or odd, so this looks at one of each. */
static void add_names_of_row(struct side_names *names, const struct board *board, int32_t y)
{
    for (int side = 0; side < board->grid->sides; side++) {
        for (int32_t x = 0; x < 2; x++) {
            const char *name = board_side(board, (struct spot){x, y}, side)->name;
            if (name && !find_name(names, name, strlen(name)))
                names->names[names->count++] = name;
        }
    }
}

/* On every grid, the first two rows and the last two hold every kind of cell between them. */
void side_names_find(struct side_names *names, const struct board *board)
{
    int32_t height = (int32_t)board->height;
    *names = (struct side_names){.grid = board->grid};
    /* Moves on plain squares are never looked up by name. */
    if (board->grid->is_plain)
        return;
    for (int32_t y = 0; y < MIN(2, height); y++)
        add_names_of_row(names, board, y);
    for (int32_t y = MAX(2, height - 2); y < height; y++)
        add_names_of_row(names, board, y);
}

/* Items may be separated by spaces, commas, semicolons, brackets, quotes and Markdown's marks. */
static bool is_separator(uint32_t character)
{
    enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201d, LAST_ASCII = 0x7f };
    if (character == ' ' || character == NO_BREAK_SPACE)
        return true;
    if (character > LAST_ASCII)
        return character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE;
    return character != 0 && strchr("\t\n\v,;()[]{}'\"`*", (int)character);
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

/* Returns the same as isalnum in the C locale, without a call into libc for each character. */
static inline bool is_alphanumeric(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9');
}

const char *skip_separators(const char *text)
{
    while (!is_alphanumeric(*text)) {
        /* Spaces and commas are by far the commonest separators, and need no decoding. */
        const char *next = *text == ' ' || *text == ',' ? text + 1 : skip_separator(text);
        if (next == text)
            break;
        text = next;
    }
    return text;
}

/* Whether nothing is left but separators and at most one full stop. */
static bool is_at_end(const char *text)
{
    text = skip_separators(text);
    return !*text || (*text == '.' && !*skip_separators(text + 1));
}

bool gives_up(const char *line)
{
    static const char *const ways[] = {"-",       "none",     "infeasible",
                                       "no path", "no route", "no solution"};
    line = skip_separators(line);
    if (!strchr("-NnIi", *line))
        return false;
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (strncasecmp(line, ways[i], strlen(ways[i])) == 0 && is_at_end(line + strlen(ways[i])))
            return true;
    return false;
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

static struct answer_item read_cell(struct answer *answer)
{
    struct spot cell = {0};
    bool ok = scan_coordinate(&answer->rest, &cell.x);
    answer->rest = skip_separators(answer->rest);
    ok = ok && scan_coordinate(&answer->rest, &cell.y);
    return (struct answer_item){ok ? ITEM_CELL : ITEM_UNREADABLE, .cell = cell};
}

static struct answer_item read_cell_after_to(struct answer *answer)
{
    answer->rest = skip_separators(answer->rest);
    struct answer_item item = read_cell(answer);
    item.follows_to = true;
    return item;
}

static bool has_letter_or_digit(const char *text)
{
    while (*text && !is_alphanumeric(*text))
        text++;
    return *text;
}

int side_of_arrow(const char *text)
{
    for (int side = NORTH; side <= WEST; side++)
        if (strncmp(text, arrows[side], ARROW_SIZE) == 0)
            return side;
    return NO_SIDE;
}

/* Reads what is neither a word nor a number: an arrow, or the end of the answer. */
static struct answer_item read_symbol(struct answer *answer, bool is_first)
{
    if (is_at_end(answer->rest))
        return (struct answer_item){.kind = ITEM_END};
    int side = side_of_arrow(answer->rest);
    if (side != NO_SIDE && is_first)
        answer->has_only_arrows = !has_letter_or_digit(answer->rest);
    if (side == NO_SIDE || !answer->has_only_arrows || !answer->names->grid->has_squares)
        return (struct answer_item){.kind = ITEM_UNREADABLE};
    answer->rest += ARROW_SIZE;
    return (struct answer_item){ITEM_MOVE, .side = side};
}

/* Returns where the next item begins. One right arrow between words or cells only joins them. */
static const char *find_item(const struct answer *answer)
{
    const char *item = skip_separators(answer->rest);
    if (*item != *RIGHT_ARROW || !answer->word || answer->has_only_arrows ||
        side_of_arrow(item) != EAST)
        return item;
    const char *after = skip_separators(item + ARROW_SIZE);
    return is_alphanumeric(*after) || *after == '-' ? after : item;
}

/* Only letters and digits come here, so one bit is all that parts the two cases of a letter. */
static bool is_same_letter(char a, char b)
{
    enum { CASE_BIT = 'a' ^ 'A' };
    return (a | CASE_BIT) == (b | CASE_BIT);
}

static int side_of_letter(const char *alphabet, char letter)
{
    for (int side = NORTH; side <= WEST; side++)
        if (is_same_letter(alphabet[side], letter))
            return side;
    return NO_SIDE;
}

static struct answer_item take_letter(struct answer *answer)
{
    return (struct answer_item){ITEM_MOVE,
                                .side = side_of_letter(answer->alphabet, *answer->run++)};
}

static bool is_spelled_in(const char *alphabet, const char *word, size_t size)
{
    while (size > 0 && side_of_letter(alphabet, word[size - 1]) != NO_SIDE)
        size--;
    return size == 0;
}

/*
 * Reads a word such as "north" or "up", or the first of a run of letters such as NNES. All the
 * letters of a run must come from one alphabet, or words such as "sure" and "rules" would be moves.
 */
static struct answer_item read_square_word(struct answer *answer, const char *word, size_t size)
{
    /* In a maze with floors, up and down mean stairs, so only the points of the compass apply. */
    size_t kinds = answer->names->grid->has_floors ? 1 : COUNT_OF(alphabets);
    for (size_t i = 0; i < kinds; i++) {
        if (is_spelled_in(alphabets[i], word, size)) {
            answer->run = word;
            answer->run_end = word + size;
            answer->alphabet = alphabets[i];
            return take_letter(answer);
        }
    }
    for (size_t i = 0; i < kinds; i++)
        for (int side = NORTH; side <= WEST; side++)
            if (is_same_letter(*words[i][side], *word) &&
                strncasecmp(words[i][side], word, size) == 0 && !words[i][side][size])
                return (struct answer_item){ITEM_MOVE, .side = side};
    return (struct answer_item){.kind = ITEM_UNREADABLE};
}

struct answer_item answer_next(struct answer *answer)
{
    if (answer->run != answer->run_end)
        return take_letter(answer);
    bool is_first = !answer->word;
    const char *word = find_item(answer);
    answer->word = answer->rest = word;
    if (isdigit((unsigned char)word[*word == '-']))
        return read_cell(answer);
    while (is_alphanumeric(*answer->rest))
        answer->rest++;
    size_t size = (size_t)(answer->rest - word);
    if (size == 0)
        return read_symbol(answer, is_first);
    if (size == 2 && is_same_letter(word[0], 't') && is_same_letter(word[1], 'o'))
        return read_cell_after_to(answer);
    const struct grid *grid = answer->names->grid;
    /* On squares, only tunnels and stairs are looked up by name, and no such name is one letter. */
    bool may_be_name = !grid->has_squares || (size > 1 && (grid->has_tunnels || grid->has_floors));
    const char *name = may_be_name ? find_name(answer->names, word, size) : NULL;
    if (!name && grid->has_squares)
        return read_square_word(answer, word, size);
    return (struct answer_item){name ? ITEM_MOVE : ITEM_UNREADABLE, .name = name};
}
