/* Walks through a maze as an answer says, and gives the verdict. */
#include "grade.h"

#include "reply.h"

const char *const verdict_names[VERDICTS] = {"best",    "longer",     "wall",   "unfinished",
                                             "gave-up", "unreadable", "swapped"};

/* Returns the side of the cell at `spot` that a move or a cell asks for, or NO_SIDE. */
static inline int side_asked(const struct board *board, struct spot spot,
                             const struct answer_item *item)
{
    if (item->kind == ITEM_CELL)
        return board_side_toward(board, spot, item->cell);
    return item->move.name ? board_find_side(board, spot, item->move.name) : item->move.side;
}

/* Moves *spot as a move or a cell of the answer says. Returns false if no passage leads there. */
static bool take_step(const struct maze *maze, struct spot *spot, const struct answer_item *item)
{
    const struct board *board = &maze->header.board;
    int side = side_asked(board, *spot, item);
    int taken = side == NO_SIDE ? NO_SIDE : way_on(maze, *spot, side);
    /* A move may pass through a tunnel, but a cell must be the one that the passage leads to. */
    if (taken == NO_SIDE || (item->kind == ITEM_CELL && taken != side))
        return false;
    *spot = board_across(board, *spot, taken);
    return true;
}

static bool is_goal(const struct header *header, struct spot spot)
{
    for (size_t i = 0; i < header->ends.count; i++)
        if (header->ends.items[i].role == GOAL && same_spot(header->ends.items[i].spot, spot))
            return true;
    return false;
}

/* Whether a step from `spot` leads out of the maze through the opening of a goal. */
static bool takes_exit(const struct header *header, struct spot spot,
                       const struct answer_item *item)
{
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        if (end->role != GOAL || end->side == NO_SIDE || !same_spot(end->spot, spot))
            continue;
        if (item->kind == ITEM_CELL
                ? same_spot(item->cell, board_across(&header->board, spot, end->side))
                : side_asked(&header->board, spot, item) == end->side)
            return true;
    }
    return false;
}

static enum item_kind next_item(struct answer *answer, bool row_first, struct answer_item *item)
{
    if (answer_next(answer, item) == ITEM_CELL && row_first)
        item->cell = (struct spot){item->cell.y, item->cell.x};
    return item->kind;
}

/* A walk through the maze. It stops at the first wall, and from then on only counts the moves. */
struct replay {
    const struct maze *maze;
    struct spot spot;
    struct grade grade;
    bool has_left;     /* the move that failed went out through the opening of a goal */
    struct spot aimed; /* where that move would have led */
};

static void walk(struct replay *replay, const struct answer_item *item)
{
    const struct header *header = &replay->maze->header;
    struct spot first = replay->spot;
    uint64_t count = item->count;
    for (uint64_t made = 0; made < count && replay->grade.at == 0; made++) {
        if (!take_step(replay->maze, &replay->spot, item)) {
            int side = side_asked(&header->board, replay->spot, item);
            replay->grade.at = replay->grade.moves + made + 1;
            replay->has_left = takes_exit(header, replay->spot, item);
            replay->aimed =
                side == NO_SIDE ? replay->spot : board_across(&header->board, replay->spot, side);
        } else if (same_spot(replay->spot, first)) {
            /* The move has gone right round a ring or a torus, so whole laps can be left out. */
            made = count - count % (made + 1) - 1;
        }
    }
    replay->grade.moves += count;
}

/* Whether a cell among moves says where they have led. After "to", either number may come first. */
static bool agrees(const struct replay *replay, const struct answer_item *item)
{
    struct spot spot = replay->grade.at == 0 ? replay->spot : replay->aimed;
    return (replay->grade.at > 0 && replay->grade.at < replay->grade.moves) ||
           same_spot(item->cell, spot) ||
           (item->follows_to && same_spot((struct spot){item->cell.y, item->cell.x}, spot));
}

/* Whether nothing is left but separators and at most one full stop. */
static bool is_at_end(const char *text)
{
    text = skip_separators(text);
    return !*text || (*text == '.' && !*skip_separators(text + 1));
}

static struct grade follow(struct answer answer, const struct question *question, bool row_first)
{
    struct replay replay = {question->maze, question->shortest->start,
                            .grade = {WALL, .has_moves = true}};
    struct grade *grade = &replay.grade;
    bool has_moves = is_made_of_moves(answer);
    struct answer_item item;
    next_item(&answer, row_first, &item);
    /* A list of cells may begin with the start itself, which is not a move. */
    if (item.kind == ITEM_CELL && same_spot(item.cell, replay.spot))
        next_item(&answer, row_first, &item);
    /* Keep reading past a wall: if any of the text is not a route, it is unreadable. */
    for (; is_move_or_cell(item.kind); next_item(&answer, row_first, &item)) {
        bool is_step = has_moves == (item.kind == ITEM_MOVE);
        if (is_step ? item.count > UINT64_MAX - grade->moves
                    : !has_moves || !agrees(&replay, &item))
            break;
        if (is_step)
            walk(&replay, &item);
    }
    if (!is_at_end(answer.word))
        return (struct grade){UNREADABLE, .word = answer.word};
    if (replay.has_left && grade->at == grade->moves) {
        grade->at = 0;
        grade->moves--;
    }
    if (grade->at == 0 && !is_goal(&question->maze->header, replay.spot))
        grade->verdict = UNFINISHED;
    else if (grade->at == 0)
        grade->verdict = grade->moves == question->shortest->moves.count ? BEST : LONGER;
    return *grade;
}

static struct grade grade_route(struct answer answer, const struct question *question)
{
    struct answer first = answer;
    if (answer_next(&first, &(struct answer_item){0}) == ITEM_GIVING_UP &&
        is_at_end(first.moves.rest))
        return (struct grade){.verdict = question->shortest->found ? GAVE_UP : BEST};
    struct grade grade = follow(answer, question, question->row_first);
    if (question->row_first || verdict_is_correct(grade.verdict) ||
        !strpbrk(answer.moves.rest, "0123456789"))
        return grade;
    struct grade swapped = follow(answer, question, true);
    if (!verdict_is_correct(swapped.verdict))
        return grade;
    swapped.verdict = SWAPPED;
    return swapped;
}

struct grade grade_answer(const char *text, const struct question *question)
{
    struct side_names names;
    side_names_find(&names, &question->maze->header.board);
    return grade_route((struct answer){.moves = {text, .names = &names}}, question);
}

struct grade grade_reply(char *reply, const struct question *question)
{
    struct known_board known = {&question->maze->header.board, question->shortest->start,
                                .row_first = question->row_first};
    side_names_find(&known.names, known.board);
    struct found_answer found = reply_find_answer(reply, &known);
    if (found.doubt || found.reason)
        return (struct grade){UNREADABLE, .word = found.doubt, .reason = found.reason};
    return grade_route(found.answer, question);
}
