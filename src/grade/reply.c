/*
 * Finding an answer takes three passes over the plain text: one for where the last answer begins,
 * one for where it ends, and one to make sure that the remark after it does not change it.
 */
#include "reply.h"

#include "markup.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char sentence_ends[] = {'.', '!', '\n', BOX_END, '\0'};

/* A place where an answer begins. */
struct opening {
    char *text;
    bool is_marked; /* by a box, a label or a JSON key, with a move or a cell right after it */
    bool is_boxed;
    bool is_json; /* it is the value of a key */
};

/* What a stretch of text holds, when it is read as an answer. */
struct reading {
    size_t count;  /* how many moves and cells it begins with */
    bool is_whole; /* it holds nothing else */
    bool gives_up, has_only_arrows;
    struct answer_item first, last;
};

static struct reading read_stretch(char *text, char *end, const struct side_names *names)
{
    char kept = *end;
    *end = '\0';
    struct reading reading = {.gives_up = gives_up(text)};
    struct answer answer = {.rest = text, .names = names};
    struct answer_item item = reading.first = answer_next(&answer);
    for (; is_move_or_cell(item); item = answer_next(&answer)) {
        reading.count++;
        reading.last = item;
    }
    reading.has_only_arrows = answer.has_only_arrows;
    reading.is_whole = item.kind == ITEM_END;
    *end = kept;
    return reading;
}

static char *end_of_sentence(char *text)
{
    return text + strcspn(text, sentence_ends);
}

static char *after_separators(char *text)
{
    return text + (skip_separators(text) - text);
}

static bool begins_with_item(const char *text, const struct side_names *names)
{
    return is_move_or_cell(answer_next(&(struct answer){.rest = text, .names = names}));
}

static bool is_quote(char character)
{
    return character == '"' || character == '\'';
}

/* Whether a move or a cell comes next, or the words that give up. It looks only a little ahead. */
static bool begins_answer(char *text, const struct side_names *names)
{
    enum { LOOK_AHEAD = 32 };
    text = after_separators(text);
    char *end = text;
    while (end - text < LOOK_AHEAD && !strchr(sentence_ends, *end))
        end++;
    struct reading reading = read_stretch(text, end, names);
    /* "The path is right." gives an opinion, and not a move. */
    if (reading.count == 1 &&
        word_is_among(text, word_size(text), (const char *const[]){"right", NULL}))
        return *end == '\n' || (*end == '.' && begins_with_item(end + 1, names));
    return reading.count > 0 || reading.gives_up;
}

/* An answer that is not marked never takes the place of one that is. */
static void offer(struct opening *last, struct opening opening)
{
    opening.is_marked = opening.is_json;
    if (opening.is_marked || !last->is_marked)
        *last = opening;
}

/* Notes an answer after the word "answer", if that is a label or a heading. */
static void note_label(struct opening *last, char *after, bool begins_line,
                       const struct side_names *names)
{
    char *colon = after + strspn(after, "*\"'} ");
    if (*colon != ':' && !(*colon == '\n' && begins_line))
        return;
    *last = (struct opening){colon + 1, .is_json = is_quote(*after),
                             .is_marked = begins_with_item(colon + 1, names) ||
                                          begins_answer(colon + 1, names)};
}

/* Notes each box, label and phrase such as "the path is" in one line. */
static void search_line(struct opening *last, char *text, const struct side_names *names)
{
    static const char *const subjects[] = {"answer", "path",       "route",    "solution", "moves",
                                           "steps",  "directions", "sequence", NULL};
    static const char *const verbs[] = {"is", "are", "be", NULL};
    static const char *const labels[] = {"answer", NULL};
    static const char *const limits[] = {"first", "last",  "next",    "remaining", "rest",
                                         "far",   "other", "another", "wrong",     NULL};
    /* These two describe the sentence so far. "The last moves are" begins only a part of a route.
     */
    bool has_subject = false;
    bool is_limited = false;
    size_t words = 0;
    bool follows_box = false; /* no word has come since a box ended */
    while (*text && *text != '\n') {
        size_t size = word_size(text);
        char *after = text + (size ? size : 1);
        if (*text == BOX_START && follows_box) {
            /* Boxes side by side may each hold a part of the route, so none is the answer. */
            *last = (struct opening){.is_marked = true};
        } else if (*text == BOX_START) {
            *last =
                (struct opening){after, .is_marked = begins_answer(after, names), .is_boxed = true};
        } else if (has_subject && !is_limited &&
                   (*text == ':' || word_is_among(text, size, verbs))) {
            if (begins_answer(after, names))
                offer(last, (struct opening){after, .is_json = *text == ':' && is_quote(text[-1])});
        } else if (word_is_among(text, size, labels)) {
            note_label(last, after, words < 2, names);
        }
        if (size > 0) {
            has_subject |= word_is_among(text, size, subjects);
            is_limited |= word_is_among(text, size, limits);
        } else if (strchr(".!?:", *text)) {
            has_subject = is_limited = false;
        }
        words += size > 0;
        follows_box = *text == BOX_END || (follows_box && size == 0);
        text = after;
    }
}

/* Whether a word that reads as a move is more likely English, as in "we", "it's" or "the left". */
static bool is_english(const struct answer *word, const char *previous)
{
    static const char *const before_words[] = {"the",    "s",     "all",   "top",
                                               "bottom", "upper", "lower", NULL};
    /* A prompt often calls the start S and the end E. */
    static const char *const before_letters[] = {"from", "to", "at", NULL};
    if (word->run && islower((unsigned char)word->run_end[-1]))
        return true;
    bool is_letter = word_size(word->word) == 1;
    return word_is_among(previous, word_size(previous), is_letter ? before_letters : before_words);
}

