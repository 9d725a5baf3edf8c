/* Decides which ends of a maze get a letter, and how wide the cells of its drawing are. */
#include "layouts.h"

static bool starts_on_goal(const struct header *header)
{
    const struct end *start = header_end(header, START);
    for (size_t i = 0; start && i < header->ends.count; i++)
        if (header->ends.items[i].role == GOAL &&
            same_spot(header->ends.items[i].spot, start->spot))
            return true;
    return false;
}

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
    const struct end *start = header_end(header, START);
    const struct end *goal = header_end(header, GOAL);
    if (!start || !goal || header_end(header, DOOR))
        return SHOWS_LETTERS;
    size_t gaps = 0;
    for (size_t i = 0; i < header->ends.count; i++)
        gaps += header->ends.items[i].side != NO_SIDE;
    bool one_goal = header->ends.count == 2;
    if (gaps == 2 && one_goal)
        return reading_order(&header->board, start) < reading_order(&header->board, goal)
                   ? 0
                   : SHOWS_LETTERS;
    if (gaps != 1 || starts_on_goal(header))
        return SHOWS_LETTERS;
    if (start->side != NO_SIDE)
        return SHOWS_GOAL;
    return one_goal ? SHOWS_START : SHOWS_LETTERS;
}

int fit_inside(const struct header *header, int widest, int64_t stretching, int64_t fixed,
               int most_columns)
{
    if (most_columns == 0)
        return widest;
    /* A cell needs a column for a letter or a dot, one for a second letter, and one for stairs. */
    int needed = 1 + starts_on_goal(header) + header->board.grid->has_floors;
    int64_t fitting = (most_columns - fixed) / stretching;
    return (int)MIN(MAX(fitting, needed), widest);
}

int fit_cells(const struct alphabet *alphabet, const struct header *header, int most_columns)
{
    int64_t cells = header->board.width;
    /* Solid walls get narrower along with the cells, or the importer would see a larger map. */
    if (alphabet->is_solid)
        return fit_inside(header, 2, 2 * cells + 1, 0, most_columns);
    return fit_inside(header, 3, cells, cells + 1, most_columns);
}

void keep_line(struct sink *out, const char *line, char *end)
{
    while (end > line && end[-1] == ' ')
        end--;
    *end = '\n';
    sink_keep(out, end + 1);
}
