/*
 * Reads a reply once from start to end, and compares each route with the one before. A marked route
 * makes the reader forget all earlier ones, so the same comparison serves for both rules.
 */
#include "reply.h"

#include "src/base/grid_tools.h"

/* What comes just before the current place in the reply. */
enum context { AFTER_WORD, AFTER_COLON, AT_SENTENCE, AT_MARK };

/* Moves and cells in a row, or the words that give up. */
struct phrase {
    struct answer start;
    char *end;
    size_t moves, cells;
    bool gives_up;
    bool is_complete;  /* nothing else follows it in its sentence */
    const char *doubt; /* a word that shows that it was not understood, or null */
};

struct reply_reader {
    const struct known_board *known;
    enum context context;
    bool in_mark;     /* the next route is a marked one */
    bool in_box;      /* a tag or a box is open */
    bool follows_box; /* no word has come since one closed */
    bool has_words;

    /* A move that is no route, and any route, in the current sentence. */
    const char *lone_move;
    const struct phrase *route_in_sentence;

    struct phrase last; /* the last answer; its `end` is null before the first */
    bool is_marked, is_cut_off, has_two_answers;
    const char *doubt;
};

static char *after_separators(char *text)
{
    return text + (skip_separators(text) - text);
}

/* Whether an item here begins a statement of its own. A cell after a colon is only being named. */
static bool stands_apart(const struct reply_reader *reader, bool is_move)
{
    return reader->context == AT_SENTENCE || reader->context == AT_MARK ||
           (is_move && reader->context == AFTER_COLON);
}

/* Joins the next line or sentence to a route that it continues. This sentence has `steps` steps. */
static bool join_next_sentence(struct answer answer, char *end, size_t steps)
{
    char *next = end;
    while (*next == '.' || *next == '\n' || *next == ' ' || *next == '*')
        next++;
    answer.moves.rest = next;
    bool says_so = *next == JOINER || (*next == '-' && next[1] == '>') ||
                   (side_of_arrow(next) == EAST && !answer.moves.has_arrows);
    if (next == end || !(steps == 1 || says_so) ||
        !is_move_or_cell(answer_next(&answer, &(struct answer_item){0})))
        return false;
    memset(end, JOINER, (size_t)(next - end));
    return true;
}

/* Reads items up to the end of a sentence, or to a word. Returns the kind of what stopped it. */
static enum item_kind read_items(struct phrase *phrase, struct answer *answer,
                                 size_t counts[ITEM_CELL + 1])
{
    struct answer_item item;
    while (is_move_or_cell(answer_next(answer, &item))) {
        phrase->end += answer->moves.rest - phrase->end;
        counts[item.kind]++;
        /* "Down 3" is a route, but 2D is only a word, and "A to B" only names two cells. */
        bool is_counted_word = item.count > 1 && phrase->end - answer->word > 3;
        if (item.kind == ITEM_MOVE)
            phrase->moves += is_counted_word ? 2 : 1;
        else if (!item.follows_to || counts[ITEM_CELL] != 2 || phrase->cells != 1)
            phrase->cells++;
    }
    return item.kind;
}

static struct phrase read_phrase(const struct reply_reader *reader, char *text, bool is_prose)
{
    struct phrase phrase = {{.moves = {text, &reader->known->names, .is_prose = is_prose}},
                            .end = text};
    struct answer answer = phrase.start;
    enum item_kind stop;
    bool was_joined = false;
    for (;; was_joined = true) {
        size_t counts[ITEM_CELL + 1] = {0};
        stop = read_items(&phrase, &answer, counts);
        size_t moves = counts[ITEM_MOVE];
        size_t items = moves + counts[ITEM_CELL];
        /* One item that ends a sentence of prose may or may not be the first of the route below. */
        bool ends_prose = !was_joined && items == 1 && !stands_apart(reader, moves > 0);
        if (stop != ITEM_END || items == 0 || (ends_prose && moves == 0) ||
            !join_next_sentence(answer, text + (answer.word - text), moves ? moves : items))
            break;
        phrase.doubt = ends_prose ? text : phrase.doubt;
    }
    phrase.gives_up = stop == ITEM_GIVING_UP && phrase.end == text;
    if (phrase.gives_up || stop == ITEM_UNCLEAR_COUNT)
        phrase.end += answer.moves.rest - phrase.end;
    if (phrase.gives_up)
        stop = answer_next(&answer, &(struct answer_item){0});
    phrase.is_complete = stop == ITEM_END || *answer.word == '!';
    phrase.moves += stop == ITEM_UNCLEAR_COUNT ? 2 : 0;
    bool trails_off = skip_phrase(&(const char *){answer.word}, ELLIPSIS);
    if (stop == ITEM_UNCLEAR_COUNT || trails_off || (was_joined && !phrase.is_complete))
        phrase.doubt = answer.word;
    return phrase;
}

