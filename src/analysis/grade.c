/* Walks through a maze as an answer says, and gives the verdict. */
#include "grade.h"

const char *const verdict_names[VERDICTS] = {"best",       "longer",  "wall",
                                             "unfinished", "gave-up", "unreadable"};

/* Moves *spot as a move or a cell of the answer says. Returns false if no passage leads there. */
static bool take_step(const struct maze *maze, struct spot *spot, struct answer_item item)
{
    const struct board *board = &maze->header.board;
    int side = item.name ? board_find_side(board, *spot, item.name) : item.side;
    if (item.kind == ITEM_CELL)
        side = board_side_toward(board, *spot, item.cell);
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

struct grade grade_answer(const char *line, const struct maze *maze, const struct route *shortest)
{
    if (gives_up(line))
        return (struct grade){.verdict = shortest->found ? GAVE_UP : BEST};
    struct side_names names;
    side_names_find(&names, &maze->header.board);
    struct answer answer = {.rest = line, .names = &names};
    struct spot spot = shortest->start;
    struct answer_item item = answer_next(&answer);
    enum item_kind kind = item.kind == ITEM_CELL ? ITEM_CELL : ITEM_MOVE;
    /* A list of cells may begin with the start itself, which is not a move. */
    if (kind == ITEM_CELL && same_spot(item.cell, spot))
        item = answer_next(&answer);

    /*
     * Keep reading after a move hits a wall: if any of the line is not a route, it is unreadable.
     */
    struct grade grade = {.verdict = WALL, .has_moves = true};
    for (; item.kind == kind; item = answer_next(&answer)) {
        grade.moves++;
        if (grade.at == 0 && !take_step(maze, &spot, item))
            grade.at = grade.moves;
    }
    if (item.kind != ITEM_END)
        return (struct grade){.verdict = UNREADABLE};
    if (grade.at == 0 && !is_goal(&maze->header, spot))
        grade.verdict = UNFINISHED;
    else if (grade.at == 0)
        grade.verdict = grade.moves == shortest->moves.count ? BEST : LONGER;
    return grade;
}
