/* Ends that the user placed, rather than a rule. */
#include "ends.h"

bool given_ends_check(struct given_ends given, const char *rule, struct error *err)
{
    if (given.goal_count > 0 && !given.goals)
        return fail(err, SETTING("goal-count") " needs " SETTING("goals"));
    if (given.goal_count == 0 && given.goals)
        return fail(err, SETTING("goals") " needs " SETTING("goal-count"));
    if (rule && has_given_ends(given))
        return fail(err, "give %s, or %s and %s, not both", SETTING("ends"), SETTING("start"),
                    SETTING("goal"));
    return true;
}

/* The end is spelled as a header has it, so that the same code checks both. */
static bool append_end(const struct maze_end *given, enum role role, const struct board *board,
                       end_list *ends, struct error *err)
{
    char text[72];
    snprintf(text, sizeof text, "%d,%d%s%.40s", given->x, given->y, given->side ? "," : "",
             given->side ? given->side : "");
    for (char *letter = text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter += 'A' - 'a';
    struct end end;
    return end_parse(board, role, text, &end, err) && ARRAY_PUSH(*ends, end, err);
}

bool given_ends_append(struct given_ends given, const struct board *board, end_list *ends,
                       struct error *err)
{
    bool ok = !given.start || append_end(given.start, START, board, ends, err);
    for (size_t i = 0; ok && i < given.goal_count; i++)
        ok = append_end(&given.goals[i], GOAL, board, ends, err);
    return ok;
}

bool given_ends_apply(struct given_ends given, struct maze *maze, struct error *err)
{
    if (!has_given_ends(given))
        return true;
    const bool is_replaced[ROLES] = {[START] = given.start, [GOAL] = given.goal_count > 0};
    end_list *ends = &maze->header.ends;
    size_t kept = 0;
    for (size_t i = 0; i < ends->count; i++)
        if (!is_replaced[ends->items[i].role])
            ends->items[kept++] = ends->items[i];
    ends->count = kept;
    if (!given_ends_append(given, &maze->header.board, ends, err))
        return false;
    for (size_t i = kept; i < ends->count; i++)
        if (maze_at(maze, ends->items[i].spot) == NO_CELL)
            return end_not_a_cell(&ends->items[i], err);
    return header_place_ends(&maze->header, err);
}

/* The first end with this role, at this spot unless that is null. Null if there is none. */
static const struct end *find_end(const end_list *ends, enum role role, const struct spot *spot)
{
    for (size_t i = 0; i < ends->count; i++)
        if (ends->items[i].role == role && (!spot || same_spot(ends->items[i].spot, *spot)))
            return &ends->items[i];
    return NULL;
}

static bool check_end(const struct end *end, const struct outline *outline, struct error *err)
{
    if (!outline_has_cell(outline, end->spot))
        return end_not_a_cell(end, err);
    if (end->side != NO_SIDE &&
        outline_has_cell(outline, board_across(&outline->board, end->spot, end->side)))
        return end_opens_inward(&outline->board, end, err);
    return true;
}

bool ends_complete(end_list *ends, const struct outline *outline, struct error *err)
{
    for (size_t i = 0; i < ends->count; i++)
        if (!check_end(&ends->items[i], outline, err))
            return false;
    if (ends->count == 0)
        return true;
    if (!find_end(ends, START, NULL) || !find_end(ends, GOAL, NULL)) {
        enum role given = ends->items[0].role;
        struct ends_choice usual = {.outline = outline, .err = err};
        ends_default(outline->board.grid)->choose(&usual);
        /* The missing end takes its usual place, or the other usual place if its own is taken. */
        bool takes_start = given == GOAL ? !find_end(ends, GOAL, &usual.start.spot)
                                         : find_end(ends, START, &usual.goal.spot) != NULL;
        struct end other = takes_start ? usual.start : usual.goal;
        other.role = given == GOAL ? START : GOAL;
        if (!ARRAY_PUSH(*ends, other, err))
            return false;
    }
    if (find_end(ends, GOAL, &find_end(ends, START, NULL)->spot))
        return fail(err, "the start and a goal are the same cell: give "
                         "another " SETTING("start") " or " SETTING("goal"));
    return true;
}

void close_openings(end_list *ends)
{
    for (size_t i = 0; i < ends->count; i++)
        ends->items[i].side = NO_SIDE;
}