static bool is_route(const struct phrase *phrase)
{
    return phrase->moves >= 2 || phrase->cells >= 2;
}

/* A route that is being read as runs of equal steps. */
struct route_steps {
    struct answer answer;
    const struct known_board *known;
    bool has_moves;
    struct spot spot;
    const char *name; /* of the side that the current step takes, or "" for a jump to `spot` */
    uint64_t count;   /* how many such steps are left; 0 at the end of the route */
};

static void read_steps(struct route_steps *steps)
{
    const struct board *board = steps->known->board;
    while (steps->count == 0) {
        struct answer_item item = {0};
        if (!is_move_or_cell(answer_next(&steps->answer, &item)))
            return;
        struct spot cell =
            steps->known->row_first ? (struct spot){item.cell.y, item.cell.x} : item.cell;
        if (item.kind == ITEM_MOVE) {
            steps->name = item.move.name ? item.move.name
                                         : board_side(board, steps->spot, item.move.side)->name;
            steps->count = item.count;
        } else if (!steps->has_moves && (steps->name || !same_spot(cell, steps->spot))) {
            int side = board_holds(board, steps->spot) ? board_side_toward(board, steps->spot, cell)
                                                       : NO_SIDE;
            steps->name = side == NO_SIDE ? "" : board_side(board, steps->spot, side)->name;
            steps->spot = cell;
            steps->count = 1;
        }
    }
}

/* Compares two routes step by step, whether each is written in moves, with counts or in cells. */
static bool are_same_route(const struct known_board *known, struct answer first,
                           struct answer second)
{
    struct route_steps a = {first, known, is_made_of_moves(first), .spot = known->start};
    struct route_steps b = {second, known, is_made_of_moves(second), .spot = known->start};
    for (;;) {
        read_steps(&a);
        read_steps(&b);
        if (a.count == 0 || b.count == 0)
            return a.count == b.count;
        if (strcmp(a.name, b.name) != 0 || (!*a.name && !same_spot(a.spot, b.spot)))
            return false;
        uint64_t shared = MIN(a.count, b.count);
        a.count -= shared;
        b.count -= shared;
    }
}

/* Two single moves that agree may still be two parts of one route. */
static bool are_same_answer(const struct known_board *known, const struct phrase *a,
                            const struct phrase *b)
{
    if (a->gives_up || b->gives_up)
        return a->gives_up && b->gives_up;
    return is_route(a) && is_route(b) && are_same_route(known, a->start, b->start);
}

/* A single move or cell in a sentence with a route may be a part of it. A letter is only a name. */
static void note_lone_item(struct reply_reader *reader, const struct phrase *item)
{
    const char *word = item->start.moves.rest;
    const struct phrase *route = reader->route_in_sentence;
    bool is_word_move = item->moves > 0 && is_letter(word[0]) && is_letter(word[1]);
    reader->lone_move = is_word_move ? word : reader->lone_move;
    if (route && !reader->is_marked && !reader->doubt &&
        (route->moves > 0 ? is_word_move : route->cells > 0 && item->cells > 0))
        reader->doubt = word;
}

static void note_answer(struct reply_reader *reader, const struct phrase *phrase)
{
    bool is_marked = reader->in_mark && !reader->follows_box;
    const char *doubt = phrase->doubt;
    if (is_marked) {
        reader->last.end = NULL;
        reader->doubt = NULL;
        reader->has_two_answers = false;
        reader->is_cut_off = reader->in_box;
        doubt =
            doubt || phrase->is_complete || phrase->gives_up ? doubt : skip_separators(phrase->end);
    }
    if (!doubt && phrase->moves > 0 && !reader->is_marked)
        doubt = reader->lone_move;
    reader->has_two_answers |=
        reader->last.end && !are_same_answer(reader->known, &reader->last, phrase);
    reader->doubt = reader->doubt ? reader->doubt : doubt;
    reader->is_marked |= is_marked;
    reader->in_mark = false;
    reader->last = *phrase;
    reader->route_in_sentence = &reader->last;
}

