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
    for (int32_t y = 0; y < MIN(2, height); y++)
        add_names_of_row(names, board, y);
    for (int32_t y = MAX(2, height - 2); y < height; y++)
        add_names_of_row(names, board, y);
}

/* Items may be separated by spaces, commas, brackets and quotes, straight or curly. */
static bool is_separator(uint32_t character)
{
    enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201d, LAST_ASCII = 0x7f };
    if (character == ' ' || character == NO_BREAK_SPACE)
        return true;
    if (character > LAST_ASCII)
        return character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE;
    return character != 0 && strchr("\t,()[]{}'\"`", (int)character);
}

static const char *skip_separators(const char *text)
{
    for (const char *next = text; !isalnum((unsigned char)*text); text = next) {
        /* A space is by far the commonest separator, and needs no decoding. */
        uint32_t character = *next == ' ' ? (uint32_t)*next++ : utf8_next(&next);
        if (!is_separator(character))
            break;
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
    static const char *const ways[] = {"-", "none", "infeasible"};
    line = skip_separators(line);
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (strncasecmp(line, ways[i], strlen(ways[i])) == 0 && is_at_end(line + strlen(ways[i])))
            return true;
    return false;
}

static struct answer_item read_cell(struct answer *answer)
{
    uint64_t x = 0;
    uint64_t y = 0;
    bool ok = scan_number(&answer->rest, &x);
    answer->rest = skip_separators(answer->rest);
    if (!ok || !scan_number(&answer->rest, &y))
        return (struct answer_item){.kind = ITEM_UNREADABLE};
    return (struct answer_item){ITEM_CELL,
                                .cell = {(int32_t)MIN(x, INT32_MAX), (int32_t)MIN(y, INT32_MAX)}};
}

static struct answer_item take_letter(struct answer *answer)
{
    const char *letter = strchr(answer->alphabet, toupper((unsigned char)*answer->run++));
    return (struct answer_item){ITEM_MOVE, .side = (int)(letter - answer->alphabet)};
}

static bool is_spelled_in(const char *alphabet, const char *word, size_t size)
{
    while (size > 0 && strchr(alphabet, toupper((unsigned char)word[size - 1])))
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
            *answer = (struct answer){answer->rest, answer->names, word, word + size, alphabets[i]};
            return take_letter(answer);
        }
    }
    for (size_t i = 0; i < kinds; i++)
        for (int side = NORTH; side <= WEST; side++)
            if (strncasecmp(words[i][side], word, size) == 0 && !words[i][side][size])
                return (struct answer_item){ITEM_MOVE, .side = side};
    return (struct answer_item){.kind = ITEM_UNREADABLE};
}

struct answer_item answer_next(struct answer *answer)
{
    if (answer->run != answer->run_end)
        return take_letter(answer);
    const char *word = answer->rest = skip_separators(answer->rest);
    if (isdigit((unsigned char)*word))
        return read_cell(answer);
    while (isalnum((unsigned char)*answer->rest))
        answer->rest++;
    size_t size = (size_t)(answer->rest - word);
    if (size == 0)
        return (struct answer_item){.kind = is_at_end(word) ? ITEM_END : ITEM_UNREADABLE};
    const struct grid *grid = answer->names->grid;
    /* On squares, only tunnels and stairs are looked up by name, and those names are not one
     * letter. */
    bool may_be_name = !grid->has_squares || (size > 1 && (grid->has_tunnels || grid->has_floors));
    const char *name = may_be_name ? find_name(answer->names, word, size) : NULL;
    if (!name && grid->has_squares)
        return read_square_word(answer, word, size);
    return (struct answer_item){name ? ITEM_MOVE : ITEM_UNREADABLE, .name = name};
}