/* A right arrow has other uses, so it is a move only after an answer that is made of arrows. */
static bool is_arrow_move(const char *text, bool follows_arrows)
{
    int side = side_of_arrow(text);
    return side != NO_SIDE && (side != EAST || follows_arrows);
}

/*
 * Returns the first move or cell of a remark that may continue or correct the answer, or null.
 * Nothing can continue an enclosed answer, so there it takes two in a row. The remark may name the
 * answer's last cell and its first, and any cell if the answer is made of moves.
 */
static const char *find_doubt(const char *text, struct reading answer, bool is_enclosed,
                              const struct side_names *names)
{
    const char *previous = "";
    const char *previous_item = NULL;
    while (*(text = skip_separators(text))) {
        size_t size = word_size(text);
        if (size == 0) {
            if (is_arrow_move(text, answer.has_only_arrows))
                return text;
            previous_item = *text++ == '.' ? NULL : previous_item;
            continue;
        }
        struct answer word = {.rest = text, .names = names};
        struct answer_item item = answer_next(&word);
        bool is_cell = item.kind == ITEM_CELL;
        bool counts = is_cell ? answer.first.kind == ITEM_CELL : item.kind == ITEM_MOVE;
        bool is_harmless = is_cell ? same_spot(item.cell, answer.first.cell) ||
                                         same_spot(item.cell, answer.last.cell)
                                   : is_english(&word, previous);
        if (counts && !is_harmless && (!is_enclosed || previous_item || word.run != word.run_end))
            return previous_item ? previous_item : text;
        previous_item = counts ? text : NULL;
        /* "To the left" is a move, though "the left" is not. */
        if (strncasecmp(previous, "to the ", strlen("to the ")) != 0 ||
            text != previous + strlen("to "))
            previous = text;
        text = is_cell ? word.rest : text + size;
    }
    return NULL;
}

/* Whether a line names a move and lacks final punctuation, so that the next may go on from it. */
static bool is_left_open(char *line, char *end, const struct side_names *names)
{
    while (end > line && strchr(" *", end[-1]))
        end--;
    if (end == line || strchr(".:?!", end[-1]))
        return false;
    char kept = *end;
    *end = '\0';
    struct reading any_cell = {.first = {ITEM_CELL, .cell = {-1, -1}}, .last.cell = {-1, -1}};
    bool names_a_step = find_doubt(line, any_cell, false, names);
    *end = kept;
    return names_a_step;
}

static struct opening find_opening(char *reply, const struct side_names *names)
{
    struct opening last = {0};
    bool may_continue = false;    /* the last line with any text may be a part of a route */
    bool follows_opening = false; /* an answer began in the line just above */
    for (char *line = reply; *line;) {
        char *end = line + strcspn(line, "\n");
        struct reading reading = read_stretch(line, end, names);
        bool is_route = reading.is_whole && reading.count > 0;
        if ((is_route || reading.gives_up) && !may_continue && !follows_opening &&
            *line != NEXT_ITEM)
            offer(&last, (struct opening){.text = line});
        search_line(&last, line, names);
        follows_opening = last.text && last.text > line;
        if (reading.count > 0 || !reading.is_whole)
            may_continue = is_route || is_left_open(line, end, names);
        line = end + (*end != '\0');
    }
    return last;
}

/* Returns the end of the JSON list or string at which a text begins, or null if it has none. */
static char *end_of_json(char *text)
{
    text += strspn(text, " \n");
    if (is_quote(*text))
        return strchr(text + 1, *text);
    for (size_t depth = 0; *text == '[' || (*text && depth > 0); text++) {
        depth += *text == '[';
        if (*text == ']' && --depth == 0)
            return text;
    }
    return NULL;
}

/*
 * Returns the end of an answer that nothing encloses. It has its first sentence, every further item
 * of its list, and the next sentences of its paragraph while they hold only moves or cells.
 */
static char *end_of_open_answer(char *text, const struct side_names *names)
{
    char *end = end_of_sentence(after_separators(text));
    while (*end && *end != BOX_END) {
        char *next = after_separators(end + 1);
        size_t gap = (size_t)(next - end);
        char *next_end = end_of_sentence(next);
        if (!memchr(end, NEXT_ITEM, gap)) {
            const char *line = memchr(end, '\n', gap);
            bool is_new_paragraph = line && line[1 + strspn(line + 1, " ")] == '\n';
            if (is_new_paragraph || !read_stretch(next, next_end, names).is_whole)
                break;
        }
        /* Three full stops in a row say that some moves are left out, so they must stay. */
        if (*end != '.' || end[1] != '.')
            *end = ' ';
        end = next_end;
    }
    return end;
}

struct found_answer reply_find_answer(char *reply, const struct side_names *names)
{
    markup_remove(reply);
    struct opening opening = find_opening(reply, names);
    char *text = opening.text;
    if (!text)
        return (struct found_answer){0};
    char *end = opening.is_boxed  ? strchr(text, BOX_END)
                : opening.is_json ? end_of_json(text)
                                  : end_of_open_answer(text, names);
    if (!end)
        return (struct found_answer){0};
    struct reading answer = read_stretch(text, end, names);
    if (answer.is_whole && answer.count == 0)
        return (struct found_answer){0};
    const char *doubt = NULL;
    if (answer.is_whole || answer.gives_up)
        doubt = find_doubt(end, answer, opening.is_boxed || opening.is_json, names);
    *end = '\0';
    return (struct found_answer){doubt ? NULL : text, doubt};
}
