/* Walks through a maze as an answer says, and gives the verdict. */
#include "grade.h"

#include "reply.h"

const char *const verdict_names[VERDICTS] = {"best",    "longer",     "wall",   "unfinished",
                                             "gave-up", "unreadable", "swapped"};

/* Returns the side of the cell at `spot` that a move or a cell asks for, or NO_SIDE. */
static inline int side_asked(const struct board *board, struct spot spot, struct answer_item item)
{
    if (item.kind == ITEM_CELL)
        return board_side_toward(board, spot, item.cell);
    return item.name ? board_find_side(board, spot, item.name) : item.side;
}

/* Moves *spot as a move or a cell of the answer says. Returns false if no passage leads there. */
static bool take_step(const struct maze *maze, struct spot *spot, struct answer_item item)
{
    const struct board *board = &maze->header.board;
    int side = side_asked(board, *spot, item);
    int taken = side == NO_SIDE ? NO_SIDE : way_on(maze, *spot, side);
    /* A move may pass through a tunnel, but a cell must be the very one that the passage leads to.
     */
    if (taken == NO_SIDE || (item.kind == ITEM_CELL && taken != side))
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
static bool takes_exit(const struct header *header, struct spot spot, struct answer_item item)
{
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        if (end->role != GOAL || end->side == NO_SIDE || !same_spot(end->spot, spot))
            continue;
        if (item.kind == ITEM_CELL
                ? same_spot(item.cell, board_across(&header->board, spot, end->side))
                : side_asked(&header->board, spot, item) == end->side)
            return true;
    }
    return false;
}

static struct answer_item next_item(struct answer *answer, bool row_first)
{
    if (!row_first)
        return answer_next(answer);
    struct answer_item item = answer_next(answer);
    item.cell = (struct spot){item.cell.y, item.cell.x};
    return item;
}

/* Whether a cell is this spot, whichever of its two numbers comes first. */
static bool names_spot(struct spot cell, struct spot spot)
{
    return same_spot(cell, spot) || same_spot((struct spot){cell.y, cell.x}, spot);
}

static struct grade replay(struct answer answer, const struct question *question, bool row_first)
{
    const struct maze *maze = question->maze;
    struct spot spot = question->shortest->start;
    struct answer_item item = next_item(&answer, row_first);
    enum item_kind kind = item.kind == ITEM_CELL ? ITEM_CELL : ITEM_MOVE;
    /* A list of cells may begin with the start itself, which is not a move. */
    if (kind == ITEM_CELL && same_spot(item.cell, spot))
        item = next_item(&answer, row_first);

    /* Keep reading past a wall: if any of the text is not a route, it is unreadable. */
    struct grade grade = {.verdict = WALL, .has_moves = true};
    bool has_left = false;
    while (item.kind == kind) {
        grade.moves++;
        if (grade.at == 0 && !take_step(maze, &spot, item)) {
            grade.at = grade.moves;
            has_left = takes_exit(&maze->header, spot, item);
        }
        item = next_item(&answer, row_first);
        /* "Down to 1,2" says where a move leads. If it leads elsewhere, several may be meant. */
        if (item.kind == ITEM_CELL && kind == ITEM_MOVE && item.follows_to &&
            (grade.at > 0 || names_spot(item.cell, spot)))
            item = next_item(&answer, row_first);
    }
    if (item.kind != ITEM_END)
        return (struct grade){.verdict = UNREADABLE, .word = answer.word};
    if (has_left && grade.at == grade.moves) {
        grade.at = 0;
        grade.moves--;
    }
    if (grade.at == 0 && !is_goal(&maze->header, spot))
        grade.verdict = UNFINISHED;
    else if (grade.at == 0)
        grade.verdict = grade.moves == question->shortest->moves.count ? BEST : LONGER;
    return grade;
}

struct grade grade_answer(const char *text, const struct question *question)
{
    if (gives_up(text))
        return (struct grade){.verdict = question->shortest->found ? GAVE_UP : BEST};
    struct side_names names;
    side_names_find(&names, &question->maze->header.board);
    struct answer answer = {.rest = text, .names = &names};
    struct grade grade = replay(answer, question, question->row_first);
    if (question->row_first || !grade.has_moves || verdict_is_correct(grade.verdict))
        return grade;

    struct answer first = answer;
    if (answer_next(&first).kind != ITEM_CELL)
        return grade;
    struct grade swapped = replay(answer, question, true);
    if (!verdict_is_correct(swapped.verdict))
        return grade;
    swapped.verdict = SWAPPED;
    return swapped;
}

struct grade grade_reply(char *reply, const struct question *question)
{
    struct side_names names;
    side_names_find(&names, &question->maze->header.board);
    struct found_answer found = reply_find_answer(reply, &names);
    if (!found.text)
        return (struct grade){.verdict = UNREADABLE, .word = found.doubt};
    return grade_answer(found.text, question);
}
