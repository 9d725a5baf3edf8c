/* Works out which ends of a maze need a letter for the drawing to be read back correctly. */
#include "letters.h"

/* Returns a number that sorts openings in reading order: top to bottom, then left to right. */
static int64_t reading_order(const struct board *board, const struct end *end)
{
    const struct side *side = board_side(board, end->spot, end->side);
    return (2 * (int64_t)end->spot.y + side->dy) * 4 * MAX_SIDE_LENGTH + 2 * (int64_t)end->spot.x +
           side->dx;
}

/*
 * The importer takes the first of two gaps for the start and the second for the goal, and a single
 * gap for the end that has no letter. Every other case needs letters.
 */
unsigned lettered_ends(const struct header *header)
{
    const unsigned both = SHOWS_START | SHOWS_GOAL;
    const struct end *start = header_end(header, START);
    const struct end *goal = header_end(header, GOAL);
    if (!start || !goal || header_end(header, DOOR))
        return both;
    size_t gaps = 0;
    bool goal_at_start = false;
    for (size_t i = 0; i < header->ends.count; i++) {
        const struct end *end = &header->ends.items[i];
        gaps += end->side != NO_SIDE;
        goal_at_start |= end->role == GOAL && same_spot(end->spot, start->spot);
    }
    bool one_goal = header->ends.count == 2;
    if (gaps == 2 && one_goal)
        return reading_order(&header->board, start) < reading_order(&header->board, goal) ? 0
                                                                                          : both;
    if (gaps != 1 || goal_at_start)
        return both;
    if (start->side != NO_SIDE)
        return SHOWS_GOAL;
    return one_goal ? SHOWS_START : both;
}