static void note_break(struct reply_reader *reader, char symbol)
{
    bool is_mark = symbol == LABEL || symbol == BOX_START;
    /* A label covers the first sentence after it, and a box all that it holds. */
    if (is_mark || symbol == BOX_END || symbol == DIVIDER ||
        (reader->context != AT_MARK && !reader->in_box)) {
        reader->in_mark = is_mark;
        reader->context = is_mark ? AT_MARK : AT_SENTENCE;
    } else if (reader->context != AT_MARK) {
        reader->context = AT_SENTENCE;
    }
    reader->in_box =
        symbol == BOX_START || (reader->in_box && symbol != BOX_END && symbol != LABEL);
    reader->follows_box = symbol == BOX_END || (reader->follows_box && symbol != LABEL);
    reader->is_cut_off &= symbol != BOX_END;
    reader->lone_move = NULL;
    reader->route_in_sentence = NULL;
}

/* Moves past a word or a symbol that is no part of an answer. */
static char *skip_prose(struct reply_reader *reader, char *text)
{
    /* "Right" is a move in "to the right, down" but not in "the bottom right, go down". */
    static const char *const before_nouns[] = {"the ",    "top ", "top-", "bottom ",
                                               "bottom-", "all ", NULL};
    const char *noun = text;
    if (skip_any(&noun, before_nouns) &&
        skip_any(&(const char *){noun}, (const char *const[]){"left", "right", NULL}))
        reader->lone_move = noun;
    char *end = text + 1;
    while ((is_letter(*text) && is_letter(*end)) || (is_digit(*text) && is_digit(*end)))
        end++;
    reader->context = *text == ':' ? AFTER_COLON : AFTER_WORD;
    reader->has_words |= is_letter(*text);
    reader->follows_box &= !is_letter(*text);
    return end;
}

static char *read_next(struct reply_reader *reader, char *text)
{
    /* Small letters, "none" and the like count only if they are all that their sentence holds. */
    struct phrase phrase = {0};
    if (stands_apart(reader, false))
        phrase = read_phrase(reader, text, false);
    if (!phrase.is_complete && !phrase.doubt)
        phrase = read_phrase(reader, text, true);
    if (phrase.end == text)
        return skip_prose(reader, text);
    bool is_alone = phrase.is_complete && stands_apart(reader, phrase.moves > 0);
    if (is_route(&phrase) || phrase.gives_up || is_alone ||
        (reader->context == AT_MARK && phrase.moves))
        note_answer(reader, &phrase);
    else
        note_lone_item(reader, &phrase);
    reader->context = AFTER_WORD;
    return phrase.end;
}

/* "No path to the left" does not give up, and one move in a longer reply is no route. */
static bool is_whole_answer(const struct reply_reader *reader)
{
    const struct phrase *last = &reader->last;
    if (last->gives_up)
        return last->is_complete || *last->end != ' ' || reader->is_marked ||
               skip_any(&(const char *){last->end},
                        (const char *const[]){" from", " between", NULL});
    return is_route(last) || reader->is_marked || !reader->has_words;
}

struct found_answer reply_find_answer(char *reply, const struct known_board *known)
{
    struct reply_reader reader = {known, .context = AT_SENTENCE};
    markup_remove(reply);
    for (char *text = reply; *(text = after_separators(text));) {
        if ((unsigned char)*text < ' ' || *text == '.' || *text == '?' || *text == '!')
            note_break(&reader, *text++);
        else
            text = read_next(&reader, text);
    }
    if (reader.has_two_answers)
        return (struct found_answer){.reason = "(two answers)"};
    if (reader.doubt)
        return (struct found_answer){.doubt = reader.doubt};
    if (!reader.last.end || reader.is_cut_off || !is_whole_answer(&reader))
        return (struct found_answer){.reason = "(no answer)"};
    *reader.last.end = '\0';
    return (struct found_answer){.answer = reader.last.start};
}
