/* Recognizes one move, in any of the spellings that maze-grade(1) lists. */
#include "moves.h"

#include "src/base/names.h"

/* The words and letters for moves on squares. Each list is in the order of a square's sides. */
static const char *const words[][5] = {{"north", "east", "south", "west"},
                                       {"up", "right", "down", "left"}};
static const char *const alphabets[] = {"NESW", "URDL"};

const char *word_for_side(int side)
{
    return words[1][side % SQUARE_SIDES];
}

static const char *find_name(const struct side_names *names, const char *word, size_t size)
{
    for (int i = 0; i < names->count; i++)
        if (same_start(names->names[i], word, size) && !names->names[i][size])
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

int side_of_arrow(const char *text)
{
    return (int)skip_any(
               &text, (const char *const[]){UP_ARROW, RIGHT_ARROW, DOWN_ARROW, LEFT_ARROW, NULL}) -
           1;
}

/* A name may end in a digit, as a weave's E2 does. In any other word, digits are a count. */
static bool read_name(struct move_reader *reader, size_t letters, struct move *move)
{
    size_t size = letters + strspn(reader->rest + letters, "0123456789");
    if (!find_name(reader->names, reader->rest, size))
        size = letters;
    /* On squares, only tunnels and stairs are looked up by name, and no such name is one letter. */
    if (size > 1 || !reader->names->grid->has_squares)
        move->name = find_name(reader->names, reader->rest, size);
    reader->rest += move->name ? size : 0;
    return move->name;
}

static int side_of_letter(const char *alphabet, char letter)
{
    for (int side = NORTH; side <= WEST; side++)
        if (letter == alphabet[side] || letter == alphabet[side] - 'A' + 'a')
            return side;
    return NO_SIDE;
}

/*
 * Begins a run of letters such as NNES. They must all come from one alphabet, or "sure" and "rules"
 * would be moves. In prose, small letters count only as three or more of u, r, d and l.
 */
static bool begin_run(struct move_reader *reader, size_t letters, size_t alphabet)
{
    bool is_small = reader->rest[letters - 1] >= 'a';
    if (reader->is_prose && is_small && (alphabet == 0 || letters < 3))
        return false;
    for (size_t i = 0; i < letters; i++)
        if (side_of_letter(alphabets[alphabet], reader->rest[i]) == NO_SIDE)
            return false;
    reader->run_end = reader->rest + letters;
    reader->alphabet = alphabets[alphabet];
    return true;
}

bool read_move(struct move_reader *reader, struct move *move)
{
    const struct grid *grid = reader->names->grid;
    *move = (struct move){NO_SIDE, NULL};
    if (reader->has_arrows) {
        move->side = grid->has_squares ? side_of_arrow(reader->rest) : NO_SIDE;
        reader->rest += move->side == NO_SIDE ? 0 : strlen(UP_ARROW);
        return move->side != NO_SIDE;
    }
    size_t letters = 0;
    while (!reader->run_end && is_letter(reader->rest[letters]))
        letters++;
    if (letters > 0 && reader->names->count > 0 && read_name(reader, letters, move))
        return true;
    /* In a maze with floors, up and down mean stairs, so only the points of the compass apply. */
    size_t kinds = !grid->has_squares || letters == 0 ? 0 : grid->has_floors ? 1 : 2;
    for (size_t i = 0; i < kinds && !reader->run_end && !begin_run(reader, letters, i); i++)
        if ((move->side = (int)skip_any(&reader->rest, words[i]) - 1) != NO_SIDE)
            return true;
    if (!reader->run_end)
        return false;
    move->side = side_of_letter(reader->alphabet, *reader->rest++);
    reader->run_end = reader->rest == reader->run_end ? NULL : reader->run_end;
    return true;
}
